//! Moving, giving up and being forgotten.

use super::record::{MAX_BYTES, MAX_MOVES};
use super::result::Skill;
use super::{Action, Cause, Denial, Entry, Event, Game, History, Notice, Phase, UserId, Version};
use crate::rules::{Hole, Point, Written};

/// Room in a record for its tags, with six long names, and for one more move.
const SPARE_BYTES: usize = 4096;

impl Game {
    /// The seat of somebody whose turn it is.
    pub fn seat_on_turn(&self, user: UserId) -> Result<Point, Denial> {
        let seat = self.seat_of(user)?;
        match self.turn() {
            Some(turn) if turn != seat => Err(Denial::NotYourTurn(turn)),
            _ => Ok(seat),
        }
    }

    pub(super) fn play_typed(&mut self, user: UserId, text: &str) -> Result<(), Denial> {
        self.seat_on_turn(user)?;
        self.table.has_picker = false;
        let chosen = self.live_race()?.resolve(&Written::parse(text, self.variant().board)?)?;
        self.record(Event::Played(Entry::Move(chosen)))
    }

    pub(super) fn play_between(
        &mut self,
        user: UserId,
        from: Hole,
        to: Hole,
    ) -> Result<(), Denial> {
        self.seat_on_turn(user)?;
        let board = self.variant().board.holes();
        // Only a forged button names a hole of the other board.
        if !(board.contains(from) && board.contains(to)) {
            return Err(Denial::Outdated);
        }
        self.record(Event::Played(Entry::Move(self.live_race()?.move_between(from, to)?)))
    }

    pub(super) fn resign(&mut self, user: UserId) -> Result<(), Denial> {
        self.record(Event::Played(Entry::Resign(self.seat_of(user)?)))
    }

    /// People repeat their latest move when no answer came.
    pub(super) fn check_repeat(&self, user: UserId, action: &Action) -> Result<(), Denial> {
        let repeated = || {
            let ends = match action {
                Action::Move(from, to) => (*from, *to),
                Action::Type(text) => {
                    let written = Written::parse(text, self.variant().board).ok()?;
                    (*written.holes().first()?, *written.holes().last()?)
                }
                _ => return None,
            };
            let last = self.history()?.last_move_of(self.table.player(user)?.point?)?;
            (ends == (last.from(), last.to())).then_some(last)
        };
        repeated().map_or(Ok(()), |made| Err(Denial::AlreadyMade(made.clone())))
    }

    /// Ends a game while its record can still be read back.
    pub(super) fn stop_if_too_long(&mut self, since: Version) -> Result<Option<Notice>, Denial> {
        if self.phase != Phase::Playing || !self.history().is_some_and(History::fills_a_record) {
            return Ok(None);
        }
        self.record(Event::Played(Entry::Stop))?;
        Ok(Some(Notice::caused(since, Cause::TooLong)))
    }

    /// Leaves the lobby or gives up, if the person is still taking part, and removes the id and the
    /// name. The seat, its moves and its place remain.
    pub(super) fn forget(&mut self, user: UserId, skill: Option<Skill>) -> Result<(), Denial> {
        let is_yet_to_be_rated = self.phase == Phase::Playing;
        self.table.opener.take_if(|opener| *opener == user);
        match self.phase {
            Phase::Lobby if self.table.player(user).is_some() => self.leave(user, user)?,
            _ if self.seat_of(user).is_ok() => self.resign(user)?,
            _ => {}
        }
        if let Some(player) = self.table.player_mut(user) {
            player.set_owner(None);
            player.skill = skill.filter(|_| is_yet_to_be_rated);
        }
        Ok(())
    }
}

impl History {
    /// Whether its record has room for the word that stops it, and no more.
    pub(super) fn fills_a_record(&self) -> bool {
        // A hole and its separator take four bytes at most, and `resign:NW` less than three holes.
        let holes = |entry: &Entry| entry.as_move().map_or(3, |played| played.path().len());
        let bytes = 4 * self.entries().iter().map(holes).sum::<usize>();
        self.entries().len() + 1 >= MAX_MOVES || bytes + SPARE_BYTES >= MAX_BYTES
    }
}
