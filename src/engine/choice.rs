//! The levels, and which search suits the position.

use std::time::Instant;

use fastrand::Rng;

use super::best_reply::BestReply;
use super::board::{Board, Step};
use super::budget::Budget;
use super::playouts::{Playouts, others_just_run};
use super::solo::Solo;
use super::weights::{Company, MOVE, Weights};
use super::{beginner, duel, manners};
use crate::game::{History, Level};
use crate::rules::{Holes, Move, Pieces, Point, Race};

/// Enough for any level to fill its goal.
const TIDY_FINISH: u64 = 300;
/// The lower levels begin to plan their finish when this few pieces are outside the goal.
const LAST_PIECES: u32 = 2;

/// The positions that a level looks at, and by how much it may misjudge a move.
fn temperament(level: Level) -> (u64, i32) {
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
    level: Level,
    seed: u64,
    deadline: Option<Instant>,
) -> Option<Move> {
    let (work, blur) = temperament(level);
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
    let step = turn.settle(history, budget).or_else(|| match level {
        Level::Easy if work == 0 => beginner::choose(race, &turn.steps, &mut rng),
        _ => turn.search(history, budget),
    })?;
    race.move_between(step.from, step.to).ok()
}

/// For measuring: the move of a side that is alone on the board, which no game can have.
#[cfg(feature = "internals")]
pub fn choose_alone(position: crate::rules::Position, seat: Point, level: Level) -> Option<Step> {
    let weights = Weights::fitted(position.variant().pieces, Company::Alone);
    let board = &mut Board::new(position, weights, &[seat]);
    let (steps, budget) = (board.steps(seat, None), &mut Budget::new(temperament(level).0, None));
    Solo { board, seat, budget }.search(&steps).map(|(step, _)| step)
}

/// The choice before the player on turn.
pub struct Turn<'a, W> {
    race: &'a Race,
    weights: W,
    pub board: Board<'static>,
    /// Those still playing, beginning with the one on turn.
    pub seats: Vec<Point>,
    /// The moves worth a thought, the best first.
    pub steps: Vec<Step>,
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
        let board = Board::new(position, weights(position.variant().pieces, company), judged);
        let mut steps = board.steps(me, (company == Company::Duel).then(|| seats[1]));
        if !is_last_call(race, me) {
            manners::keep_polite(race, me, &mut steps);
        }
        Some(Self { race, weights, board, seats, steps })
    }

    fn seat(&self) -> Point {
        self.seats[0]
    }

    fn blur(&mut self, most: i32, rng: &mut Rng) {
        rng.shuffle(&mut self.steps);
        self.steps.sort_by_cached_key(|step| rng.i32(0..=most) - step.worth);
    }

    /// The move, if the endgame decides it. Otherwise this narrows down the choice.
    pub fn settle(&mut self, history: &History, budget: &mut Budget) -> Option<Step> {
        if is_last_call(self.race, self.seat()) {
            return self.closest();
        }
        let finish = self.steps.iter().copied().find(Step::finishes);
        finish.or_else(|| self.finish_alone(budget)).or_else(|| {
            manners::press_on(history, self.seats[0], &mut self.steps);
            None
        })
    }

    pub fn search(&mut self, history: &History, budget: &mut Budget) -> Option<Step> {
        match *self.seats {
            _ if self.steps.len() <= 1 || budget.left() == 0 => self.steps.first().copied(),
            [me, rival] => duel::search(&mut self.board, (me, rival), &mut self.steps, budget),
            _ if others_just_run(history, self.seat()) => {
                Playouts { board: &mut self.board, seats: &self.seats, budget }.search(&self.steps)
            }
            _ => self.best_reply(budget),
        }
    }

    pub fn best_reply(&mut self, budget: &mut Budget) -> Option<Step> {
        let board = &mut self.board_of(&self.seats, Company::Crowd);
        BestReply { board, me: self.seat(), others: &self.seats[1..], budget }
            .search(&mut self.steps)
    }

    /// A board that judges these seats.
    pub fn board_of(&self, seats: &[Point], company: Company) -> Board<'static> {
        let position = *self.race.position();
        Board::new(position, (self.weights)(position.variant().pieces, company), seats)
    }

    /// The start of the fastest finish, if nobody is in the way any more.
    fn finish_alone(&self, budget: &mut Budget) -> Option<Step> {
        let (seat, position) = (self.seat(), *self.race.position());
        let hindmost = position.pieces(seat).into_iter().map(|hole| seat.steps_left(hole)).max()?;
        let moving =
            self.seats[1..].iter().map(|&other| position.pieces(other) - position.goal(other));
        let mut moving = moving.fold(Holes::NONE, |all, pieces| all | pieces).into_iter();
        if budget.left() == 0 || moving.any(|hole| seat.steps_left(hole) <= hindmost) {
            return None;
        }
        let board = &mut self.board_of(&[seat], Company::Alone);
        let mut steps = board.steps(seat, None);
        steps.retain(|step| self.steps.iter().any(|allowed| allowed.ends() == step.ends()));
        Solo { board, seat, budget }.search(&steps).map(|(step, _)| step)
    }

    /// The move that leaves the least distance, now or else after one more.
    fn closest(&self) -> Option<Step> {
        let seat = self.seat();
        let distances = |step: &&Step| {
            let mut after = *self.race.position();
            after.shift(seat, step.from, step.to);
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
        self.steps.iter().min_by_key(distances).copied()
    }
}

/// A standstill is near and the goal is blocked, so remaining distance is all that will count.
fn is_last_call(race: &Race, seat: Point) -> bool {
    race.standstill_in().is_some() && !manners::strangers(race, seat).is_empty()
}
