//! A small neural network that corrects the evaluation's sum of weights.
//!
//! It sees the board as one seat does. Its hidden layer is a sum over the pieces, so a move
//! updates it by two rows. All numbers are integers, so that every processor plays alike.

use super::features::{CELLS, FEATURES};
use crate::rules::{Point, Position};

pub const WIDTH: usize = 64;
/// A cell for each owner's point, counted from the seat's own.
pub const INPUTS: usize = 6 * CELLS;
/// The rows of a network: one for each input, the hidden layer's bias, and an output for each `Wait`.
pub const ROWS: usize = INPUTS + 3;
pub const BIAS: usize = INPUTS;
/// 1.0 in a row. An output weight must lie within ±127, for its product with this to fit.
pub const ONE: i32 = 256;
pub const OUTPUT_ONE: i32 = ONE * ONE * ONE;

pub type Hidden = [i16; WIDTH];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    AboutToMove,
    JustMoved,
}

impl Wait {
    pub fn row(self) -> usize {
        BIAS + 1 + self as usize
    }
}

/// The rows for the pieces that `seat` sees, when `seats` are playing. A network for two has
/// never met a third player's.
pub fn inputs(position: &Position, seat: Point, seats: &[Point]) -> impl Iterator<Item = usize> {
    let owners = if seats.len() == 2 { seats } else { &Point::ALL };
    owners.iter().flat_map(move |&owner| {
        let pieces = position.pieces(owner).into_iter();
        pieces.map(move |hole| first_input(seat, owner) + FEATURES.cell(seat, hole))
    })
}

#[inline(always)]
pub fn first_input(seat: Point, owner: Point) -> usize {
    (owner.index() + 6 - seat.index()) % 6 * CELLS
}

#[repr(align(64))]
pub struct Network {
    pub(super) rows: [Hidden; ROWS],
}

impl Network {
    /// From its weights, row by row.
    pub fn new(weights: &[i16]) -> Box<Self> {
        let mut network = Box::new(Self { rows: [[0; WIDTH]; ROWS] });
        network.rows.as_flattened_mut().iter_mut().zip(weights).for_each(|(it, new)| *it = *new);
        network
    }

    /// What to add to a seat's moves left, in `OUTPUT_ONE`. Each unit is clipped to between 0 and 1, and squared.
    #[inline(always)]
    pub fn output(&self, hidden: &Hidden, wait: Wait) -> i32 {
        let mut sum = 0_i32;
        for (unit, weight) in hidden.iter().zip(&self.rows[wait.row()]) {
            let unit = (*unit).clamp(0, ONE as i16);
            sum = sum.wrapping_add(i32::from(unit.wrapping_mul(*weight)) * i32::from(unit));
        }
        sum
    }
}
