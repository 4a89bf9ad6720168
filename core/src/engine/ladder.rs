//! How each rung plays. `docs/computer.md` has the matches that the figures were set by.

use super::beginner::BeginnerModel;
use super::weights::MOVE;
use crate::game::Rung;

#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// How it chooses a move at a glance.
    pub model: BeginnerModel,
    /// In per cent: how often it stops to think instead, as people now and then do.
    pub thinks: u8,
    /// How many positions it then looks at.
    pub positions: u64,
}

const fn without_search(notices: u8, follows: u8, insight: i32, blur: i32) -> Strength {
    let model = BeginnerModel { notices, follows, insight, blur: blur * MOVE / 100 };
    Strength { model, thinks: 0, positions: 0 }
}

const fn sometimes_thinks(thinks: u8, positions: u64) -> Strength {
    Strength { thinks, positions, ..without_search(100, 100, 100, 40) }
}

pub const fn thinks(positions: u64) -> Strength {
    sometimes_thinks(100, positions)
}

/// The blurs are in hundredths of a move.
const RUNGS: [Strength; Rung::TOP.number() as usize] = [
    without_search(33, 33, 0, 0),
    without_search(41, 40, 0, 0),
    without_search(50, 47, 0, 0),
    without_search(60, 55, 0, 0),
    without_search(73, 68, 0, 0),
    without_search(80, 75, 20, 0),
    without_search(80, 75, 42, 25),
    without_search(87, 82, 66, 55),
    without_search(100, 100, 100, 75),
    sometimes_thinks(6, 12),
    sometimes_thinks(42, 12),
    sometimes_thinks(72, 12),
    thinks(12),
    thinks(49),
    thinks(105),
    thinks(220),
    thinks(450),
    thinks(1_200),
    thinks(4_000),
    thinks(16_000),
    thinks(80_000),
    thinks(200_000),
    thinks(500_000),
];

impl From<Rung> for Strength {
    fn from(rung: Rung) -> Self {
        RUNGS[rung.number() as usize - 1]
    }
}
