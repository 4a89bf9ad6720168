//! What is agreed before a game: the board, the number of pieces and the house rules.

use super::{Hole, Holes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Board {
    /// The 121 holes that people own.
    #[default]
    Star,
    /// 127 holes: one more in each notch between two points.
    Notched,
}

const BOARDS: [Holes; 2] = {
    let (mut star, mut notched) = (Holes::NONE, Holes::NONE);
    let mut cell = 0;
    while cell < Hole::CELLS {
        if let Some((hole, x, y)) = Hole::in_cell(cell) {
            notched = notched.with(hole);
            if Hole::in_star(x, y) {
                star = star.with(hole);
            }
        }
        cell += 1;
    }
    [star, notched]
};

impl Board {
    pub fn with_holes(count: u32) -> Option<Self> {
        [Self::Star, Self::Notched].into_iter().find(|board| board.count() == count)
    }

    pub fn holes(self) -> Holes {
        BOARDS[self as usize]
    }

    pub fn count(self) -> u32 {
        self.holes().count_holes()
    }
}

/// How many pieces each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    Ten,
    Fifteen,
}

impl Pieces {
    pub fn with_count(count: u32) -> Option<Self> {
        [Self::Ten, Self::Fifteen].into_iter().find(|pieces| pieces.count() == count)
    }

    pub const fn usual_for(players: usize) -> Self {
        if players <= 3 { Self::Fifteen } else { Self::Ten }
    }

    pub const fn count(self) -> u32 {
        match self {
            Self::Ten => 10,
            Self::Fifteen => 15,
        }
    }

    /// The steps from each hole of a full goal to its tip, added up.
    pub(super) const fn full_goal_steps(self) -> u32 {
        match self {
            Self::Ten => 20,
            Self::Fifteen => 40,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HouseRules {
    pub forced_jumps: bool,
    pub leave_goal: bool,
    pub foreign_limit: Option<u32>,
    pub long_jumps: bool,
}

/// A version of the rules. A game is replayed by the one that it began with, so a mend that
/// changes what is legal, or how a game ends, adds an edition and applies only from that one on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edition(u32);

impl Edition {
    pub const LATEST: Self = Self(1);

    /// `None` for one that only a later release knows.
    pub fn numbered(number: u32) -> Option<Self> {
        (1..=Self::LATEST.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub edition: Edition,
    pub board: Board,
    pub pieces: Pieces,
    pub house: HouseRules,
    /// Whether the others go on when the first player has finished.
    pub play_on: bool,
}
