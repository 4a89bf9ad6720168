//! A position that keeps its own evaluation up to date, so that a move is judged without making it.

use super::features::{CELLS, FEATURES, Features};
use super::network::{self, BIAS, Hidden, Network, OUTPUT_ONE, WIDTH, Wait};
use super::simd::vectorised;
use super::weights::{FINISHED, MOVE, Row, Weights};
use crate::rules::{ByPoint, Hole, Holes, Point, Position, Seats};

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

#[derive(Clone, Copy)]
pub struct Evaluator<'w> {
    position: Position,
    weights: &'w Weights,
    network: Option<&'w Network>,
    features: &'static Features,
    /// By seat and hole.
    lags: &'static ByPoint<[u8; 256]>,
    /// The seats whose evaluation is kept.
    judged: Seats,
    sides: ByPoint<Side>,
    key: u64,
}

/// One seat's evaluation.
#[derive(Clone, Copy)]
#[repr(C)]
struct Side {
    /// By cell: what an own piece there would add to the sum, and what another's would.
    own: Row,
    foreign: Row,
    hidden: Hidden,
    /// Four bits for each lag: how many pieces have it.
    lags: u128,
    /// All but the straggler's term.
    sum: i32,
}

#[inline(always)]
fn mark(lag: u8) -> u128 {
    1 << (4 * lag)
}

#[inline(always)]
fn hindmost(lags: u128) -> usize {
    (lags | 1).ilog2() as usize / 4
}

#[inline(always)]
fn swap<const N: usize>(row: &mut [i16; N], out: &[i16; N], new: &[i16; N]) {
    *row = std::array::from_fn(|cell| row[cell].wrapping_add(new[cell].wrapping_sub(out[cell])));
}

