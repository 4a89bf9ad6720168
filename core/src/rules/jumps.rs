//! Chains of jumps: where they lead, and the shortest way there.

use std::array;
use std::collections::VecDeque;

use super::hole::{DIRECTIONS, ROW_BITS, SHIFTS};
use super::long_jumps::LongJumps;
use super::{Hole, Holes, HouseRules};

/// Every jump that is open in one position.
pub(super) enum Jumps {
    Short(ShortJumps),
    Long(LongJumps),
}

impl Jumps {
    #[inline(always)]
    pub fn new(occupied: Holes, empty: Holes, house: HouseRules) -> Self {
        if house.long_jumps {
            Self::Long(LongJumps::new(occupied, empty))
        } else {
            Self::Short(ShortJumps::new(occupied, empty))
        }
    }

    /// Where the piece on `start` can end a chain.
    #[inline(always)]
    pub fn landings(&self, start: Hole) -> Holes {
        match self {
            Self::Short(jumps) => jumps.landings(start),
            Self::Long(jumps) => jumps.landings(start),
        }
    }
}

/// The jumps over a neighbour.
///
/// A piece never jumps over a hole of its own lattice, so lifting it changes nothing here, and
/// one table serves all pieces.
pub(super) struct ShortJumps {
    /// By lattice and direction: the holes that have a piece next to them that way.
    bridges: [[u64; 3]; 4],
    empty: Holes,
}

impl ShortJumps {
    #[inline(always)]
    fn new(occupied: Holes, empty: Holes) -> Self {
        let bridges = array::from_fn(|lattice| {
            array::from_fn(|direction| {
                let (dx, dy) = DIRECTIONS[direction];
                let (x, y) = ((lattice & 1) as i8 + dx, (lattice >> 1) as i8 + dy);
                let neighbours = occupied.0[((x & 1) + 2 * (y & 1)) as usize];
                neighbours >> ((x >> 1) + ROW_BITS * (y >> 1))
            })
        });
        Self { bridges, empty }
    }

    #[inline(always)]
    fn landings(&self, start: Hole) -> Holes {
        let lattice = start.lattice();
        let (bridges, empty) = (self.bridges[lattice], self.empty.0[lattice]);
        let (mut reached, mut fresh) = (0, start.bit());
        while fresh != 0 {
            let mut next = 0;
            for (bridge, shift) in bridges.into_iter().zip(SHIFTS) {
                next |= (fresh & bridge) << shift | (fresh >> shift) & bridge;
            }
            fresh = next & empty & !reached;
            reached |= fresh;
        }
        Holes::in_lattice(lattice, reached)
    }
}

/// The plain reason why one hole cannot be reached from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The hole halfway is empty.
    NothingToJump(Hole),
    StepInChain,
    /// A long jump would pass this second piece.
    InTheWay(Hole),
    /// It would be a long jump over this piece, and the game has none.
    LongJumpsOff(Hole),
}

/// The board as one moving piece meets it: it has been lifted, so its own hole is empty.
pub(super) struct Course {
    pub occupied: Holes,
    pub empty: Holes,
    pub house: HouseRules,
}

impl Course {
    /// Where a single jump from `start` can land. Each such jump can be made backwards too.
    pub fn hops(&self, start: Hole) -> impl Iterator<Item = Hole> {
        let farthest = if self.house.long_jumps { usize::MAX } else { 1 };
        start.rays().filter_map(move |mut ray| {
            let gap = ray.by_ref().take(farthest).position(|it| self.occupied.contains(it))?;
            ray.take_while(|&hole| self.empty.contains(hole)).nth(gap)
        })
    }

    /// The landings of a shortest chain from `start` to `end`, without `start`.
    pub fn shortest_chain(&self, start: Hole, end: Hole) -> Option<Vec<Hole>> {
        // Searching backwards leaves each hole pointing the way to the end.
        let mut onward = [None; 256];
        let mut queue = VecDeque::from([end]);
        let mut seen = Holes::NONE.with(end);
        while onward[start.index()].is_none() {
            let hole = queue.pop_front()?;
            for landing in self.hops(hole) {
                if !seen.contains(landing) {
                    seen.toggle(landing);
                    onward[landing.index()] = Some(hole);
                    queue.push_back(landing);
                }
            }
        }
        Some(std::iter::successors(onward[start.index()], |hole| onward[hole.index()]).collect())
    }

    /// The plain reason why there is no jump between two holes, if there is one.
    pub fn obstacle(&self, from: Hole, to: Hole) -> Option<Obstacle> {
        if from.distance(to) == 1 {
            return Some(Obstacle::StepInChain);
        }
        let passed = from.passed(to)?;
        let middle = passed[passed.len() / 2];
        let blocker = passed.iter().find(|&&hole| hole != middle && !self.empty.contains(hole));
        match (self.occupied.contains(middle), blocker) {
            (true, None) if !self.house.long_jumps => Some(Obstacle::LongJumpsOff(middle)),
            _ if passed.len() > 1 && !self.house.long_jumps => None,
            (true, blocker) => blocker.copied().map(Obstacle::InTheWay),
            (false, _) => self.empty.contains(middle).then_some(Obstacle::NothingToJump(middle)),
        }
    }
}
