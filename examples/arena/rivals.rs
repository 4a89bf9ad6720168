//! The searches for three to six players that lost to best-reply. They use the same evaluation.

use kinaschack::internals::engine::budget::Budget;
use kinaschack::internals::engine::evaluator::{Candidate, Evaluator};
use kinaschack::internals::engine::shortlist::Shortlist;
use kinaschack::internals::rules::Point;

const WIDTH: usize = 8;
const INFINITE: i32 = i32::MAX / 2;

/// Everybody moves in turn.
pub struct Rival<'a> {
    /// The others unite against the searcher. Otherwise this is max-n, narrowed so that each of them
    /// makes the move that the evaluation finds best for it.
    pub is_paranoid: bool,
    pub evaluator: Evaluator<'static>,
    pub seats: &'a [Point],
    pub budget: &'a mut Budget,
}

impl Rival<'_> {
    pub fn search(&mut self, candidates: &[Candidate]) -> Option<Candidate> {
        let mut candidates: Vec<Candidate> = candidates.iter().copied().take(2 * WIDTH).collect();
        for depth in 1..40 {
            let mut alpha = -INFINITE;
            for index in 0..candidates.len() {
                let Some(score) = self.after(0, candidates[index], depth, alpha, INFINITE) else {
                    return Some(candidates[0]);
                };
                if score > alpha {
                    alpha = score;
                    candidates[..=index].rotate_right(1);
                }
            }
        }
        Some(candidates[0])
    }

    fn after(
        &mut self,
        turn: usize,
        candidate: Candidate,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if turn == 0 && candidate.finishes() {
            return Some(INFINITE / 2 + depth as i32);
        }
        self.evaluator.shift(self.seats[turn], candidate.from, candidate.to);
        let score = self.score((turn + 1) % self.seats.len(), depth, alpha, beta);
        self.evaluator.shift(self.seats[turn], candidate.to, candidate.from);
        score
    }

    fn score(&mut self, turn: usize, depth: u32, mut alpha: i32, mut beta: i32) -> Option<i32> {
        let (me, others) = (self.seats[0], &self.seats[1..]);
        let theirs: i32 = others.iter().map(|&seat| self.evaluator.cost(seat).max(0)).sum();
        let lead = if self.is_paranoid { theirs / others.len() as i32 } else { 0 }
            - self.evaluator.cost(me);
        if depth == 0 {
            return Some(lead);
        }
        let (victim, width) = match turn {
            0 => (None, WIDTH),
            _ if self.is_paranoid => (Some(me), WIDTH),
            _ => (None, 1),
        };
        self.budget.spend()?;
        let mut list = Shortlist::new(&self.evaluator, self.seats[turn], victim, width);
        if list.candidates().is_empty() {
            return Some(lead);
        }
        for &mut candidate in list.candidates() {
            let score = self.after(turn, candidate, depth - 1, alpha, beta)?;
            if turn == 0 {
                alpha = alpha.max(score)
            } else {
                beta = beta.min(score)
            }
            if alpha >= beta {
                return Some(score);
            }
        }
        Some(if turn == 0 { alpha } else { beta })
    }
}
