//! The searches for three to six players that lost to the sampled one. They use the same evaluation.

use kinaschack::internals::engine::board::{Board, Step};
use kinaschack::internals::engine::budget::Budget;
use kinaschack::internals::engine::shortlist::Shortlist;
use kinaschack::internals::rules::Point;

const WIDTH: usize = 8;
const INFINITE: i32 = i32::MAX / 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// All the others move in turn, united against the searcher.
    Paranoid,
    /// Between two own moves, only the one other player with the most harmful move gets to make it.
    BestReply,
    /// Each of the others makes the move that the evaluation finds best for it, with no sampling.
    MaxN,
}

pub struct Rival<'a> {
    pub kind: Kind,
    pub board: &'a mut Board<'static>,
    pub seats: &'a [Point],
    pub budget: &'a mut Budget,
}

impl Rival<'_> {
    pub fn search(&mut self, steps: &[Step]) -> Step {
        let mut steps: Vec<Step> = steps.iter().copied().take(2 * WIDTH).collect();
        for depth in 1..40 {
            let mut alpha = -INFINITE;
            for index in 0..steps.len() {
                let Some(score) = self.after(0, steps[index], depth, alpha, INFINITE) else {
                    return steps[0];
                };
                if score > alpha {
                    alpha = score;
                    steps[..=index].rotate_right(1);
                }
            }
        }
        steps[0]
    }

    fn after(&mut self, turn: usize, step: Step, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        if turn == 0 && step.finishes() {
            return Some(INFINITE / 2 + depth as i32);
        }
        let next = match self.kind {
            Kind::Paranoid | Kind::MaxN => (turn + 1) % self.seats.len(),
            Kind::BestReply => usize::from(turn == 0),
        };
        self.board.shift(self.seats[turn], step.from, step.to);
        let score = self.score(next, depth, alpha, beta);
        self.board.shift(self.seats[turn], step.to, step.from);
        score
    }

    fn score(&mut self, turn: usize, depth: u32, mut alpha: i32, mut beta: i32) -> Option<i32> {
        let (me, others) = (self.seats[0], &self.seats[1..]);
        let theirs: i32 = others.iter().map(|&seat| self.board.cost(seat).max(0)).sum();
        let is_selfish = self.kind == Kind::MaxN;
        let lead = if is_selfish { 0 } else { theirs / others.len() as i32 } - self.board.cost(me);
        if depth == 0 {
            return Some(lead);
        }
        let movers = if turn > 0 && self.kind == Kind::BestReply {
            1..self.seats.len()
        } else {
            turn..turn + 1
        };
        let mut has_moved = false;
        for mover in movers {
            self.budget.spend()?;
            let (victim, width) = match mover {
                0 => (None, WIDTH),
                _ if is_selfish => (None, 1),
                _ => (Some(me), WIDTH),
            };
            for &mut step in Shortlist::new(self.board, self.seats[mover], victim, width).steps() {
                let score = self.after(mover, step, depth - 1, alpha, beta)?;
                has_moved = true;
                if turn == 0 {
                    alpha = alpha.max(score)
                } else {
                    beta = beta.min(score)
                }
                if alpha >= beta {
                    return Some(score);
                }
            }
        }
        Some(if !has_moved {
            lead
        } else if turn == 0 {
            alpha
        } else {
            beta
        })
    }
}
