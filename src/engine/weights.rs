//! The evaluation's weights, laid out for speed. Their sum estimates the moves that a seat has left.

use std::array;
use std::sync::OnceLock;

use super::features::{CELLS, FEATURES, Id, LAGS};
use crate::rules::Pieces;

/// One move, in the weights' unit.
pub const MOVE: i32 = 512;
/// What having finished is worth: more than anything else.
pub const FINISHED: i32 = 1000 * MOVE;

pub type Row = [i16; CELLS];

pub struct Weights {
    pub(super) piece: Row,
    pub(super) pair: Box<[Row; CELLS]>,
    /// By the other's cell, then the own; and the other way round.
    pub(super) meeting: Box<[Row; CELLS]>,
    pub(super) met: Box<[Row; CELLS]>,
    pub(super) hindmost: [i32; LAGS],
}

/// Who is racing. A crowd offers more to jump over, so each has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Alone,
    Duel,
    Crowd,
}

/// Written by `cargo run --release --example fit`: the `fingerprint` as a `u64`, then an
/// `i16` for each feature, all little-endian.
const FITTED: [[&[u8]; 3]; 2] = [
    [
        include_bytes!("../../assets/weights/alone-10.bin"),
        include_bytes!("../../assets/weights/duel-10.bin"),
        include_bytes!("../../assets/weights/crowd-10.bin"),
    ],
    [
        include_bytes!("../../assets/weights/alone-15.bin"),
        include_bytes!("../../assets/weights/duel-15.bin"),
        include_bytes!("../../assets/weights/crowd-15.bin"),
    ],
];

/// The weights in a file, by feature.
pub fn values(file: &[u8]) -> Vec<i16> {
    let (weights, _) = file[size_of::<u64>()..].as_chunks();
    weights.iter().copied().map(i16::from_le_bytes).collect()
}

impl Weights {
    pub fn fitted(pieces: Pieces, company: Company) -> &'static Self {
        static READY: [[OnceLock<Weights>; 3]; 2] = [const { [const { OnceLock::new() }; 3] }; 2];
        READY[pieces as usize][company as usize].get_or_init(|| {
            let weights = values(FITTED[pieces as usize][company as usize]);
            Self::new(|id| weights[usize::from(id)])
        })
    }

    pub fn new(weight: impl Fn(Id) -> i16) -> Self {
        let table = |id: &dyn Fn(usize, usize) -> Id| {
            Box::new(array::from_fn(|a| array::from_fn(|b| weight(id(a, b)))))
        };
        let features = &*FEATURES;
        let mut hindmost = features.hindmost.map(|id| weight(id).into());
        hindmost[0] = -FINISHED;
        Self {
            piece: features.piece.map(&weight),
            pair: table(&|a, b| features.pair[a][b]),
            meeting: table(&|other, own| features.meeting[other][own]),
            met: table(&|own, other| features.meeting[other][own]),
            hindmost,
        }
    }
}
