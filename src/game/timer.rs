//! The time of the player on turn.

use serde::{Deserialize, Serialize};

use super::Time;
use crate::rules::Point;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timer {
    pub(super) since: Time,
    /// The latest that has gone off.
    pub(super) rung: Option<Alarm>,
    /// Who wants the player gone, once time is up.
    pub(super) votes: Vec<(Point, Verdict)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Alarm {
    Reminder,
    TimeUp,
}

/// What should become of a player whose time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Drop,
    /// By a computer.
    Replace,
}

/// A person's latest move, which can be undone without asking for a short while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub(super) at: Time,
    /// When that turn began.
    pub(super) turn_since: Time,
}

impl Slip {
    const SECONDS: i64 = 20;

    pub(super) fn is_fresh(self, now: Time) -> bool {
        now - self.at <= Self::SECONDS
    }
}

impl Timer {
    /// One more period, with no second reminder.
    pub(super) fn extended(now: Time) -> Self {
        Self { since: now, rung: Some(Alarm::Reminder), votes: Vec::new() }
    }
}
