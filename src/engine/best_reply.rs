//! Three to six players: best-reply search. Between two own moves only one of the others moves, the
//! one who can do most harm. That makes it a game of two, which alpha-beta can prune.

use super::board::{Board, Step};
use super::budget::Budget;
use super::shortlist::Shortlist;
use super::weights::FINISHED;
use crate::rules::Point;

const DEEPEST: i32 = 24;
const INFINITE: i32 = 4 * FINISHED;
const ROOT_WIDTH: usize = 16;
const WIDTH: usize = 8;

pub struct BestReply<'a, 'w> {
    pub board: &'a mut Board<'w>,
    pub me: Point,
    pub others: &'a [Point],
    pub budget: &'a mut Budget,
}

impl BestReply<'_, '_> {
    /// The best of `steps`, which come best first.
    pub fn search(&mut self, steps: &mut [Step]) -> Option<Step> {
        let width = steps.len().min(ROOT_WIDTH);
        (1..=DEEPEST).try_for_each(|depth| {
            self.best_of(&mut steps[..width], depth, -INFINITE, INFINITE).map(drop)
        });
        steps.first().copied()
    }

    /// How far the searcher is ahead of the others' mean.
    fn lead(&self) -> i32 {
        let theirs: i32 = self.others.iter().map(|&seat| self.board.cost(seat).max(0)).sum();
        theirs / self.others.len() as i32 - self.board.cost(self.me)
    }

    /// Keeps the best move so far first in `steps`. `None` when the budget runs out.
    fn best_of(
        &mut self,
        steps: &mut [Step],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        for index in 0..steps.len() {
            let step = steps[index];
            if step.finishes() {
                return Some(2 * FINISHED + depth);
            }
            self.board.shift(self.me, step.from, step.to);
            let score = self.their_turn(depth, alpha, beta);
            self.board.shift(self.me, step.to, step.from);
            if score? > alpha {
                alpha = score?;
                steps[..=index].rotate_right(1);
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
        match Shortlist::new(self.board, self.me, None, WIDTH).steps() {
            [] => Some(self.lead()),
            steps => self.best_of(steps, depth - 1, alpha, beta),
        }
    }

    fn their_turn(&mut self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let mut worst: Option<i32> = None;
        for &seat in self.others.iter().filter(|_| depth > 0) {
            self.budget.spend()?;
            for &mut step in Shortlist::new(self.board, seat, Some(self.me), WIDTH).steps() {
                let beta = worst.map_or(beta, |worst| worst.min(beta));
                self.board.shift(seat, step.from, step.to);
                let score = self.own_turn(depth - 1, alpha, beta);
                self.board.shift(seat, step.to, step.from);
                worst = Some(score?.min(beta));
                if score? <= alpha {
                    return worst;
                }
            }
        }
        Some(worst.unwrap_or_else(|| self.lead()))
    }
}
