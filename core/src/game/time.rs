//! The two clocks. They drift apart whenever the bot is down, so each has a type of its own.

use std::fmt;
use std::ops::{Add, Sub};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

macro_rules! seconds {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl Add<i64> for $name {
            type Output = Self;

            fn add(self, seconds: i64) -> Self {
                Self(self.0 + seconds)
            }
        }

        impl Sub for $name {
            type Output = i64;

            fn sub(self, earlier: Self) -> i64 {
                self.0 - earlier.0
            }
        }
    };
}

seconds!(
    /// Game time: seconds on a clock that runs only while players can move. Deadlines are in it.
    Time
);
seconds!(
    /// A date and a time of day, in seconds since 1970.
    WallTime
);

impl Time {
    pub const MINUTE: i64 = 60;
    pub const HOUR: i64 = 60 * Self::MINUTE;
    pub const DAY: i64 = 24 * Self::HOUR;
}

impl WallTime {
    pub fn now() -> Self {
        Self(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64))
    }
}

impl fmt::Display for WallTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One moment by both clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub game: Time,
    pub wall: WallTime,
}

impl Moment {
    /// When game time gets to `time`, if it runs on from this moment.
    pub fn wall_at(self, time: Time) -> WallTime {
        self.wall + (time - self.game)
    }
}
