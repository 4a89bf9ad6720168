//! The few best moves of a position, with no allocation.

use super::board::{Board, Step};
use crate::rules::Point;

const ROOM: usize = 16;

/// The best first.
pub struct Shortlist {
    steps: [Step; ROOM],
    length: usize,
}

impl Shortlist {
    /// At most `width` moves, which is from 1 to 16.
    #[inline]
    pub fn new(board: &Board<'_>, seat: Point, rival: Option<Point>, width: usize) -> Self {
        let none = Step { from: seat.tip(), to: seat.tip(), worth: i32::MIN };
        let (mut steps, last) = ([none; ROOM], width.clamp(1, ROOM) - 1);
        let mut length = 0;
        board.each_step(seat, rival, |step| {
            if step.worth > steps[last].worth {
                let mut slot = length.min(last);
                length = slot + 1;
                while slot > 0 && steps[slot - 1].worth < step.worth {
                    steps[slot] = steps[slot - 1];
                    slot -= 1;
                }
                steps[slot] = step;
            }
        });
        Self { steps, length }
    }

    pub fn steps(&mut self) -> &mut [Step] {
        &mut self.steps[..self.length]
    }
}
