//! The time of the player on turn.

use serde::{Deserialize, Serialize};

use super::Time;
use crate::rules::Point;

/// For this many seconds a move can be undone without asking.
const UNDO_WINDOW: i64 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Clock {
    /// When the turn began, moved on by the time that the clock has stood since.
    #[serde(rename = "since")]
    pub(super) turn_began: Time,
    #[serde(rename = "rung")]
    pub(super) last_alarm: Option<Alarm>,
    /// Who wants the player gone, once time is up.
    pub(super) votes: Vec<(Point, Verdict)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub since: Time,
    pub reason: StopReason,
}

/// Why a clock stands. Where two reasons hold, the later one in this list is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StopReason {
    /// The game's shard is down while others are up.
    Outage,
    /// A message about the turn has not got through.
    Untold,
    /// The game has been restored from a copy, and none of its people has acted since.
    Restored,
    /// The server has removed the bot.
    Removed,
    /// Its thread is locked. Only an event says so, while the reasons above are found again by the ticker.
    Locked,
    /// The game waits for its thread or its channel.
    NoPlace,
}

impl StopReason {
    /// Whether the player on turn could not move, even if they knew of the turn.
    pub(super) fn bars_moves(self) -> bool {
        self > Self::Restored
    }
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
    /// A computer takes the player's place.
    Replace,
}

/// When a person's latest move was made, and what the clock showed then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoWindow {
    moved_at: Time,
    used: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_alarm: Option<Alarm>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    votes: Vec<(Point, Verdict)>,
}

impl UndoWindow {
    pub(super) fn is_open(&self, now: Time) -> bool {
        now - self.moved_at <= UNDO_WINDOW
    }
}

impl Clock {
    /// The time by this clock, which is that of its stop while it stands.
    pub fn read(&self, now: Time) -> Time {
        self.stop.map_or(now, |stop| stop.since)
    }

    pub(super) fn stop(&mut self, reason: StopReason, now: Time) {
        let stop = self.stop.get_or_insert(Stop { since: now, reason });
        stop.reason = stop.reason.max(reason);
    }

    /// Returns the seconds for which it has stood.
    pub(super) fn start(&mut self, now: Time) -> i64 {
        let stood = now - self.read(now);
        (self.turn_began, self.stop) = (self.turn_began + stood, None);
        stood
    }

    pub(super) fn begin_turn(&mut self, now: Time) {
        *self = Self { turn_began: self.read(now), stop: self.stop, ..Self::default() };
    }

    /// Gives one more period, with no second reminder.
    pub(super) fn extend(&mut self, now: Time) {
        self.begin_turn(now);
        self.last_alarm = Some(Alarm::Reminder);
    }

    /// Closes any question of what to do about the player, who will also be reminded anew.
    pub(super) fn reset_alarms(&mut self) {
        self.last_alarm = None;
        self.votes.clear();
    }

    pub(super) fn undo_window(&self, counted_from: Time, now: Time) -> UndoWindow {
        let (used, votes) = (self.read(now) - counted_from, self.votes.clone());
        UndoWindow { moved_at: now, used, last_alarm: self.last_alarm, votes }
    }

    /// Goes back to the turn of a move that is undone. An undo without asking buys no time.
    pub(super) fn restore(&mut self, window: &UndoWindow, now: Time) {
        if window.is_open(now) {
            self.turn_began = self.read(now) + -(window.used + (now - window.moved_at));
            (self.last_alarm, self.votes) = (window.last_alarm, window.votes.clone());
        }
    }
}
