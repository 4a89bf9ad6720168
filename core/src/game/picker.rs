//! The board as the picker: one message that each tap edits, for as long as everybody is there.

use super::{Denial, Entry, Event, Game, Logged, Notice, Time, UserId, Version};

/// Whoever has acted within this time is taken to be there.
const PRESENT_FOR: i64 = 5 * Time::MINUTE;
/// After this long without a tap, the player on turn is called by a post.
const CALL_AFTER: i64 = 45;
/// Taps that come closer than this are stored as one, which saves most of their commits.
const TAPS_APART: i64 = 10;

impl Game {
    /// Whether the public board is the picker.
    pub fn has_picker(&self) -> bool {
        self.table.has_picker && self.live_race().is_ok()
    }

    /// Whether it is, and this person's taps belong on it.
    pub fn is_picker_of(&self, user: UserId) -> bool {
        let seat = if self.is_solo() { self.seat_of(user) } else { self.seat_on_turn(user) };
        self.has_picker() && seat.is_ok()
    }

    /// Whether several people or guests look at the same board.
    pub fn has_company(&self) -> bool {
        self.table.players.iter().filter(|player| player.owner().is_some()).count() > 1
    }

    pub(super) fn note_presence(&mut self, user: UserId, now: Time) {
        if let Some(player) = self.table.player_mut(user)
            && player.acted_at.is_none_or(|at| now - at >= TAPS_APART)
        {
            player.acted_at = Some(now);
        }
    }

    /// Among people it is the one on turn who begins it, if all the others are there.
    pub(super) fn use_picker(&mut self, user: UserId, now: Time) -> Result<(), Denial> {
        self.seat_of(user)?;
        let is_there = |own| {
            let player = self.table.at(own);
            player.is_some_and(|it| {
                it.user() == Some(user) || it.acted_at.is_some_and(|at| now - at <= PRESENT_FOR)
            })
        };
        let is_in_time = self.stop_reason().is_none() && self.overdue().is_none();
        let is_gathered = is_in_time && self.people_playing().into_iter().all(is_there);
        if self.is_solo() || (is_gathered && self.person_on_turn() == Some(user)) {
            self.table.has_picker = true;
        }
        Ok(())
    }

    /// Whether an edit is enough to tell of it. The rest is worth a message of its own.
    pub fn fits_in_picker(&self, line: &Logged) -> bool {
        match (line.aftermath.finished, &line.event) {
            (Some(1), _) => false,
            (None, Event::Played(Entry::Move(_)) | Event::TakeBack(_)) => true,
            _ => self.is_solo(),
        }
    }

    pub(super) fn leave_picker_for_news(&mut self, since: Version) {
        if !self.since(since).iter().all(|line| self.fits_in_picker(line)) {
            self.table.has_picker = false;
        }
    }

    /// When the player on turn is called, unless they tap before that.
    pub(super) fn call_at(&self) -> Option<Time> {
        if !self.has_picker() || self.is_solo() || self.stop_reason().is_some() {
            return None;
        }
        let began = self.table.clock.turn_began;
        let acted_at = self.table.player(self.person_on_turn()?)?.acted_at;
        Some(acted_at.map_or(began, |at| at.max(began)) + CALL_AFTER)
    }

    pub(super) fn call_if_due(&mut self, now: Time) -> Option<Notice> {
        self.call_at().filter(|&due| due <= now)?;
        self.table.has_picker = false;
        Some(Notice::Call)
    }
}
