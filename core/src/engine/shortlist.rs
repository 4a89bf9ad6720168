//! The few best moves of a position, with no allocation.

use super::evaluator::{Candidate, Evaluator};
use super::simd::vectorised;
use crate::rules::Point;

const ROOM: usize = 16;

/// The best first.
pub struct Shortlist {
    candidates: [Candidate; ROOM],
    length: usize,
}

impl Shortlist {
    /// At most `width` moves, which is from 1 to 16.
    pub fn new(evaluator: &Evaluator<'_>, seat: Point, rival: Option<Point>, width: usize) -> Self {
        vectorised(
            #[inline(always)]
            || Self::collect(evaluator, seat, rival, width),
        )
    }

    #[inline(always)]
    fn collect(evaluator: &Evaluator<'_>, seat: Point, rival: Option<Point>, width: usize) -> Self {
        let none = Candidate { from: seat.tip(), to: seat.tip(), worth: i32::MIN };
        let (mut candidates, last) = ([none; ROOM], width.clamp(1, ROOM) - 1);
        let mut length = 0;
        evaluator.each_candidate(seat, rival, |candidate| {
            if candidate.worth > candidates[last].worth {
                let mut slot = length.min(last);
                length = slot + 1;
                while slot > 0 && candidates[slot - 1].worth < candidate.worth {
                    candidates[slot] = candidates[slot - 1];
                    slot -= 1;
                }
                candidates[slot] = candidate;
            }
        });
        Self { candidates, length }
    }

    pub fn candidates(&mut self) -> &mut [Candidate] {
        &mut self.candidates[..self.length]
    }
}
