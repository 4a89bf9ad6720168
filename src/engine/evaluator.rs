//! A position that keeps its own evaluation up to date, so that a move is judged without making it.

use std::array;

use super::features::{CELLS, FEATURES, Features, lag};
use super::weights::{FINISHED, Row, Weights};
use crate::rules::{Hole, Holes, Point, Position};

/// A move by its two ends, and what it is worth. More is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub from: Hole,
    pub to: Hole,
    pub worth: i32,
}

impl Candidate {
    pub fn finishes(&self) -> bool {
        self.worth > FINISHED / 2
    }

    pub fn ends(&self) -> (Hole, Hole) {
        (self.from, self.to)
    }
}

pub struct Evaluator<'w> {
    position: Position,
    weights: &'w Weights,
    features: &'static Features,
    /// Those whose evaluation is kept.
    seats: Vec<Point>,
    sides: [Side; 6],
    key: u64,
}

/// One seat's evaluation.
struct Side {
    /// All but the straggler's term.
    sum: i32,
    /// By cell: what an own piece there would add to the sum, and what another's would.
    own: Row,
    foreign: Row,
    /// By hole.
    lag: [u8; 256],
    /// Four bits for each lag: how many pieces have it.
    lags: u128,
}

impl Side {
    #[inline]
    fn mark(&self, hole: Hole) -> u128 {
        1 << (4 * self.lag[hole.index()])
    }
}

#[inline]
fn hindmost(lags: u128) -> usize {
    (lags | 1).ilog2() as usize / 4
}

#[inline]
fn swap(row: &mut Row, out: &Row, new: &Row) {
    for cell in 0..CELLS {
        row[cell] = row[cell].wrapping_add(new[cell].wrapping_sub(out[cell]));
    }
}

/// What a piece adds to a position's key.
#[inline]
pub fn key_of(seat: Point, hole: Hole) -> u64 {
    let mixed = ((seat.index() << 8 | hole.index()) as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl<'w> Evaluator<'w> {
    pub fn new(position: Position, weights: &'w Weights, seats: &[Point]) -> Self {
        let features = &*FEATURES;
        let side = |seat: Point| {
            let (own, foreign) = (weights.piece, [0; CELLS]);
            let mut side = Side { sum: 0, own, foreign, lag: [0; 256], lags: 0 };
            if !seats.contains(&seat) {
                return side;
            }
            for hole in position.variant().board.holes() {
                side.lag[hole.index()] = lag(seat, hole, position.variant().pieces);
            }
            for hole in position.occupied() - position.pieces(seat) {
                swap(&mut side.own, &foreign, &weights.meeting[features.cell(seat, hole)]);
            }
            for hole in position.pieces(seat) {
                let cell = features.cell(seat, hole);
                side.sum += i32::from(side.own[cell]);
                side.lags += side.mark(hole);
                swap(&mut side.own, &foreign, &weights.pair[cell]);
                swap(&mut side.foreign, &foreign, &weights.met[cell]);
            }
            side
        };
        let sides = array::from_fn(|index| side(Point::ALL[index]));
        Self { position, weights, features, seats: seats.to_vec(), sides, key: 0 }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Tells apart the positions that this evaluator goes through.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The moves that the seat has left, in the weights' unit.
    #[inline]
    pub fn cost(&self, seat: Point) -> i32 {
        let side = &self.sides[seat.index()];
        side.sum + self.weights.hindmost[hindmost(side.lags)]
    }

    /// Moves a piece. The same call with the ends swapped takes the move back.
    pub fn shift(&mut self, mover: Point, from: Hole, to: Hole) {
        self.position.shift(mover, from, to);
        self.key ^= key_of(mover, from) ^ key_of(mover, to);
        let weights = self.weights;
        for &seat in &self.seats {
            let side = &mut self.sides[seat.index()];
            let (old, new) = (self.features.cell(seat, from), self.features.cell(seat, to));
            if seat != mover {
                side.sum += i32::from(side.foreign[new]) - i32::from(side.foreign[old]);
                swap(&mut side.own, &weights.meeting[old], &weights.meeting[new]);
                continue;
            }
            side.sum +=
                i32::from(side.own[new] - weights.pair[old][new]) - i32::from(side.own[old]);
            side.lags = side.lags - side.mark(from) + side.mark(to);
            swap(&mut side.own, &weights.pair[old], &weights.pair[new]);
            if self.seats.len() > 1 {
                swap(&mut side.foreign, &weights.met[old], &weights.met[new]);
            }
        }
    }

    /// Moves the seat's pieces onto `holes`.
    pub fn arrange(&mut self, seat: Point, holes: Holes) {
        let now = self.position.pieces(seat);
        for (from, to) in (now - holes).into_iter().zip(holes - now) {
            self.shift(seat, from, to);
        }
    }

    /// Every legal move, worth what it takes off the seat's cost and adds to the rival's.
    #[inline]
    pub fn each_candidate(
        &self,
        seat: Point,
        rival: Option<Point>,
        mut visit: impl FnMut(Candidate),
    ) {
        let (side, weights) = (&self.sides[seat.index()], self.weights);
        let harm = |hole| {
            rival
                .map_or(0, |it| self.sides[it.index()].foreign[self.features.cell(it, hole)].into())
        };
        let reach = self.position.reach(seat);
        let straggler = weights.hindmost[hindmost(side.lags)];
        for from in self.position.pieces(seat) {
            let old = self.features.cell(seat, from);
            let lifted = straggler + i32::from(side.own[old]) - harm(from);
            let (pair, others) = (&weights.pair[old], hindmost(side.lags - side.mark(from)));
            reach.each_of(from, |to| {
                let new = self.features.cell(seat, to);
                let straggler = weights.hindmost[others.max(side.lag[to.index()].into())];
                let worth = lifted - straggler - i32::from(side.own[new] - pair[new]) + harm(to);
                visit(Candidate { from, to, worth });
            });
        }
    }

    /// Every legal move, the best first.
    pub fn candidates(&self, seat: Point, rival: Option<Point>) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        self.each_candidate(seat, rival, |candidate| candidates.push(candidate));
        candidates.sort_by_key(|candidate| -candidate.worth);
        candidates
    }

    #[inline]
    pub fn best_candidate(&self, seat: Point, rival: Option<Point>) -> Option<Candidate> {
        let mut best = Candidate { from: seat.tip(), to: seat.tip(), worth: i32::MIN };
        self.each_candidate(seat, rival, |candidate| {
            if candidate.worth > best.worth {
                best = candidate;
            }
        });
        (best.worth > i32::MIN).then_some(best)
    }
}
