//! The whole state of one game, from its lobby to its end.

use super::{Denial, Event, GameId, History, Logged, Place, Table, UserId, Version};
use crate::rules::{Aftermath, Point, Race};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Lobby,
    /// A lobby that never became a game. It is not kept.
    Closed,
    Playing,
    /// Over, with a result.
    Finished,
    CalledOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    pub(super) table: Table,
    pub(super) phase: Phase,
    /// `None` until the seats are settled.
    pub(super) history: Option<History>,
    pub(super) log: Vec<Logged>,
}

impl Game {
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn note_files_barred(&mut self, barred: bool) {
        self.table.files_barred = barred;
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Lobby | Phase::Playing)
    }

    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    pub fn race(&self) -> Option<&Race> {
        self.history().map(History::race)
    }

    pub fn turn(&self) -> Option<Point> {
        self.live_race().ok()?.turn()
    }

    pub fn version(&self) -> Version {
        Version(self.log.len() as u32)
    }

    /// What has happened after `version`.
    pub fn since(&self, version: Version) -> &[Logged] {
        self.log.get(version.0 as usize..).unwrap_or_default()
    }

    /// The race, if it is being played now.
    pub fn live_race(&self) -> Result<&Race, Denial> {
        match (self.phase, self.race()) {
            (Phase::Playing, Some(race)) => Ok(race),
            (Phase::Lobby, _) => Err(Denial::NotStarted),
            _ => Err(Denial::Over),
        }
    }

    /// The seat of somebody who is still playing.
    pub fn seat_of(&self, user: UserId) -> Result<Point, Denial> {
        let race = self.live_race()?;
        let seat = self.table.player(user).and_then(|player| player.point);
        let seat = seat.ok_or(Denial::NotSeated)?;
        let is_own = self.table.person_at(seat).is_some();
        if is_own && race.position().is_playing(seat) {
            Ok(seat)
        } else {
            Err(Denial::NoLongerPlaying)
        }
    }

    /// The seats of the people who are still playing.
    pub fn people_playing(&self) -> Vec<Point> {
        self.table.users().filter_map(|user| self.seat_of(user).ok()).collect()
    }

    /// Lets a button act only on the position that it was shown with.
    pub fn check_version(&self, seen: Option<Version>) -> Result<(), Denial> {
        if seen.is_none_or(|seen| seen == self.version()) { Ok(()) } else { Err(Denial::Outdated) }
    }

    /// The one way in which the position and the phase of a started game change, in play and when
    /// it is read back. `None` if the event does not fit.
    pub(super) fn apply(&mut self, event: Event) -> Option<()> {
        let history = self.history.as_mut()?;
        let mut aftermath = Aftermath::default();
        match &event {
            Event::Start => self.phase = Phase::Playing,
            Event::Played(entry) => aftermath = history.push(entry.clone())?,
            Event::TakeBack(seat) => *history = history.before_move_of(*seat).ok()?,
            Event::Replace(_) => {}
            Event::CallOff => self.phase = Phase::CalledOff,
        }
        if self.phase == Phase::Playing && history.race().turn().is_none() {
            self.phase = Phase::Finished;
        }
        self.log.push(Logged { event, aftermath });
        Some(())
    }

    /// Adds an event that is happening now.
    pub(super) fn record(&mut self, event: Event) -> Result<(), Denial> {
        self.table.take_back = None;
        self.apply(event).ok_or(Denial::NoLongerPlaying)
    }
}
