//! What the host asked for when opening the lobby.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, HouseRules, Pieces, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Clockwise,
    Anticlockwise,
    Drawn,
}

/// `None` means that nobody chose, so the default holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub seats: Option<u32>,
    pub pieces: Option<u32>,
    pub order: Option<Order>,
    pub forced_jumps: Option<bool>,
    pub leave_goal: Option<bool>,
    pub foreign_limit: Option<u32>,
    pub play_on: Option<bool>,
    pub holes: Option<u32>,
}

impl Options {
    pub fn asked_pieces(&self) -> Option<Pieces> {
        self.pieces.and_then(Pieces::with_count)
    }

    pub fn variant(&self, pieces: Pieces) -> Variant {
        Variant {
            board: self.holes.and_then(Board::with_holes).unwrap_or_default(),
            pieces,
            house: HouseRules {
                forced_jumps: self.forced_jumps.unwrap_or(false),
                leave_goal: self.leave_goal.unwrap_or(false),
                foreign_limit: self.foreign_limit,
            },
            play_on: self.play_on.unwrap_or(true),
        }
    }
}
