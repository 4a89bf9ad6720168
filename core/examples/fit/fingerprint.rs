//! Ties a weight file to the features that it was fitted for.
//!
//! A weight is found by its number alone, so with other features the engine would run on, and
//! only play worse.

use kinaschack_core::engine::features::{FEATURES, lag};
use kinaschack_core::engine::network::{ROWS, WIDTH};
use kinaschack_core::engine::weights::MOVE;
use kinaschack_core::rules::{Board, Pieces, Point};

/// A hash of the weights' unit, and of which weight each piece, pair and straggler gets.
pub fn fingerprint() -> u64 {
    // FNV-1a, since the standard library's hash may change between releases.
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |value: u64| hash = (hash ^ value).wrapping_mul(0x100_0000_01b3);
    let (features, holes) = (&*FEATURES, Board::Notched.holes().in_reading_order());
    add(MOVE as u64);
    add(features.count as u64);
    for seat in Point::ALL {
        for &hole in &holes {
            let cell = features.cell(seat, hole);
            add(features.piece[cell].into());
            for pieces in [Pieces::Ten, Pieces::Fifteen] {
                add(features.hindmost[usize::from(lag(seat, hole, pieces))].into());
            }
            for other in holes.iter().map(|&other| features.cell(seat, other)) {
                add(features.pair[cell][other].into());
                add(features.meeting[other][cell].into());
            }
        }
    }
    hash
}

/// Whether a weight file was fitted for the features as they are now.
pub fn fits(file: &[u8]) -> bool {
    let sizes = [0, ROWS * WIDTH].map(|network| size_of::<i16>() * (FEATURES.count + network));
    file.strip_prefix(&fingerprint().to_le_bytes()).is_some_and(|it| sizes.contains(&it.len()))
}

/// A weight file for the features as they are now.
pub fn stamped(weights: impl IntoIterator<Item = i16>) -> Vec<u8> {
    let weights = weights.into_iter().flat_map(i16::to_le_bytes);
    fingerprint().to_le_bytes().into_iter().chain(weights).collect()
}
