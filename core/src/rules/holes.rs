//! A set of holes, as one word for each lattice.

use std::ops::{BitAnd, BitOr, BitXor, Sub};
use std::{array, fmt};

use super::Hole;
use super::hole::DIRECTIONS;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Holes(pub(super) [u64; 4]);

impl Holes {
    pub const NONE: Self = Self([0; 4]);

    #[must_use]
    pub const fn with(mut self, hole: Hole) -> Self {
        self.0[hole.lattice()] |= hole.bit();
        self
    }

    #[inline]
    pub(super) fn in_lattice(lattice: usize, word: u64) -> Self {
        Self(array::from_fn(|other| if other == lattice { word } else { 0 }))
    }

    pub const fn contains(&self, hole: Hole) -> bool {
        self.0[hole.lattice()] & hole.bit() != 0
    }

    pub fn toggle(&mut self, hole: Hole) {
        self.0[hole.lattice()] ^= hole.bit();
    }

    pub fn count_holes(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The holes as one reads the board: top row first, left to right.
    pub fn in_reading_order(self) -> Vec<Hole> {
        let mut holes: Vec<Hole> = self.into_iter().collect();
        holes.sort_by_key(|hole| {
            let (x, y) = hole.coordinates();
            (-y, x)
        });
        holes
    }
}

static NEIGHBOURS: [Holes; 256] = {
    let mut table = [Holes::NONE; 256];
    let mut pair = 0;
    while pair < Hole::CELLS * 6 {
        if let Some((hole, x, y)) = Hole::in_cell(pair / 6) {
            let (dx, dy) = DIRECTIONS[pair % 6];
            if let Some(next) = Hole::at(x + dx, y + dy) {
                table[hole.index()] = table[hole.index()].with(next);
            }
        }
        pair += 1;
    }
    table
};

impl Hole {
    /// The neighbours on the larger board.
    pub fn neighbours(self) -> Holes {
        NEIGHBOURS[self.index()]
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, $combine:expr) => {
        impl $trait for Holes {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let combine: fn(u64, u64) -> u64 = $combine;
                Self(array::from_fn(|lattice| combine(self.0[lattice], other.0[lattice])))
            }
        }
    };
}

word_by_word!(BitAnd, bitand, |a, b| a & b);
word_by_word!(BitOr, bitor, |a, b| a | b);
word_by_word!(BitXor, bitxor, |a, b| a ^ b);
word_by_word!(Sub, sub, |a, b| a & !b);

pub struct Iter {
    words: [u64; 4],
    lattice: usize,
}

impl Iterator for Iter {
    type Item = Hole;

    fn next(&mut self) -> Option<Hole> {
        loop {
            let word = self.words.get_mut(self.lattice)?;
            if *word != 0 {
                let bit = word.trailing_zeros();
                *word &= *word - 1;
                return Some(Hole::from_index((self.lattice as u32 * 64 + bit) as u8));
            }
            self.lattice += 1;
        }
    }
}

impl IntoIterator for Holes {
    type Item = Hole;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        Iter { words: self.0, lattice: 0 }
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.in_reading_order()).finish()
    }
}
