//! The six points of the star. A point is also a seat, and a colour.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Hole, Holes, Pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Point {
    S,
    SW,
    NW,
    N,
    NE,
    SE,
}

/// By point, then for 10 and 15 pieces.
static TRIANGLES: [[Holes; 2]; 6] = {
    let mut table = [[Holes::NONE; 2]; 6];
    let mut pair = 0;
    while pair < Hole::CELLS * 6 {
        let point = pair % 6;
        if let Some((hole, x, y)) = Hole::in_cell(pair / 6) {
            let rows_out = [-y, -x, y - x, y, x, x - y][point];
            if Hole::in_star(x, y) && rows_out >= 5 {
                table[point][0] = table[point][0].with(hole);
            }
            // The fifth row ends where the middle hexagon does.
            let in_hexagon = x.abs() <= 4 && y.abs() <= 4 && (x - y).abs() <= 4;
            if Hole::in_star(x, y) && (rows_out >= 5 || (rows_out == 4 && in_hexagon)) {
                table[point][1] = table[point][1].with(hole);
            }
        }
        pair += 1;
    }
    table
};

const TIPS: [Hole; 6] = {
    const fn tip(x: i8, y: i8) -> Hole {
        Hole::at(x, y).expect("checked when compiled")
    }
    [tip(-4, -8), tip(-8, -4), tip(-4, 4), tip(4, 8), tip(8, 4), tip(4, -4)]
};

/// By point and hole.
static STEPS_LEFT: [[u8; 256]; 6] = {
    let mut table = [[0; 256]; 6];
    let mut pair = 0;
    while pair < 256 * 6 {
        let (hole, tip) = (Hole::from_index((pair / 6) as u8), TIPS[(pair + 3) % 6]);
        table[pair % 6][hole.index()] = hole.distance(tip) as u8;
        pair += 1;
    }
    table
};

impl Point {
    /// Clockwise from the bottom.
    pub const ALL: [Self; 6] = [Self::S, Self::SW, Self::NW, Self::N, Self::NE, Self::SE];

    /// The point with this compass name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|point| point.name().eq_ignore_ascii_case(name))
    }

    pub const fn name(self) -> &'static str {
        ["S", "SW", "NW", "N", "NE", "SE"][self.index()]
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    #[must_use]
    pub const fn clockwise(self, steps: usize) -> Self {
        Self::ALL[(self.index() + steps) % 6]
    }

    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise(3)
    }

    pub fn is_next_to(self, other: Self) -> bool {
        self.clockwise(1) == other || other.clockwise(1) == self
    }

    pub const fn tip(self) -> Hole {
        TIPS[self.index()]
    }

    /// Where this seat's pieces start.
    pub fn home(self, pieces: Pieces) -> Holes {
        TRIANGLES[self.index()][pieces as usize]
    }

    pub fn goal(self, pieces: Pieces) -> Holes {
        self.opposite().home(pieces)
    }

    /// How many steps nearer the tip of this seat's goal a move between two holes comes.
    #[inline]
    pub fn gain(self, from: Hole, to: Hole) -> i32 {
        self.steps_left(from) as i32 - self.steps_left(to) as i32
    }

    /// Steps from `hole` to the tip of this seat's goal.
    #[inline]
    pub fn steps_left(self, hole: Hole) -> u32 {
        STEPS_LEFT[self.index()][hole.index()].into()
    }
}

impl Hole {
    /// The coordinates on a board that is turned so that `point` is at the bottom.
    pub fn seen_from(self, point: Point) -> (i8, i8) {
        (0..point.index()).fold(self.coordinates(), |(x, y), _| (x - y, x))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One value for each point, indexed by the point.
pub type ByPoint<T> = [T; 6];

impl<T> Index<Point> for ByPoint<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self[point.index()]
    }
}

impl<T> IndexMut<Point> for ByPoint<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self[point.index()]
    }
}
