//! What both kinds of fit need to play their games.

use fastrand::Rng;
use kinaschack_core::engine::evaluator::{Candidate, Evaluator};
use kinaschack_core::engine::weights::TableKind;
use kinaschack_core::rules::{Board, Pieces, Point, Position, Race};

use crate::{Fit, arena};

pub const MOST_ROUNDS: usize = 90;
/// How often a seat in a crowd just takes long moves, as people do, and leaves stragglers behind.
pub const CARELESS: f32 = 0.7;
const MOST_IDLE: i32 = 3;

/// A position after up to `opening` careless rounds, and its seats in turn order. A network has
/// rows for each point, so it must also meet a rival who sits `next_door`.
pub fn start(fit: &Fit, opening: u32, next_door: bool, rng: &mut Rng) -> (Position, Vec<Point>) {
    let players = match (fit.kind, fit.pieces) {
        (TableKind::Crowd, Pieces::Ten) => rng.usize(3..9).min(6),
        (TableKind::Crowd, Pieces::Fifteen) => 3,
        _ => 2,
    };
    let mut setup = arena::setup(players, fit.pieces);
    setup.variant.house.long_jumps = fit.long_jumps;
    if rng.u8(..8) == 0 {
        setup.variant.board = Board::Notched;
    }
    if fit.kind == TableKind::Duel && rng.u8(..5) == 0 {
        let is_next_door = next_door && fit.pieces == Pieces::Ten && rng.u8(..3) == 0;
        setup.seats[1] = if is_next_door { Point::SW } else { Point::NW };
    }
    let mut position = *Race::new(&setup).unwrap().position();
    if fit.kind == TableKind::Alone {
        position.remove(setup.seats.remove(1));
    }
    // Long jumps get there in fewer moves.
    let rounds = rng.u32(..=if fit.long_jumps { opening / 2 } else { opening });
    for &seat in (0..rounds).flat_map(|_| &setup.seats) {
        let appeal = |&(from, to): &_| 8 * seat.gain(from, to) + rng.i32(0..24);
        let (from, to) = position.reach(seat).ends().max_by_key(appeal).unwrap();
        position.shift(seat, from, to);
        if position.has_finished(seat) {
            return start(fit, opening, next_door, rng);
        }
    }
    (position, setup.seats)
}

/// Added to scores, this makes the highest a draw from their softmax.
pub fn gumbel(rng: &mut Rng) -> f32 {
    -(-rng.f32().max(1e-6).ln()).ln()
}

/// Grows with each move that gains no ground.
#[derive(Clone, Copy, Default)]
pub struct Idling(i32);

impl Idling {
    /// A seat that has idled must gain ground, or it would shuffle in the dips of young weights.
    pub fn check(&mut self, evaluator: &Evaluator<'_>, seat: Point, wish: Candidate) -> Candidate {
        let gain = |candidate: &Candidate| seat.gain(candidate.from, candidate.to);
        let forward = || evaluator.candidates(seat, None).into_iter().find(|it| gain(it) > 0);
        let must_gain = gain(&wish) <= 0 && self.0 - gain(&wish) >= MOST_IDLE;
        let candidate = must_gain.then(forward).flatten().unwrap_or(wish);
        self.0 = (self.0 + 1 - 2 * gain(&candidate)).clamp(0, 2 * MOST_IDLE);
        candidate
    }
}
