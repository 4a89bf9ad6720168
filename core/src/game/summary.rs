//! A game as a list shows it. It is read without the game's events, and cannot be acted on.

use serde::{Deserialize, Serialize};

use super::{Game, GameId, Location, Phase, Place, StopReason, Table, Time, UserId};
use crate::rules::{Point, Standing, Status};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub place: Place,
    pub location: Location,
    pub phase: Phase,
    pub table: Table,
    pub progress: Progress,
}

/// What a list needs of the position. It is stored with each change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// `None` unless the game is being played.
    pub turn: Option<Point>,
    /// The most moves that any player has made.
    pub length: usize,
    /// In their finishing order, if the game ended now.
    pub sides: Vec<SideProgress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SideProgress {
    pub colours: Vec<Point>,
    pub place: u32,
    /// `None` once it has finished or given up.
    pub steps_left: Option<u32>,
}

impl Game {
    pub fn progress(&self) -> Progress {
        let Some(history) = self.history() else { return Progress::default() };
        let race = history.race();
        let side = |row: Standing| SideProgress {
            colours: race.side_of(row.seat).collect(),
            place: row.place,
            steps_left: match row.status {
                Status::OnTheWay { remaining, .. } => Some(remaining),
                Status::Finished | Status::Resigned => None,
            },
        };
        let sides = race.side_standings().into_iter().map(side).collect();
        Progress { turn: self.turn(), length: history.length(), sides }
    }
}

impl Summary {
    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Lobby | Phase::Playing)
    }

    pub fn has_place(&self) -> bool {
        self.location.parent != Some(self.place.channel)
    }

    pub fn stop_reason(&self) -> Option<StopReason> {
        Some(self.table.clock.stop?.reason)
    }

    pub fn is_on_turn(&self, user: UserId) -> bool {
        let person = self.progress.turn.and_then(|turn| self.table.person_at(turn));
        person.is_some_and(|person| person.id == user)
    }

    pub fn deadline(&self) -> Time {
        self.table.deadline(self.progress.turn)
    }

    /// Whether it is a lobby that any new game may replace.
    pub fn is_idle_lobby(&self, now: Time) -> bool {
        self.phase == Phase::Lobby && self.table.clock.read(now) >= self.table.lobby_is_kept_until()
    }
}
