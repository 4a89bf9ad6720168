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

    /// The name that it is stored by, and that the locale files know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// What `nivå` asks for. Stored as a level's name, or `adaptive`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// The rung that the people at the table have reached.
    Adaptive,
    #[serde(untagged)]
    Fixed(Level),
}

impl Difficulty {
    pub fn name(self) -> &'static str {
        match self {
            Self::Adaptive => "adaptive",
            Self::Fixed(level) => level.name(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Level::named(name).map(Self::Fixed).or((name == "adaptive").then_some(Self::Adaptive))
    }

    /// The adaptive level rises by itself, so it has none.
    pub fn next(self) -> Option<Self> {
        let Self::Fixed(level) = self else { return None };
        Level::ALL.into_iter().find(|&other| other > level).map(Self::Fixed)
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        Self::Fixed(level)
    }
}

/// The time for each move. Stored as seconds, with zero for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub enum TimeLimit {
    None,
    Seconds(i64),
}

impl From<i64> for TimeLimit {
    fn from(seconds: i64) -> Self {
        if seconds > 0 { Self::Seconds(seconds) } else { Self::None }
    }
}

impl From<TimeLimit> for i64 {
    fn from(limit: TimeLimit) -> Self {
        if let TimeLimit::Seconds(seconds) = limit { seconds } else { 0 }
    }
}

/// `None` means that nobody chose, so the default holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub seats: Option<u32>,
    pub pieces: Option<Pieces>,
    pub order: Option<Order>,
    pub forced_jumps: Option<bool>,
    pub leave_goal: Option<bool>,
    pub foreign_limit: Option<u32>,
    pub long_jumps: Option<bool>,
    pub play_on: Option<bool>,
    #[serde(rename = "holes")]
    pub board: Option<Board>,
    #[serde(rename = "seconds")]
    pub clock: Option<TimeLimit>,
    pub level: Option<Difficulty>,
    pub rated: Option<bool>,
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
            long_jumps: self.long_jumps.or(defaults.long_jumps),
            play_on: self.play_on.or(defaults.play_on),
            board: self.board.or(defaults.board),
            clock: self.clock.or(defaults.clock),
            level: self.level.or(defaults.level),
            rated: self.rated.or(defaults.rated),
        }
    }

    /// The options that ask for exactly this variant.
    pub fn of(variant: Variant) -> Self {
        Self {
            pieces: Some(variant.pieces),
            forced_jumps: Some(variant.house.forced_jumps),
            leave_goal: Some(variant.house.leave_goal),
            foreign_limit: variant.house.foreign_limit,
            long_jumps: Some(variant.house.long_jumps),
            play_on: Some(variant.play_on),
            board: Some(variant.board),
            ..Self::default()
        }
    }

    /// `None` if there is no clock.
    pub fn seconds_per_move(&self) -> Option<i64> {
        let TimeLimit::Seconds(seconds) = self.clock? else { return None };
        Some(seconds)
    }

    pub fn variant(&self, pieces: Pieces) -> Variant {
        Variant {
            edition: Edition::LATEST,
            board: self.board.unwrap_or_default(),
            pieces,
            house: HouseRules {
                forced_jumps: self.forced_jumps.unwrap_or(false),
                leave_goal: self.leave_goal.unwrap_or(false),
                foreign_limit: self.foreign_limit,
                long_jumps: self.long_jumps.unwrap_or(false),
            },
            play_on: self.play_on.unwrap_or(true),
        }
    }
}
