//! Which search suits the position.

use std::time::Instant;

use fastrand::Rng;

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::ladder::{self, Strength};
use super::solo::Solo;
use super::weights::{TableKind, Weights};
use super::{beginner, crowd, duel, move_filters, variety};
use crate::game::{History, Rung};
use crate::rules::{Holes, Move, Point, Race, Variant};

/// Enough for any rung to fill its goal.
const TIDY_FINISH: u64 = 300;
/// The lower rungs begin to plan their finish when this few pieces are outside the goal.
const LAST_PIECES: u32 = 2;

/// The move for the player on turn. The same seed gives the same move, unless there is a
/// `deadline`. The top rung then thinks until it, and the others no longer.
pub fn choose(
    history: &History,
    rung: impl Into<Rung>,
    seed: u64,
    deadline: Option<Instant>,
) -> Option<Move> {
    let strength = match rung.into() {
        Rung::TOP if deadline.is_some() => ladder::thinks(u64::MAX),
        rung => rung.into(),
    };
    Decision::new(history, Weights::fitted)?.choose(strength, seed, deadline)
}

/// The top rung's move, with nothing given up for variety.
pub fn hint(history: &History) -> Option<Move> {
    let decision = Decision::new(history, Weights::fitted)?;
    Decision { leeway: 0, ..decision }.choose(Rung::TOP.into(), 0, None)
}

/// For measuring: the move of a side that is alone on the board, which no game can have.
#[cfg(feature = "internals")]
pub fn choose_alone(
    position: crate::rules::Position,
    seat: Point,
    rung: Rung,
) -> Option<Candidate> {
    let weights = Weights::fitted(position.variant(), TableKind::Alone);
    let evaluator = &mut Evaluator::new(position, weights, &[seat]);
    let (candidates, budget) =
        (evaluator.candidates(seat, None), &mut Budget::new(Strength::from(rung).positions, None));
    Solo { evaluator, seat, budget }.search(&candidates).map(|(candidate, _)| candidate)
}

/// The choice before the player on turn.
pub struct Decision<'a, W> {
    history: &'a History,
    race: &'a Race,
    weights: W,
    evaluator: Evaluator<'static>,
    /// Those still playing, beginning with the one on turn.
    seats: Vec<Point>,
    /// The moves that passed the filters, the best first.
    candidates: Vec<Candidate>,
    /// The most that may be given up for variety.
    leeway: i32,
}

impl<'a, W: Fn(Variant, TableKind) -> &'static Weights> Decision<'a, W> {
    /// `None` if the game is over.
    pub fn new(history: &'a History, weights: W) -> Option<Self> {
        let race = history.race();
        let (me, position, seats) = (race.turn()?, race.position(), race.playing_from_turn());
        let kind = TableKind::of(&seats);
        let evaluator = Evaluator::new(*position, weights(position.variant(), kind), &seats);
        let mut candidates = evaluator.candidates(me, (kind == TableKind::Duel).then(|| seats[1]));
        if !is_last_call(race, me) {
            move_filters::drop_blocking(position, me, &mut candidates);
            move_filters::drop_trapping(position, me, &mut candidates);
        }
        let leeway = variety::leeway(history, me);
        Some(Self { history, race, weights, evaluator, seats, candidates, leeway })
    }

    pub fn choose(
        mut self,
        strength: Strength,
        seed: u64,
        deadline: Option<Instant>,
    ) -> Option<Move> {
        let (position, rng) = (self.race.position(), &mut Rng::with_seed(seed));
        let outside = position.outside(self.seat()).count_holes();
        let least = if outside <= LAST_PIECES { TIDY_FINISH } else { 0 };
        let positions = if rng.u8(..100) < strength.thinks { strength.positions } else { 0 };
        let budget = &mut Budget::new(positions.max(least), deadline);
        let candidate = self.settle(budget).or_else(|| match positions.max(least) {
            0 => beginner::choose(self.race, strength.model, &self.candidates, rng),
            _ => self.search(rng, budget),
        })?;
        self.race.move_between(candidate.from, candidate.to).ok()
    }

    fn seat(&self) -> Point {
        self.seats[0]
    }

    /// The move, if the endgame decides it. Otherwise this narrows down the choice.
    fn settle(&mut self, budget: &mut Budget) -> Option<Candidate> {
        if is_last_call(self.race, self.seat()) {
            return self.closest();
        }
        let finish = self.candidates.iter().copied().find(Candidate::finishes);
        finish.or_else(|| self.finish_alone(budget)).or_else(|| {
            move_filters::drop_idling(self.history, self.seats[0], &mut self.candidates);
            None
        })
    }

    fn search(&mut self, rng: &mut Rng, budget: &mut Budget) -> Option<Candidate> {
        let mut choices = variety::choices(&self.candidates, self.leeway, rng);
        match *self.seats {
            _ if choices.len() <= 1 || budget.left() == 0 => choices.first().map(|it| it.candidate),
            [me, rival] => duel::search(&mut self.evaluator, (me, rival), &mut choices, budget),
            _ => crowd::search(self.evaluator, &self.seats, &choices, budget),
        }
    }

    /// The start of the fastest finish, if nobody is in the way any more.
    fn finish_alone(&self, budget: &mut Budget) -> Option<Candidate> {
        let (seat, position) = (self.seat(), *self.race.position());
        let hindmost = position.pieces(seat).into_iter().map(|hole| seat.steps_left(hole)).max()?;
        let moving = self.seats[1..].iter().map(|&other| position.outside(other));
        let mut moving = moving.fold(Holes::NONE, |all, pieces| all | pieces).into_iter();
        if budget.left() == 0 || moving.any(|hole| seat.steps_left(hole) <= hindmost) {
            return None;
        }
        let weights = (self.weights)(position.variant(), TableKind::Alone);
        let evaluator = &mut Evaluator::new(position, weights, &[seat]);
        let mut candidates = evaluator.candidates(seat, None);
        candidates.retain(|candidate| {
            self.candidates.iter().any(|allowed| allowed.ends() == candidate.ends())
        });
        Solo { evaluator, seat, budget }.search(&candidates).map(|(candidate, _)| candidate)
    }

    /// The move that leaves the least distance, now or else after one more.
    fn closest(&self) -> Option<Candidate> {
        let seat = self.seat();
        let distances = |candidate: &&Candidate| {
            let after = self.race.position().after(seat, candidate.from, candidate.to);
            let change = |(from, to)| -seat.gain(from, to);
            let (now, more) =
                (after.remaining(seat) as i32, after.reach(seat).ends().map(change).min());
            let later = if self.race.standstill_in() == Some(1) {
                now
            } else {
                now + more.unwrap_or(0).min(0)
            };
            (later, now)
        };
        self.candidates.iter().min_by_key(distances).copied()
    }
}

/// A standstill is near and the goal is blocked, so remaining distance is all that will count.
fn is_last_call(race: &Race, seat: Point) -> bool {
    race.standstill_in().is_some() && !move_filters::strangers(race.position(), seat).is_empty()
}
