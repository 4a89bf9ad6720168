//! Moving.

use super::record::{MAX_BYTES, MAX_MOVES};
use super::{
    Action, Cause, Denial, Entry, Event, Game, History, Notice, Phase, Time, UserId, Version,
};
use crate::rules::{Hole, Move, Point, Written};

/// Room in a record for its tags, with six long names, and for one more move.
const SPARE_BYTES: usize = 4096;

impl Game {
    /// The colour on turn, if this person moves it.
    pub fn seat_on_turn(&self, user: UserId) -> Result<Point, Denial> {
        let seat = self.seat_of(user)?;
        match self.turn() {
            Some(turn) if turn != seat => Err(Denial::NotYourTurn(turn)),
            _ => Ok(seat),
        }
    }

    /// The person who makes the next move, unless a computer does.
    pub fn person_on_turn(&self) -> Option<UserId> {
        Some(self.table.person_at(self.turn()?)?.id)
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
        let chosen = self.live_race()?.move_between(self.on_board(from)?, self.on_board(to)?)?;
        // A private picker has said why a plan was dropped, which a public one must not.
        if !self.has_picker() {
            self.table.party_mut(user).for_each(|player| player.plan.dropped = None);
        }
        self.record(Event::Played(Entry::Move(chosen)))
    }

    /// Only a forged button names a hole of the other board.
    pub(super) fn on_board(&self, hole: Hole) -> Result<Hole, Denial> {
        self.variant().board.holes().contains(hole).then_some(hole).ok_or(Denial::Outdated)
    }

    /// Notes the time, if the first event after `version` is the person's move. A later one was planned.
    pub(super) fn note_move_by(&mut self, user: UserId, version: Version, now: Time) {
        if self.begins_with_move_by(user, version)
            && let Some(player) = self.table.player_mut(user)
        {
            player.moved_at = Some(now);
        }
    }

    pub fn begins_with_move_by(&self, user: UserId, version: Version) -> bool {
        let first = self.since(version).first().map(|line| &line.event);
        matches!(first, Some(Event::Played(Entry::Move(played))) if self.is_held_by(played.seat(), user))
    }

    /// The latest move with any colour that the person moves.
    pub fn last_move_by(&self, user: UserId) -> Option<&Move> {
        self.history()?.moves().rfind(|played| self.is_held_by(played.seat(), user))
    }

    pub(super) fn is_held_by(&self, colour: Point, user: UserId) -> bool {
        self.table.holder(colour).is_some_and(|holder| holder.user() == Some(user))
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
            let (last, owner) = (self.last_move_by(user)?, self.race()?.position().owner(ends.0));
            let has_a_piece_there = owner.is_some_and(|owner| self.is_held_by(owner, user));
            (ends == (last.from(), last.to()) && !has_a_piece_there).then_some(last)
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