/// What a piece adds to a position's key.
#[inline]
pub fn key_of(seat: Point, hole: Hole) -> u64 {
    let mixed = ((seat.index() << 8 | hole.index()) as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl<'w> Evaluator<'w> {
    pub fn new(position: Position, weights: &'w Weights, seats: &[Point]) -> Self {
        let (features, none) = (&*FEATURES, Row([0; CELLS]));
        let lags = &features.lags[position.variant().pieces as usize];
        let side = Side { own: weights.piece, foreign: none, hidden: [0; WIDTH], lags: 0, sum: 0 };
        let mut sides = [side; 6];
        for &seat in seats {
            let side = &mut sides[seat];
            for hole in position.occupied() - position.pieces(seat) {
                swap(&mut side.own.0, &none.0, &weights.meeting[features.cell(seat, hole)].0);
            }
            for hole in position.pieces(seat) {
                let cell = features.cell(seat, hole);
                side.sum += i32::from(side.own.0[cell]);
                side.lags += mark(lags[seat][hole.index()]);
                swap(&mut side.own.0, &none.0, &weights.pair[cell].0);
                swap(&mut side.foreign.0, &none.0, &weights.met[cell].0);
            }
            if let Some(network) = &weights.network {
                side.hidden = network.rows[BIAS];
                for input in network::inputs(&position, seat, seats) {
                    swap(&mut side.hidden, &[0; WIDTH], &network.rows[input]);
                }
            }
        }
        let (network, judged) = (weights.network.as_deref(), Seats::of(seats));
        Self { position, weights, network, features, lags, judged, sides, key: 0 }
    }

    /// The evaluator for a caller that never asks for a `correction`.
    pub fn without_network(self) -> Self {
        Self { network: None, ..self }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Tells apart the positions that this evaluator goes through.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The moves that the seat has left by the sum of weights, in their unit.
    #[inline(always)]
    pub fn cost(&self, seat: Point) -> i32 {
        let side = &self.sides[seat];
        side.sum + self.weights.hindmost[hindmost(side.lags)]
    }

    /// What the network adds to the seat's `cost`.
    pub fn correction(&self, seat: Point, wait: Wait) -> i32 {
        let Some(network) = self.network else { return 0 };
        vectorised(
            #[inline(always)]
            || network.output(&self.sides[seat].hidden, wait) / (OUTPUT_ONE / MOVE),
        )
    }

    /// The whole evaluation of a seat that has not finished.
    pub fn moves_left(&self, seat: Point, wait: Wait) -> i32 {
        (self.cost(seat) + self.correction(seat, wait)).max(MOVE)
    }

    /// How many moves `me`, who is to move, is ahead of the only other player before `worth` is
    /// added. The player on turn wins a tie.
    #[inline]
    pub fn lead(&self, me: Point, rival: Point) -> i32 {
        self.cost(rival) + self.correction(rival, Wait::JustMoved)
            - self.cost(me)
            - self.correction(me, Wait::AboutToMove)
            - MOVE / 2
    }

    /// What a piece of another's on `hole` adds to the seat's cost.
    #[inline(always)]
    pub fn hindrance(&self, seat: Point, hole: Hole) -> i32 {
        self.sides[seat].foreign.0[self.features.cell(seat, hole)].into()
    }

    /// Moves a piece. The same call with the ends swapped takes the move back.
    pub fn shift(&mut self, mover: Point, from: Hole, to: Hole) {
        vectorised(
            #[inline(always)]
            || {
                self.position.shift(mover, from, to);
                self.key ^= key_of(mover, from) ^ key_of(mover, to);
                for &seat in { self.judged }.as_slice() {
                    self.update(seat, mover, from, to);
                }
            },
        );
    }

    #[inline(always)]
    fn update(&mut self, seat: Point, mover: Point, from: Hole, to: Hole) {
        let (side, weights) = (&mut self.sides[seat], self.weights);
        let (old, new) = (self.features.cell(seat, from), self.features.cell(seat, to));
        if let Some(network) = self.network {
            let rows = &network.rows[network::first_input(seat, mover)..][..CELLS];
            swap(&mut side.hidden, &rows[old], &rows[new]);
        }
        if seat != mover {
            side.sum += i32::from(side.foreign.0[new]) - i32::from(side.foreign.0[old]);
            swap(&mut side.own.0, &weights.meeting[old].0, &weights.meeting[new].0);
            return;
        }
        let lags = &self.lags[seat];
        side.sum +=
            i32::from(side.own.0[new] - weights.pair[old].0[new]) - i32::from(side.own.0[old]);
        side.lags = side.lags - mark(lags[from.index()]) + mark(lags[to.index()]);
        swap(&mut side.own.0, &weights.pair[old].0, &weights.pair[new].0);
        if self.judged.as_slice().len() > 1 {
            swap(&mut side.foreign.0, &weights.met[old].0, &weights.met[new].0);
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
    #[inline(always)]
    pub fn each_candidate(
        &self,
        seat: Point,
        rival: Option<Point>,
        mut visit: impl FnMut(Candidate),
    ) {
        let (side, weights) = (&self.sides[seat], self.weights);
        let harm = |hole| rival.map_or(0, |rival| self.hindrance(rival, hole));
        let (reach, lags) = (self.position.reach(seat), &self.lags[seat]);
        let straggler = weights.hindmost[hindmost(side.lags)];
        for from in self.position.pieces(seat) {
            let old = self.features.cell(seat, from);
            let lifted = straggler + i32::from(side.own.0[old]) - harm(from);
            let others = hindmost(side.lags - mark(lags[from.index()]));
            let pair = &weights.pair[old];
            reach.each_of(
                from,
                #[inline(always)]
                |to| {
                    let new = self.features.cell(seat, to);
                    let straggler = weights.hindmost[others.max(lags[to.index()].into())];
                    let placed = straggler + i32::from(side.own.0[new] - pair.0[new]) - harm(to);
                    visit(Candidate { from, to, worth: lifted - placed });
                },
            );
        }
    }

    /// Every legal move, the best first.
    pub fn candidates(&self, seat: Point, rival: Option<Point>) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        self.each_candidate(seat, rival, |candidate| candidates.push(candidate));
        candidates.sort_by_key(|candidate| -candidate.worth);
        candidates
    }

    pub fn best_candidate(&self, seat: Point, rival: Option<Point>) -> Option<Candidate> {
        self.best_by(seat, rival, |candidate| candidate.worth)
    }

    #[inline(always)]
    pub fn best_by(
        &self,
        seat: Point,
        rival: Option<Point>,
        appeal: impl Fn(&Candidate) -> i32,
    ) -> Option<Candidate> {
        vectorised(
            #[inline(always)]
            || {
                let (mut most, mut best) = (i32::MIN, None);
                self.each_candidate(seat, rival, |candidate| {
                    if appeal(&candidate) > most {
                        (most, best) = (appeal(&candidate), Some(candidate));
                    }
                });
                best
            },
        )
    }
}
