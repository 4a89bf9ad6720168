//! What the evaluation looks at, numbered so that each thing has one weight.
//!
//! Every seat sees the board with its own point at the bottom, and mirror images share a weight.

use std::array;
use std::sync::LazyLock;

use crate::rules::{Board, ByPoint, Hole, Pieces, Point};

/// The holes of the larger board, and one to spare.
pub const CELLS: usize = 128;
/// The values that `lag` can have.
pub const LAGS: usize = 17;
/// Other players' pieces count this near an own one.
const NEAR: u32 = 3;

pub static FEATURES: LazyLock<Features> = LazyLock::new(Features::new);

/// A weight's number. Number 0 is for what is ignored, and its weight is always 0.
pub type Id = u16;

pub struct Features {
    pub count: usize,
    /// By seat and hole.
    cells: ByPoint<[u8; 256]>,
    /// By the number of pieces, seat and hole.
    pub lags: [ByPoint<[u8; 256]>; 2],
    /// By cell: an own piece there. This knows distance and the middle line.
    pub piece: [Id; CELLS],
    /// By two cells: own pieces on both. This knows ladders, and how a group holds together.
    pub pair: Vec<[Id; CELLS]>,
    /// By the cell of another's piece and then that of an own one: bridges and obstacles.
    pub meeting: Vec<[Id; CELLS]>,
    /// By `lag`: the straggler.
    pub hindmost: [Id; LAGS],
}

/// Steps to the goal's tip, or 0 inside the goal.
pub fn lag(seat: Point, hole: Hole, pieces: Pieces) -> u8 {
    if seat.goal(pieces).contains(hole) { 0 } else { seat.steps_left(hole) as u8 }
}

impl Features {
    fn new() -> Self {
        let holes = Board::Notched.holes().in_reading_order();
        let mut upright = [0; 256];
        holes.iter().zip(0..).for_each(|(hole, cell)| upright[hole.index()] = cell);
        let cell_at = |(x, y)| Hole::at(x, y).map_or(0, |hole| upright[hole.index()]);
        let mirrored = holes.iter().map(|hole| hole.coordinates());
        let mirror: Vec<usize> = mirrored.map(|(x, y)| cell_at((y - x, y)).into()).collect();

        let mut count = 0;
        let mut shared = |known: Id| {
            count += Id::from(known == 0);
            if known == 0 { count } else { known }
        };
        let hindmost = array::from_fn(|_| shared(0));
        let mut piece = [0; CELLS];
        let (mut pair, mut meeting) = (vec![[0; CELLS]; CELLS], vec![[0; CELLS]; CELLS]);
        for a in 0..holes.len() {
            piece[a] = shared(piece[mirror[a]]);
            for b in (0..holes.len()).filter(|&b| b != a) {
                pair[a][b] = shared(pair[a][b].max(pair[mirror[a]][mirror[b]]));
                pair[b][a] = pair[a][b];
                if holes[a].distance(holes[b]) <= NEAR {
                    meeting[a][b] = shared(meeting[mirror[a]][mirror[b]]);
                }
            }
        }
        let cells = Point::ALL.map(|seat| {
            let mut cells = [0; 256];
            holes.iter().for_each(|hole| cells[hole.index()] = cell_at(hole.seen_from(seat)));
            cells
        });
        let lags = [Pieces::Ten, Pieces::Fifteen].map(|pieces| {
            Point::ALL.map(|seat| {
                let mut lags = [0; 256];
                holes.iter().for_each(|&hole| lags[hole.index()] = lag(seat, hole, pieces));
                lags
            })
        });
        Self { count: usize::from(count) + 1, cells, lags, piece, pair, meeting, hindmost }
    }

    #[inline(always)]
    pub fn cell(&self, seat: Point, hole: Hole) -> usize {
        usize::from(self.cells[seat][hole.index()]) % CELLS
    }
}
