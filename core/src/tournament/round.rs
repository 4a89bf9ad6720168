//! A round and its tables. Entrants are named by their index.

use serde::{Deserialize, Serialize};

use crate::game::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Round {
    pub tables: Vec<Table>,
    pub byes: Vec<usize>,
    /// How many go on from each table of a cup: one from the final, and none in a series.
    pub quota: usize,
    /// It is stored, so that a change of the rule changes no result.
    #[serde(skip_serializing_if = "is_zero")]
    pub(super) half_points_for_a_bye: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Table {
    /// In order of play, without those who left before the game began.
    pub entrants: Vec<usize>,
    pub game: Option<GameId>,
    /// For each of `entrants`, once the table is decided. A void table has none.
    pub places: Option<Vec<u32>>,
    /// How many left before the game began.
    pub(super) absent: usize,
    /// Once a cup's table is decided: its entrants with all ties broken, the best first.
    pub(super) ranking: Vec<usize>,
    /// Kept, so that leaving later does not bring back somebody who was told that they are out.
    pub(super) going_on: Vec<usize>,
    /// Those who made no move in a game where nobody else was heard to give up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) silent: Vec<usize>,
    /// In a match, the winner of each game so far. `game` is then the latest, or none between two.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub winners: Vec<usize>,
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatResult {
    pub place: u32,
    pub gave_up: bool,
    pub was_dropped: bool,
    pub has_moved: bool,
    pub steps_left: u32,
}

impl Round {
    pub(super) fn is_decided(&self) -> bool {
        self.tables.iter().all(|table| table.places.is_some())
    }

    pub(super) fn has(&self, entrant: usize) -> bool {
        self.byes.contains(&entrant) || self.tables.iter().any(|it| it.entrants.contains(&entrant))
    }

    pub fn is_final(&self) -> bool {
        self.quota > 0 && self.tables.len() == 1 && self.byes.is_empty()
    }

    /// Those who are through to a cup's next round so far.
    pub(super) fn going_on(&self) -> impl Iterator<Item = usize> {
        let byes = self.byes.iter().filter(|_| self.quota > 0);
        self.tables.iter().flat_map(|table| &table.going_on).chain(byes).copied()
    }
}

impl Table {
    pub(super) fn of(entrants: Vec<usize>) -> Self {
        Self { entrants, ..Self::default() }
    }

    pub(super) fn has_had_a_game(&self) -> bool {
        self.game.is_some() || !self.winners.is_empty()
    }

    /// Decided without a game, since too few were left for one.
    pub fn is_walkover(&self) -> bool {
        !self.has_had_a_game() && self.places.is_some()
    }

    /// In a match, only those stay silent who were so in every game.
    pub(super) fn note_silence(&mut self, seats: &[SeatResult]) {
        let is_heard = seats.iter().any(|seat| seat.gave_up && !seat.was_dropped);
        let silent = self
            .entrants
            .iter()
            .zip(seats)
            .filter(|(_, seat)| !seat.has_moved && !is_heard)
            .map(|it| *it.0);
        self.silent =
            silent.filter(|it| self.winners.is_empty() || self.silent.contains(it)).collect();
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.game.is_none() && self.places.is_none()
    }

    /// Each entrant with their place, or nothing until the table is decided.
    pub(super) fn results(&self) -> impl Iterator<Item = (usize, u32)> {
        self.entrants.iter().copied().zip(self.places.iter().flatten().copied())
    }
}
