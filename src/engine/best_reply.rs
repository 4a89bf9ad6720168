//! Three to six players: best-reply search. Between two own moves only one of the others moves, the
//! one who can do most harm. That makes it a game of two, which alpha-beta can prune.

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::shortlist::Shortlist;
use super::weights::FINISHED;
use crate::rules::Point;

const DEEPEST: i32 = 24;
const INFINITE: i32 = 4 * FINISHED;
const ROOT_WIDTH: usize = 16;
const WIDTH: usize = 8;

pub struct BestReply<'a, 'w> {
    pub evaluator: &'a mut Evaluator<'w>,
    pub me: Point,
    pub others: &'a [Point],
    pub budget: &'a mut Budget,
}

impl BestReply<'_, '_> {
    /// The best of `candidates`, which come best first.
    pub fn search(&mut self, candidates: &mut [Candidate]) -> Option<Candidate> {
        let width = candidates.len().min(ROOT_WIDTH);
        (1..=DEEPEST).try_for_each(|depth| {
            self.best_of(&mut candidates[..width], depth, -INFINITE, INFINITE).map(drop)
        });
        candidates.first().copied()
    }

    /// How far the searcher is ahead of the others' mean.
    fn lead(&self) -> i32 {
        let theirs: i32 = self.others.iter().map(|&seat| self.evaluator.cost(seat).max(0)).sum();
        theirs / self.others.len() as i32 - self.evaluator.cost(self.me)
    }

    /// Keeps the best move so far first in `candidates`. `None` when the budget runs out.
    fn best_of(
        &mut self,
        candidates: &mut [Candidate],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        for index in 0..candidates.len() {
            let candidate = candidates[index];
            if candidate.finishes() {
                return Some(2 * FINISHED + depth);
            }
            self.evaluator.shift(self.me, candidate.from, candidate.to);
            let score = self.their_turn(depth, alpha, beta);
            self.evaluator.shift(self.me, candidate.to, candidate.from);
            if score? > alpha {
                alpha = score?;
                candidates[..=index].rotate_right(1);
            }
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    fn own_turn(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        if depth == 0 {
            return Some(self.lead());
        }
        self.budget.spend()?;
        match Shortlist::new(self.evaluator, self.me, None, WIDTH).candidates() {
            [] => Some(self.lead()),
            candidates => self.best_of(candidates, depth - 1, alpha, beta),
        }
    }

    fn their_turn(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let mut worst: Option<i32> = None;
        for &seat in self.others.iter().filter(|_| depth > 0) {
            self.budget.spend()?;
            for &mut candidate in
                Shortlist::new(self.evaluator, seat, Some(self.me), WIDTH).candidates()
            {
                let beta = worst.map_or(beta, |worst| worst.min(beta));
                self.evaluator.shift(seat, candidate.from, candidate.to);
                let score = self.own_turn(depth - 1, alpha, beta);
                self.evaluator.shift(seat, candidate.to, candidate.from);
                worst = Some(score?.min(beta));
                if score? <= alpha {
                    return worst;
                }
            }
        }
        Some(worst.unwrap_or_else(|| self.lead()))
    }
}
