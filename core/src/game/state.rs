//! The whole state of one game, from its lobby to its end.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{
    Denial, Entry, Event, GameId, GameResult, History, Limited, Location, Logged, Occupant, Place,
    RungChange, Table, UserId, Version,
};
use crate::rules::{Aftermath, Point, Race};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Lobby,
    /// A lobby that never became a game. It is kept only until that has been told.
    Closed,
    Playing,
    /// Over, with a result.
    Finished,
    CalledOff,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    pub location: Location,
    /// What it meant for its people, once its end has been stored.
    pub results: Vec<GameResult>,
    /// How it moved its people's rungs, if its level was adaptive.
    pub rung_changes: Vec<RungChange>,
    /// How often each member of its lineup has won when just these have met. One with no win is left out.
    pub wins: BTreeMap<usize, u32>,
    pub(super) table: Table,
    pub(super) phase: Phase,
    /// `None` until the seats are settled.
    pub(super) history: Option<History>,
    pub(super) log: Vec<Logged>,
}

impl Game {
    pub(super) fn new(id: GameId, place: Place, table: Table) -> Self {
        Self {
            id,
            place,
            location: Location::default(),
            results: Vec::new(),
            rung_changes: Vec::new(),
            wins: BTreeMap::new(),
            table,
            phase: Phase::Lobby,
            history: None,
            log: Vec::new(),
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn hide_names(&mut self, is_hidden: impl Fn(UserId) -> bool) {
        self.table.hide_names(is_hidden);
    }

    pub fn is_in_tournament(&self) -> bool {
        self.table.tournament.is_some()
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

    /// The events that lead from the first of these versions to the one after the last.
    pub fn events_in(&self, changes: Range<Version>) -> &[Logged] {
        let end = self.log.len().min(changes.end.0 as usize);
        self.log.get(changes.start.0 as usize..end).unwrap_or_default()
    }

    /// Whether the first side came home by one of these changes.
    pub fn is_won_in(&self, changes: Range<Version>) -> bool {
        self.events_in(changes).iter().any(|line| line.aftermath.finished == Some(1))
    }

    /// The race, if it is being played now.
    pub fn live_race(&self) -> Result<&Race, Denial> {
        match (self.phase, self.race()) {
            (Phase::Playing, Some(race)) => Ok(race),
            (Phase::Lobby, _) => Err(Denial::NotStarted),
            _ => Err(Denial::Over),
        }
    }

    /// The colour that somebody who is still playing moves next.
    pub fn seat_of(&self, user: UserId) -> Result<Point, Denial> {
        let race = self.live_race()?;
        self.table.player(user).ok_or(Denial::NotSeated)?;
        let held =
            |seat| Some((seat, self.table.holder(seat).filter(|it| it.user() == Some(user))?));
        match race.playing_from_turn().into_iter().find_map(held) {
            None => Err(Denial::NoLongerPlaying),
            Some((seat, holder)) if holder.is_played_by_computer() => Err(Denial::Replaced(seat)),
            Some((seat, _)) => Ok(seat),
        }
    }

    /// The people who still have a colour to move, each by their own colour.
    pub fn people_playing(&self) -> Vec<Point> {
        let playing = self.live_race().into_iter().flat_map(Race::playing);
        let movers: Vec<Point> = playing.filter_map(|seat| self.table.voter_at(seat)).collect();
        self.table.people().filter_map(|it| it.point).filter(|it| movers.contains(it)).collect()
    }

    /// The people who have brought a colour to its goal, and have no other to move.
    pub fn people_finished(&self) -> Vec<Point> {
        let Some(race) = self.race() else { return Vec::new() };
        let (playing, mut people) = (self.people_playing(), Vec::new());
        let arrived = race.seats().iter().filter(|&&seat| race.position().has_finished(seat));
        for voter in
            race.finishers().iter().chain(arrived).filter_map(|&it| self.table.voter_at(it))
        {
            if !playing.contains(&voter) && !people.contains(&voter) {
                people.push(voter);
            }
        }
        people
    }

    /// Refuses one more of a kind of event that the game has had `most` times.
    pub(super) fn check_limit(
        &self,
        is_of_the_kind: impl Fn(&Event) -> bool,
        what: Limited,
        most: usize,
    ) -> Result<(), Denial> {
        let count = self.log.iter().filter(|line| is_of_the_kind(&line.event)).count();
        if count < most { Ok(()) } else { Err(Denial::TooMany(what, most)) }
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
            Event::Drop(seat) => aftermath = history.push(Entry::Resign(*seat))?,
            Event::TakeBack(seat) => *history = history.before_move_of(*seat).ok()?,
            Event::Leave { seat, heir } | Event::DropTo { seat, heir } => {
                self.table.at_mut(*seat)?.heir = Some(*heir);
            }
            Event::Replace(seat) => {
                self.table.note_help(*seat);
                if let Some(player) = self.table.at_mut(*seat) {
                    player.occupant = Occupant::Substitute(player.owner().cloned());
                }
            }
            Event::Reclaim(seat) => {
                if let Some(player) = self.table.at_mut(*seat) {
                    let owner = player.owner().cloned();
                    player.occupant = owner.map_or(Occupant::Forgotten, Occupant::Person);
                }
            }
            Event::CallOff => self.phase = Phase::CalledOff,
            Event::Relocate => {}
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
