//! One hole: its coordinates, its name and the jumps from it.

use std::fmt;

/// The six directions as (letter, row) steps, anticlockwise from the right.
pub(super) const DIRECTIONS: [(i8, i8); 6] = [(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)];

/// Bits between two rows of one lattice. Seven is the least that keeps the rows apart.
pub(super) const ROW_BITS: i8 = 7;

/// How far a short jump in each of the first three directions shifts a lattice's word.
pub(super) const SHIFTS: [u32; 3] = [1, ROW_BITS as u32 + 1, ROW_BITS as u32];

const LETTERS: &[u8; 17] = b"wxyzabcdefghijklm";

/// A hole of the star.
///
/// A jump moves two holes, so a piece can only ever jump within one of four lattices, given by
/// whether its letter and its row are even. Each lattice fits in 64 bits, and a hole's index is
/// `64 * lattice + bit`. That lets a few shifts follow all jumps at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hole(u8);

/// By index: letter and row counted from the middle hole, `e9`.
static COORDINATES: [(i8, i8); 256] = {
    let mut table = [(0, 0); 256];
    let mut cell = 0;
    while cell < Hole::CELLS {
        if let Some((hole, x, y)) = Hole::in_cell(cell) {
            table[hole.index()] = (x, y);
        }
        cell += 1;
    }
    table
};

impl Hole {
    /// The cells of the 17 × 17 grid around the star.
    pub(super) const CELLS: usize = 17 * 17;

    /// The hole in a grid cell, with its coordinates. Cells run as one reads: top row first.
    pub(super) const fn in_cell(cell: usize) -> Option<(Self, i8, i8)> {
        let (x, y) = ((cell % 17) as i8 - 8, 8 - (cell / 17) as i8);
        match Self::at(x, y) {
            Some(hole) => Some((hole, x, y)),
            None => None,
        }
    }

    /// The hole at these coordinates on the larger board.
    pub const fn at(x: i8, y: i8) -> Option<Self> {
        let notch = matches!((x, y), (-5 | 0, -5) | (-5 | 5, 0) | (0 | 5, 5));
        if !(Self::in_star(x, y) || notch) {
            return None;
        }
        let bit = (x >> 1) + ROW_BITS * (y >> 1) + 30;
        Some(Self(((x & 1) + 2 * (y & 1)) as u8 * 64 + bit as u8))
    }

    /// The star is two overlapping triangles.
    pub(super) const fn in_star(x: i8, y: i8) -> bool {
        let z = x as i16 - y as i16;
        (y >= -4 && x <= 4 && z >= -4) || (y <= 4 && x >= -4 && z <= 4)
    }

    /// The hole with this lower-case letter and row, on the larger board.
    pub(super) fn named(letter: char, row: u32) -> Option<Self> {
        let column = LETTERS.iter().position(|&known| char::from(known) == letter)?;
        let row = i8::try_from(row).ok()?;
        Self::at(column as i8 - 8, row - 9)
    }

    pub(super) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// A number below 256, for look-up tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn lattice(self) -> usize {
        self.index() / 64
    }

    pub(super) const fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }

    /// Letter and row, counted from the middle hole.
    pub const fn coordinates(self) -> (i8, i8) {
        COORDINATES[self.index()]
    }

    pub fn row(self) -> u32 {
        (self.coordinates().1 + 9) as u32
    }

    /// Single steps to `other` on an empty board.
    pub const fn distance(self, other: Self) -> u32 {
        let ((x, y), (other_x, other_y)) = (self.coordinates(), other.coordinates());
        let (dx, dy) = (x - other_x, y - other_y);
        (dx.abs() + dy.abs() + (dx - dy).abs()) as u32 / 2
    }

    /// Each short jump from here, as the hole passed over and the hole landed in.
    pub fn hops(self) -> impl Iterator<Item = (Self, Self)> {
        let (x, y) = self.coordinates();
        DIRECTIONS.into_iter().filter_map(move |(dx, dy)| {
            Some((Self::at(x + dx, y + dy)?, Self::at(x + 2 * dx, y + 2 * dy)?))
        })
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = LETTERS[(self.coordinates().0 + 8) as usize];
        write!(f, "{}{}", char::from(letter), self.row())
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
