//! The next few rounds as they might go, and how good the outcome is for the searcher.

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::guess::Guess;
use super::network::Wait;
use super::weights::MOVE;
use crate::rules::{ByPoint, Point};

#[derive(Clone, Copy)]
pub struct Playout<'a, 'w> {
    pub evaluator: Evaluator<'w>,
    pub me: Point,
    /// In turn order.
    others: &'a [Point],
    guess: &'a dyn Guess,
    /// From 0. A round begins with the searcher's move.
    pub round: i32,
    /// Decides the others' moves.
    pub seed: u64,
    /// By seat: the round in which it finished.
    finished: ByPoint<Option<i32>>,
}

impl<'a, 'w> Playout<'a, 'w> {
    /// The first of `seats` is the searcher, and on turn.
    pub fn new(evaluator: Evaluator<'w>, seats: &'a [Point], guess: &'a dyn Guess) -> Self {
        Self {
            evaluator,
            me: seats[0],
            others: &seats[1..],
            guess,
            round: 0,
            seed: 0,
            finished: [None; 6],
        }
    }

    pub fn seats(&self) -> usize {
        1 + self.others.len()
    }

    pub fn play(&mut self, seat: Point, candidate: Candidate) {
        self.evaluator.shift(seat, candidate.from, candidate.to);
        if candidate.finishes() {
            self.finished[seat] = Some(self.round);
        }
    }

    /// `None` when the budget runs out.
    pub fn let_others_move(&mut self, budget: &mut Budget) -> Option<()> {
        for &seat in self.others {
            budget.spend()?;
            self.seed += 1;
            if self.finished[seat].is_none()
                && let Some(candidate) =
                    self.guess.next_move(&self.evaluator, seat, self.round, self.seed)
            {
                self.play(seat, candidate);
            }
        }
        self.round += 1;
        Some(())
    }

    /// What a move lost by all the others is worth, against one gained by the searcher. The more
    /// they are, the less sure it is that the loss comes about and hits the right one.
    fn rivalry(&self) -> f32 {
        (8 - self.others.len()) as f32 / 6.0
    }

    fn mean(&self, of: impl Fn(Point) -> f32) -> f32 {
        self.others.iter().map(|&seat| of(seat)).sum::<f32>() / self.others.len() as f32
    }

    /// The `outcome` as the sum of weights has it, but for a constant.
    pub fn estimate(&self) -> f32 {
        let cost = |seat| self.evaluator.cost(seat).max(0) as f32;
        self.rivalry() * self.mean(cost) - cost(self.me)
    }

    /// What one of the searcher's moves adds to the `estimate`.
    pub fn gain(&self, &Candidate { from, to, worth }: &Candidate) -> f32 {
        let harm = |seat| self.evaluator.hindrance(seat, to) - self.evaluator.hindrance(seat, from);
        worth as f32 + self.rivalry() * self.mean(|seat| harm(seat) as f32)
    }

    /// After a move of the searcher's: how much sooner it finishes than the others. Their time is a
    /// soft minimum, as in the log-odds of coming first. The nearer the finish, the more it is only
    /// the fastest of them that counts.
    pub fn outcome(&self) -> f32 {
        let own = self.moves_in_all(self.me, self.round + 1, Wait::JustMoved);
        let spread = MOVE as f32 + own / 10.0;
        let odds =
            |seat| ((own - self.moves_in_all(seat, self.round, Wait::AboutToMove)) / spread).exp();
        self.rivalry() * (own - spread * self.mean(odds).ln()) - own
    }

    /// From the playout's start to the seat's finish.
    fn moves_in_all(&self, seat: Point, made: i32, wait: Wait) -> f32 {
        let left = || self.evaluator.moves_left(seat, wait);
        self.finished[seat].map_or_else(|| made * MOVE + left(), |round| (round + 1) * MOVE) as f32
    }
}
