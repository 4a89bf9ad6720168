//! The levels, and which search suits the position.

use std::time::Instant;

use fastrand::Rng;

use super::best_reply::BestReply;
use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::playouts::{Playouts, others_just_run};
use super::solo::Solo;
use super::weights::{Company, MOVE, Weights};
use super::{beginner, duel, move_filters};
use crate::game::{History, Level, Rung};
use crate::rules::{Holes, Move, Pieces, Point, Race};

/// Enough for any level to fill its goal.
const TIDY_FINISH: u64 = 300;
/// The lower levels begin to plan their finish when this few pieces are outside the goal.
const LAST_PIECES: u32 = 2;

/// The positions that a level looks at, and by how much it may misjudge a move.
fn level_settings(level: Level) -> (u64, i32) {
    match level {
        Level::Easy => (0, 0),
        Level::Medium => (0, MOVE * 3 / 4),
        Level::Hard => (1_500, MOVE / 16),
        Level::Master => (1_000_000, 1),
    }
}

/// The move for the player on turn. The same seed gives the same move, unless there is a
/// `deadline`. The highest level then thinks until it, and the others no longer.
pub fn choose(
    history: &History,
    rung: impl Into<Rung>,
    seed: u64,
    deadline: Option<Instant>,
) -> Option<Move> {
    let rung = rung.into();
    let level = Level::ALL.into_iter().find(|&level| Rung::from(level) >= rung)?;
    let (work, blur) = level_settings(level);
    let (race, mut rng) = (history.race(), Rng::with_seed(seed));
    let mut turn = Turn::new(race, Weights::fitted)?;
    turn.blur(blur, &mut rng);
    let outside = race.position().variant().pieces.count() - race.position().in_goal(turn.seat());
    let work = match level {
        Level::Master if deadline.is_some() => u64::MAX,
        // A position in a crowd takes twice as long to judge.
        Level::Master if turn.seats.len() > 2 => work / 2,
        _ if outside <= LAST_PIECES => work.max(TIDY_FINISH),
        _ => work,
    };
    let budget = &mut Budget::new(work, deadline);
    let candidate = turn.settle(history, budget).or_else(|| match level {
        Level::Easy if work == 0 => beginner::choose(race, &turn.candidates, &mut rng),
        _ => turn.search(history, budget),
    })?;
    race.move_between(candidate.from, candidate.to).ok()
}

/// For measuring: the move of a side that is alone on the board, which no game can have.
#[cfg(feature = "internals")]
pub fn choose_alone(
    position: crate::rules::Position,
    seat: Point,
    level: Level,
) -> Option<Candidate> {
    let weights = Weights::fitted(position.variant().pieces, Company::Alone);
    let evaluator = &mut Evaluator::new(position, weights, &[seat]);
    let (candidates, budget) =
        (evaluator.candidates(seat, None), &mut Budget::new(level_settings(level).0, None));
    Solo { evaluator, seat, budget }.search(&candidates).map(|(candidate, _)| candidate)
}

/// The choice before the player on turn.
pub struct Turn<'a, W> {
    race: &'a Race,
    weights: W,
    pub evaluator: Evaluator<'static>,
    /// Those still playing, beginning with the one on turn.
    pub seats: Vec<Point>,
    /// The moves that passed the filters, the best first.
    pub candidates: Vec<Candidate>,
}

impl<'a, W: Fn(Pieces, Company) -> &'static Weights> Turn<'a, W> {
    /// `None` if the game is over.
    pub fn new(race: &'a Race, weights: W) -> Option<Self> {
        let (me, position) = (race.turn()?, *race.position());
        let mut seats: Vec<Point> = race.playing().collect();
        let first = seats.iter().position(|&seat| seat == me)?;
        seats.rotate_left(first);
        let company = if seats.len() == 2 { Company::Duel } else { Company::Crowd };
        let judged = if company == Company::Duel { &seats[..] } else { &seats[..1] };
        let evaluator =
            Evaluator::new(position, weights(position.variant().pieces, company), judged);
        let mut candidates = evaluator.candidates(me, (company == Company::Duel).then(|| seats[1]));
        if !is_last_call(race, me) {
            move_filters::drop_blocking(race, me, &mut candidates);
        }
        Some(Self { race, weights, evaluator, seats, candidates })
    }

    fn seat(&self) -> Point {
        self.seats[0]
    }

    fn blur(&mut self, most: i32, rng: &mut Rng) {
        rng.shuffle(&mut self.candidates);
        self.candidates.sort_by_cached_key(|candidate| rng.i32(0..=most) - candidate.worth);
    }

    /// The move, if the endgame decides it. Otherwise this narrows down the choice.
    pub fn settle(&mut self, history: &History, budget: &mut Budget) -> Option<Candidate> {
        if is_last_call(self.race, self.seat()) {
            return self.closest();
        }
        let finish = self.candidates.iter().copied().find(Candidate::finishes);
        finish.or_else(|| self.finish_alone(budget)).or_else(|| {
            move_filters::drop_idling(history, self.seats[0], &mut self.candidates);
            None
        })
    }

    pub fn search(&mut self, history: &History, budget: &mut Budget) -> Option<Candidate> {
        match *self.seats {
            _ if self.candidates.len() <= 1 || budget.left() == 0 => {
                self.candidates.first().copied()
            }
            [me, rival] => {
                duel::search(&mut self.evaluator, (me, rival), &mut self.candidates, budget)
            }
            _ if others_just_run(history, self.seat()) => {
                Playouts { evaluator: &mut self.evaluator, seats: &self.seats, budget }
                    .search(&self.candidates)
            }
            _ => self.best_reply(budget),
        }
    }

    pub fn best_reply(&mut self, budget: &mut Budget) -> Option<Candidate> {
        let evaluator = &mut self.evaluator_of(&self.seats, Company::Crowd);
        BestReply { evaluator, me: self.seat(), others: &self.seats[1..], budget }
            .search(&mut self.candidates)
    }

    /// An evaluator that judges these seats.
    pub fn evaluator_of(&self, seats: &[Point], company: Company) -> Evaluator<'static> {
        let position = *self.race.position();
        Evaluator::new(position, (self.weights)(position.variant().pieces, company), seats)
    }

    /// The start of the fastest finish, if nobody is in the way any more.
    fn finish_alone(&self, budget: &mut Budget) -> Option<Candidate> {
        let (seat, position) = (self.seat(), *self.race.position());
        let hindmost = position.pieces(seat).into_iter().map(|hole| seat.steps_left(hole)).max()?;
        let moving =
            self.seats[1..].iter().map(|&other| position.pieces(other) - position.goal(other));
        let mut moving = moving.fold(Holes::NONE, |all, pieces| all | pieces).into_iter();
        if budget.left() == 0 || moving.any(|hole| seat.steps_left(hole) <= hindmost) {
            return None;
        }
        let evaluator = &mut self.evaluator_of(&[seat], Company::Alone);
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
            let mut after = *self.race.position();
            after.shift(seat, candidate.from, candidate.to);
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
    race.standstill_in().is_some() && !move_filters::strangers(race, seat).is_empty()
}
