//! The next few rounds as they might go, and how good the outcome is for the searcher's side.

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::guess::likely_move;
use super::network::Wait;
use super::stakes::{Stakes, slowest};
use super::weights::MOVE;
use crate::rules::{ByPoint, DoubleMoves, Point};

/// How many own moves follow the first in ordinary play.
const ORDINARY_MOVES: i32 = 6;

#[derive(Clone, Copy)]
pub struct Playout<'a, 'w> {
    pub evaluator: Evaluator<'w>,
    pub me: Point,
    /// In turn order.
    others: &'a [Point],
    stakes: &'a Stakes,
    double_moves: DoubleMoves,
    /// From 0. A round begins with the searcher's turn.
    round: i32,
    pub own_moves: i32,
    /// Decides the others' moves.
    pub seed: u64,
    /// By seat: the round in which it finished.
    finished: ByPoint<Option<i32>>,
}

impl<'a, 'w> Playout<'a, 'w> {
    /// The first of `seats` is the searcher, and on turn.
    pub fn new(
        evaluator: Evaluator<'w>,
        seats: &'a [Point],
        stakes: &'a Stakes,
        double_moves: DoubleMoves,
    ) -> Self {
        let (me, others) = (seats[0], &seats[1..]);
        Self {
            evaluator,
            me,
            others,
            stakes,
            double_moves,
            round: 0,
            own_moves: 0,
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

    /// Goes on from a move of the searcher's to its next. `None` when the budget runs out.
    pub fn let_others_move(&mut self, budget: &mut Budget) -> Option<()> {
        self.own_moves += 1;
        if self.double_moves.count(self.me) {
            return Some(());
        }
        for &seat in self.others {
            self.move_for(seat, budget)?;
            if self.double_moves.count(seat) {
                self.move_for(seat, budget)?;
                self.double_moves.count(seat);
            }
        }
        self.round += 1;
        Some(())
    }

    /// The outcome of a first move when everybody, the searcher too, goes on as an ordinary player would.
    pub fn in_ordinary_play(mut self, first: Candidate, budget: &mut Budget) -> Option<f32> {
        self.play(self.me, first);
        while self.own_moves < ORDINARY_MOVES && self.finished[self.me].is_none() {
            self.let_others_move(budget)?;
            budget.spend()?;
            self.seed += 1;
            if let Some(next) = likely_move(&self.evaluator, self.me, self.seed) {
                self.play(self.me, next);
            }
        }
        Some(self.outcome())
    }

    fn move_for(&mut self, seat: Point, budget: &mut Budget) -> Option<()> {
        budget.spend()?;
        self.seed += 1;
        let chosen = match self.stakes.own_side().contains(&seat) {
            _ if self.finished[seat].is_some() => None,
            true => self.evaluator.best_by(seat, None, |it| self.gain_to_side(seat, it) as i32),
            false => likely_move(&self.evaluator, seat, self.seed),
        };
        chosen.inspect(|&candidate| self.play(seat, candidate));
        Some(())
    }

    /// What a move lost by all the rivals is worth, against one gained by the searcher. The more
    /// they are, the less sure it is that the loss comes about and hits the right one.
    fn rivalry(&self) -> f32 {
        (8 - self.stakes.rivals().len()) as f32 / 6.0
    }

    fn mean_of_rivals(&self, of: impl Fn(&[Point]) -> f32) -> f32 {
        let rivals = self.stakes.rivals();
        rivals.iter().map(|side| of(side)).sum::<f32>() / rivals.len() as f32
    }

    /// What a side loses, in rounds, if each of its colours loses so many moves.
    fn loss(&self, side: &[Point], moves: impl Fn(Point) -> i32) -> f32 {
        side.iter().map(|&seat| self.stakes.shares[seat] * moves(seat) as f32).sum()
    }

    /// The `outcome` as the sum of weights has it, but for a constant.
    pub fn estimate(&self) -> f32 {
        let cost = |side: &[Point]| self.loss(side, |seat| self.evaluator.cost(seat).max(0));
        self.rivalry() * self.mean_of_rivals(cost) - cost(self.stakes.own_side())
    }

    /// What one of the searcher's moves adds to the `estimate`.
    pub fn gain(&self, candidate: &Candidate) -> f32 {
        let harm = |side: &[Point]| self.loss(side, |seat| self.harm(seat, candidate));
        self.gain_to_side(self.me, candidate) + self.rivalry() * self.mean_of_rivals(harm)
    }

    #[inline(always)]
    fn gain_to_side(&self, mover: Point, candidate: &Candidate) -> f32 {
        let lost = |seat| if seat == mover { -candidate.worth } else { self.harm(seat, candidate) };
        -self.loss(self.stakes.own_side(), lost)
    }

    #[inline(always)]
    fn harm(&self, seat: Point, candidate: &Candidate) -> i32 {
        self.evaluator.hindrance(seat, candidate.to)
            - self.evaluator.hindrance(seat, candidate.from)
    }

    /// After a move of the searcher's: how much sooner its side finishes than the others. Their time
    /// is a soft minimum, as in the log-odds of coming first. The nearer the finish, the more it is
    /// only the fastest of them that counts.
    pub fn outcome(&self) -> f32 {
        let time = |side: &[Point]| slowest(side, |seat| self.rounds_in_all(seat));
        let own = time(self.stakes.own_side());
        let spread = MOVE as f32 + own / 10.0;
        let odds = |side: &[Point]| ((own - time(side)) / spread).exp();
        self.rivalry() * (own - spread * self.mean_of_rivals(odds).ln()) - own
    }

    /// From the playout's start to the seat's finish.
    fn rounds_in_all(&self, seat: Point) -> f32 {
        let (made, wait) = match seat == self.me {
            true => (self.round + 1, Wait::JustMoved),
            false => (self.round, Wait::AboutToMove),
        };
        let left = || self.stakes.paces[seat] * self.evaluator.moves_left(seat, wait) as f32;
        self.finished[seat]
            .map_or_else(|| (made * MOVE) as f32 + left(), |round| ((round + 1) * MOVE) as f32)
    }
}
