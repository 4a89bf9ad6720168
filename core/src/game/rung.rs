//! The ladder of the computer's strengths, and how the adaptive level follows a person on it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Level;

/// One of the computer's strengths, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub struct Rung(u8);

impl Rung {
    pub const LOWEST: Self = Self(1);
    pub const EASY: Self = Self(4);
    pub const MEDIUM: Self = Self(9);
    pub const HARD: Self = Self(17);
    /// The hint and the analysis search as this one does.
    pub const HINT: Self = Self(21);
    pub const TOP: Self = Self(23);

    pub fn numbered(number: u32) -> Option<Self> {
        Some(Self::from(i64::from(number))).filter(|rung| rung.number() == number)
    }

    pub const fn number(self) -> u32 {
        self.0 as u32
    }

    /// Whether a move takes long enough to hold up other channels.
    pub fn is_slow(self) -> bool {
        self.0 > Self::HARD.0 + 2
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::EASY,
            Level::Medium => Self::MEDIUM,
            Level::Hard => Self::HARD,
            Level::Master => Self::TOP,
        }
    }
}

/// The nearest rung.
impl From<i64> for Rung {
    fn from(number: i64) -> Self {
        Self(number.clamp(Self::LOWEST.into(), Self::TOP.into()) as u8)
    }
}

impl From<Rung> for i64 {
    fn from(rung: Rung) -> Self {
        rung.0.into()
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many rungs each of the first games moves a person. Every later one moves them one.
const FIRST_STEPS: [i64; 5] = [5, 5, 4, 3, 2];
/// Results count this far past the ladder's ends. Otherwise whoever belongs on the lowest rung
/// would be moved up after every win and never down, and lose most games.
const OVERHANG: i64 = 2;

/// Where one person stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderPosition {
    /// A rung's number, or a little past an end.
    pub height: i64,
    pub games: u32,
}

impl Default for LadderPosition {
    /// Most newcomers should win their first game.
    fn default() -> Self {
        Self { height: Rung::EASY.into(), games: 0 }
    }
}

impl LadderPosition {
    pub fn rung(self) -> Rung {
        self.height.into()
    }

    #[must_use]
    pub fn after(self, won: bool) -> Self {
        let step = FIRST_STEPS.get(self.games as usize).copied().unwrap_or(1);
        // The first long steps must not bury a person so deep that a win goes unnoticed.
        let overhang = if step == 1 { OVERHANG } else { 0 };
        let (low, high) = (i64::from(Rung::LOWEST) - overhang, i64::from(Rung::TOP) + overhang);
        let height = self.height.saturating_add(if won { step } else { -step }).clamp(low, high);
        Self { height, games: self.games.saturating_add(1) }
    }
}
