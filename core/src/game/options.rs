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

/// Declares each option once: its field in `Options`, and its `Setting`.
macro_rules! options {
    ($($(#[$about:meta])* $field:ident: $setting:ident($type:ty) $(in_ids $id:literal)?,)+) => {
        /// `None` means that nobody chose, so the default holds.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Options {
            $($(#[$about])* pub $field: Option<$type>,)+
        }

        /// One option with a value. It is serialised for buttons' ids, so these names stay.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Setting {
            $($(#[serde(rename = $id)])? $setting($type),)+
        }

        impl Options {
            /// These options, with `defaults` for whatever was not chosen.
            #[must_use]
            pub fn or(self, defaults: Self) -> Self {
                Self { $($field: self.$field.or(defaults.$field),)+ }
            }

            #[must_use]
            pub fn with(self, setting: Setting) -> Self {
                match setting {
                    $(Setting::$setting(value) => Self { $field: Some(value), ..self },)+
                }
            }
        }
    };
}

options! {
    /// How many take part. One with several colours counts once.
    seats: Seats(u32),
    pieces: Pieces(Pieces),
    order: Order(Order),
    forced_jumps: ForcedJumps(bool),
    leave_goal: LeaveGoal(bool),
    /// 0 for none.
    foreign_limit: ForeignLimit(u32),
    long_jumps: LongJumps(bool),
    play_on: PlayOn(bool),
    #[serde(rename = "holes")]
    board: Board(Board) in_ids "holes",
    #[serde(rename = "seconds")]
    clock: Clock(TimeLimit),
    level: Level(Difficulty),
    rated: Rated(bool),
    /// For each participant.
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Colours(u32),
    /// Participants in each team.
    #[serde(skip_serializing_if = "Option::is_none")]
    team_size: TeamSize(u32),
}

impl Options {
    pub fn colours_each(&self) -> usize {
        self.colours.unwrap_or(1) as usize
    }

    pub fn has_teams(&self) -> bool {
        self.team_size > Some(1)
    }

    /// The colours in each side.
    pub fn side_size(&self) -> usize {
        self.colours_each().max(self.team_size.unwrap_or(1) as usize)
    }

    /// The numbers of participants that a game with these options can have.
    pub fn table_sizes(&self) -> &'static [u32] {
        match (self.colours_each(), self.side_size()) {
            (2, _) => &[2, 3],
            (3, _) => &[2],
            (_, 2) => &[4, 6],
            (_, 3) => &[6],
            _ if self.pieces == Some(Pieces::Fifteen) => &[2, 3],
            _ => &[2, 3, 4, 5, 6],
        }
    }

    /// The smallest table that seats so many.
    pub fn table_for(&self, participants: usize) -> Option<u32> {
        self.table_sizes().iter().copied().find(|&size| size as usize >= participants)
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
                foreign_limit: self.foreign_limit.filter(|&limit| limit > 0),
                long_jumps: self.long_jumps.unwrap_or(false),
            },
            play_on: self.play_on.unwrap_or(true),
        }
    }
}
