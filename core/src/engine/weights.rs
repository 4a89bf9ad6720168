//! The evaluation's weights, laid out for speed. Their sum estimates the moves that a seat has left.

use std::array;
use std::sync::OnceLock;

use super::features::{CELLS, FEATURES, Id, LAGS};
use super::network::Network;
use crate::rules::{Point, Variant};

/// One move, in the weights' unit.
pub const MOVE: i32 = 512;
/// What having finished is worth: more than anything else.
pub const FINISHED: i32 = 1000 * MOVE;

/// By cell. Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; CELLS]);

pub struct Weights {
    pub(super) piece: Row,
    pub(super) pair: Box<[Row; CELLS]>,
    /// By the other's cell, then the own; and the other way round.
    pub(super) meeting: Box<[Row; CELLS]>,
    pub(super) met: Box<[Row; CELLS]>,
    pub(super) hindmost: [i32; LAGS],
    pub(super) network: Option<Box<Network>>,
}

/// Who is racing. A crowd offers more to jump over, so each has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Alone,
    Duel,
    Crowd,
}

impl TableKind {
    pub fn of(seats: &[Point]) -> Self {
        match seats.len() {
            0 | 1 => Self::Alone,
            2 => Self::Duel,
            _ => Self::Crowd,
        }
    }
}

/// The contents of a file in `assets/weights`, which `cargo run --release --example fit` writes:
/// the `fingerprint` as a `u64`, then an `i16` for each feature, then the network's rows if it
/// has one, all little-endian.
pub fn file(variant: Variant, kind: TableKind) -> &'static [u8] {
    macro_rules! files {
        ($($name:literal)*) => { [$(include_bytes!(concat!("../../assets/weights/", $name, ".bin"))),*] };
    }
    const FILES: [&[u8]; SETS] = files!(
        "alone-10" "duel-10" "crowd-10" "alone-15" "duel-15" "crowd-15"
        "alone-10-long" "duel-10-long" "crowd-10-long" "alone-15-long" "duel-15-long" "crowd-15-long"
    );
    FILES[set(variant, kind)]
}

const SETS: usize = 12;

fn set(variant: Variant, kind: TableKind) -> usize {
    6 * usize::from(variant.house.long_jumps) + 3 * variant.pieces as usize + kind as usize
}

/// The weights in a file.
pub fn values(file: &[u8]) -> Vec<i16> {
    let (weights, _) = file[size_of::<u64>()..].as_chunks();
    weights.iter().copied().map(i16::from_le_bytes).collect()
}

impl Weights {
    pub fn fitted(variant: Variant, kind: TableKind) -> &'static Self {
        static READY: [OnceLock<Weights>; SETS] = [const { OnceLock::new() }; SETS];
        READY[set(variant, kind)].get_or_init(|| Self::new(&values(file(variant, kind))))
    }

    /// From the weights of the features, and then those of a network or no more.
    pub fn new(values: &[i16]) -> Self {
        let (sum, network) = values.split_at(FEATURES.count);
        let weight = |id: Id| sum[usize::from(id)];
        let table = |id: &dyn Fn(usize, usize) -> Id| {
            Box::new(array::from_fn(|a| Row(array::from_fn(|b| weight(id(a, b))))))
        };
        let features = &*FEATURES;
        let mut hindmost = features.hindmost.map(|id| weight(id).into());
        hindmost[0] = -FINISHED;
        Self {
            network: (!network.is_empty()).then(|| Network::new(network)),
            piece: Row(features.piece.map(weight)),
            pair: table(&|a, b| features.pair[a][b]),
            meeting: table(&|other, own| features.meeting[other][own]),
            met: table(&|own, other| features.meeting[other][own]),
            hindmost,
        }
    }
}
