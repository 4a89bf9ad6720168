//! The house rule of long jumps: over a piece anywhere on the line, to as far behind it.

use super::hole::{DIRECTIONS, SHIFTS};
use super::{Hole, Holes};

/// One bit for each place on each of the 17 lines in the first three directions.
type Lines = [[u32; 17]; 3];

/// By direction: the hole's line, and its place on it.
#[inline]
const fn on_lines(hole: Hole) -> [(usize, u32); 3] {
    let (x, y) = hole.coordinates();
    let (along, up) = ((x + 8) as u32, (y + 8) as u32);
    [(up as usize, along), ((x - y + 8) as usize, along), (along as usize, up)]
}

/// The places that are holes of the larger board. Those of a line lie side by side.
static ON_BOARD: Lines = {
    let mut lines = [[0; 17]; 3];
    let mut pair = 0;
    while pair < Hole::CELLS * 3 {
        if let Some((hole, ..)) = Hole::in_cell(pair / 3) {
            let (line, place) = on_lines(hole)[pair % 3];
            lines[pair % 3][line] |= 1 << place;
        }
        pair += 1;
    }
    lines
};

/// Every jump, long or short, that is open in one position.
pub(super) struct LongJumps {
    occupied: Lines,
    empty: Holes,
}

impl LongJumps {
    #[inline(never)]
    pub fn new(occupied: Holes, empty: Holes) -> Self {
        let mut lines = [[0; 17]; 3];
        for hole in occupied {
            for (lines, (line, place)) in lines.iter_mut().zip(on_lines(hole)) {
                lines[line] |= 1 << place;
            }
        }
        Self { occupied: lines, empty }
    }

    /// Where the piece on `start` can end a chain. A long jump too stays in its lattice.
    #[inline(never)]
    pub fn landings(&self, start: Hole) -> Holes {
        let (lattice, lifted) = (start.lattice(), on_lines(start));
        let (mut reached, mut open) = (0, start.bit());
        while open != 0 {
            let bit = open.trailing_zeros();
            open &= open - 1;
            let places = on_lines(Hole::from_index((64 * lattice as u32 + bit) as u8));
            let mut next = 0;
            for (direction, (line, place)) in places.into_iter().enumerate() {
                let (own_line, own_place) = lifted[direction];
                let pieces =
                    self.occupied[direction][line] & !(u32::from(own_line == line) << own_place);
                let free = ON_BOARD[direction][line] & !pieces;

                let ahead = (pieces >> place >> 1 | 1 << 8).trailing_zeros() + 1;
                let room = (free >> place >> ahead >> 1).trailing_ones();
                next |= u64::from(room >= ahead).rotate_left(bit + ahead * SHIFTS[direction]);

                let behind = (pieces << (31 - place) << 1 | 1 << 23).leading_zeros() + 1;
                let room = (free << (31 - place) << behind << 1).leading_ones();
                next |= (u64::from(room >= behind) << bit).rotate_right(behind * SHIFTS[direction]);
            }
            next &= self.empty.0[lattice] & !reached;
            (reached, open) = (reached | next, open | next);
        }
        Holes::in_lattice(lattice, reached)
    }
}

impl Hole {
    /// The holes in each direction, as far as the larger board goes.
    pub(super) fn rays(self) -> impl Iterator<Item = impl Iterator<Item = Self> + Clone> {
        let (x, y) = self.coordinates();
        DIRECTIONS
            .into_iter()
            .map(move |(dx, dy)| (1..).map_while(move |far| Self::at(x + far * dx, y + far * dy)))
    }

    /// The holes that a straight jump to `landing` passes, if it has one of them in its middle.
    pub(super) fn passed(self, landing: Self) -> Option<Vec<Self>> {
        let count = (self.distance(landing) as usize).checked_sub(1).filter(|it| it % 2 == 1)?;
        let ray = self.rays().find(|ray| ray.clone().nth(count) == Some(landing))?;
        Some(ray.take(count).collect())
    }
}
