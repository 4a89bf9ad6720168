//! The last part of a race, when nobody is in a seat's way and its moves can be counted.

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::network::Wait;
use super::solo::Solo;
use super::weights::{MOVE, TableKind, Weights};
use crate::rules::{Point, Position, Race};

/// Whether every other piece that is still on its way has passed the seat's hindmost.
pub fn has_clear_way(race: &Race, seat: Point) -> bool {
    let position = race.position();
    let hindmost = position.pieces(seat).into_iter().map(|hole| seat.steps_left(hole)).max();
    let mut moving = race.playing().filter(|&it| it != seat).flat_map(|it| position.outside(it));
    moving.all(|hole| Some(seat.steps_left(hole)) > hindmost)
}

/// The allowed move that begins the fastest finish while the others stand still, and that
/// finish's length.
pub fn fastest(
    position: &Position,
    seat: Point,
    weights: &Weights,
    is_allowed: impl FnMut(&Candidate) -> bool,
    budget: &mut Budget,
) -> Option<(Candidate, u32)> {
    let evaluator = &mut Evaluator::new(*position, weights, &[seat]);
    let mut candidates = evaluator.candidates(seat, None);
    candidates.retain(is_allowed);
    Solo { evaluator, seat, budget }.search(&candidates)
}

/// The moves that a playing seat has left: counted if its way is clear, and otherwise estimated.
pub fn moves_left(race: &Race, seat: Point, budget: &mut Budget) -> i32 {
    let (position, seats) = (race.position(), race.playing_from_turn());
    let weights = |kind| Weights::fitted(position.variant(), kind);
    let count = || fastest(position, seat, weights(TableKind::Alone), |_| true, budget);
    if let Some((_, moves)) = has_clear_way(race, seat).then(count).flatten() {
        return moves as i32 * MOVE;
    }
    let wait = if race.turn() == Some(seat) { Wait::AboutToMove } else { Wait::JustMoved };
    Evaluator::new(*position, weights(TableKind::of(&seats)), &seats).moves_left(seat, wait)
}
