//! Chains of jumps: where they lead, and the shortest way there.

use std::array;
use std::collections::VecDeque;

use super::hole::{DIRECTIONS, ROW_BITS};
use super::{Hole, Holes};

/// How far a jump in each of the first three directions shifts a lattice's word.
const SHIFTS: [u32; 3] = [1, ROW_BITS as u32 + 1, ROW_BITS as u32];

/// Every jump that is open in one position.
///
/// A piece never jumps over a hole of its own lattice, so lifting it changes nothing here, and
/// one table serves all pieces.
pub(super) struct Jumps {
    /// By lattice and direction: the holes that have a piece next to them that way.
    bridges: [[u64; 3]; 4],
    empty: Holes,
}

impl Jumps {
    pub fn new(occupied: Holes, empty: Holes) -> Self {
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

    /// Where the piece on `start` can end a chain.
    #[inline]
    pub fn landings(&self, start: Hole) -> Holes {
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
        Holes(array::from_fn(|other| if other == lattice { reached } else { 0 }))
    }
}

/// The landings of a shortest chain from `start` to `end`, without `start`.
pub(super) fn shortest_chain(
    start: Hole,
    end: Hole,
    occupied: Holes,
    empty: Holes,
) -> Option<Vec<Hole>> {
    // Searching backwards leaves each hole pointing the way to the end.
    let mut onward = [None; 256];
    let mut queue = VecDeque::from([end]);
    let mut unseen = empty.with(start) - Holes::NONE.with(end);
    while onward[start.index()].is_none() {
        let hole = queue.pop_front()?;
        for (over, landing) in hole.hops() {
            if occupied.contains(over) && unseen.contains(landing) {
                unseen.toggle(landing);
                onward[landing.index()] = Some(hole);
                queue.push_back(landing);
            }
        }
    }
    Some(std::iter::successors(onward[start.index()], |hole| onward[hole.index()]).collect())
}
