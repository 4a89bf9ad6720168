//! What the host asked for when opening the lobby.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Edition, HouseRules, Pieces, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Clockwise,
    Anticlockwise,
    Drawn,
}

/// How well a computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
    Master,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Master];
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
    /// For each move. Zero is no clock.
    pub seconds: Option<i64>,
    pub computers: Option<u32>,
    pub level: Option<Level>,
}

impl Options {
    /// These options, with `defaults` for whatever was not chosen.
    #[must_use]
    pub fn or(self, defaults: Self) -> Self {
        Self {
            seats: self.seats.or(defaults.seats),
            pieces: self.pieces.or(defaults.pieces),
            order: self.order.or(defaults.order),
            forced_jumps: self.forced_jumps.or(defaults.forced_jumps),
            leave_goal: self.leave_goal.or(defaults.leave_goal),
            foreign_limit: self.foreign_limit.or(defaults.foreign_limit),
            play_on: self.play_on.or(defaults.play_on),
            holes: self.holes.or(defaults.holes),
            seconds: self.seconds.or(defaults.seconds),
            computers: self.computers.or(defaults.computers),
            level: self.level.or(defaults.level),
        }
    }

    /// The options that ask for exactly this variant.
    pub fn of(variant: Variant) -> Self {
        Self {
            pieces: Some(variant.pieces.count()),
            forced_jumps: Some(variant.house.forced_jumps),
            leave_goal: Some(variant.house.leave_goal),
            foreign_limit: variant.house.foreign_limit,
            play_on: Some(variant.play_on),
            holes: Some(variant.board.count()),
            ..Self::default()
        }
    }

    /// The seconds for each move, if there is a clock.
    pub fn clock(&self) -> Option<i64> {
        self.seconds.filter(|&seconds| seconds > 0)
    }

    pub fn asked_pieces(&self) -> Option<Pieces> {
        self.pieces.and_then(Pieces::with_count)
    }

    pub fn variant(&self, pieces: Pieces) -> Variant {
        Variant {
            edition: Edition::LATEST,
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
