//! What the race is about, where colours form sides or have double moves.
//!
//! A side is as slow as its slowest colour, so a colour that is ahead has moves to spare for a partner.

use super::evaluator::Evaluator;
use super::network::Wait;
use super::weights::MOVE;
use crate::rules::{ByPoint, DoubleMoves, Point, Sides};

/// A colour that is this far ahead of a partner is still the slower one about once in four.
const DOUBT: f32 = 2.5 * MOVE as f32;

#[derive(Clone, Debug)]
pub struct Stakes {
    /// The colours that still play, side by side. The searcher comes first.
    pub sides: Vec<Vec<Point>>,
    /// By seat: the rounds that a move takes.
    pub paces: ByPoint<f32>,
    /// By seat: how much of a round its side loses when it loses a move.
    pub shares: ByPoint<f32>,
}

impl Stakes {
    /// The first of `seats` is the searcher.
    pub fn new(
        evaluator: &Evaluator<'_>,
        seats: &[Point],
        sides: Sides,
        double_moves: DoubleMoves,
    ) -> Self {
        let paces = Point::ALL.map(|seat| double_moves.pace(seat));
        let mut stakes = Self { sides: sides.group(seats), paces, shares: paces };
        let rounds = |seat| paces[seat] * evaluator.moves_left(seat, Wait::AboutToMove) as f32;
        for side in stakes.sides.iter().filter(|side| side.len() > 1) {
            let all = slowest(side, rounds);
            side.iter()
                .for_each(|&seat| stakes.shares[seat] *= ((rounds(seat) - all) / DOUBT).exp());
        }
        stakes
    }

    pub fn own_side(&self) -> &[Point] {
        &self.sides[0]
    }

    pub fn rivals(&self) -> &[Vec<Point>] {
        &self.sides[1..]
    }
}

/// A soft maximum of the colours' times.
#[inline]
pub fn slowest(side: &[Point], time: impl Fn(Point) -> f32) -> f32 {
    let later = |one: f32, other: f32| {
        one.max(other) + DOUBT * (-(one - other).abs() / DOUBT).exp().ln_1p()
    };
    side.iter().map(|&seat| time(seat)).reduce(later).unwrap_or(0.0)
}
