//! A game that has been put back to an earlier state, from a copy of the database.
//!
//! Its people may have played on, or finished, and may never look again. So its clock stands until one of them acts.

use super::{Denial, Game, Notice, Phase, PlaceEvent, StopReason, Time, UserId};

impl Game {
    /// `restore` tells one restore from another, so that each is told once.
    pub(super) fn go_back(&mut self, restore: u32, now: Time) -> Result<Option<Notice>, Denial> {
        if !self.is_live() || self.table.restore == Some(restore) {
            return Ok(None);
        }
        self.table.restore = Some(restore);
        self.table.clock.begin_turn(now);
        self.table.active_at = self.table.clock.read(now);
        self.stand_if_restored(now)?;
        Ok(Some(Notice::GoneBack))
    }

    /// A lobby has no clock to stop.
    pub(super) fn stand_if_restored(&mut self, now: Time) -> Result<(), Denial> {
        if self.table.restore.is_some() && self.phase == Phase::Playing {
            self.follow_place(PlaceEvent::Barred(StopReason::Restored), now)?;
        }
        Ok(())
    }

    /// For somebody who has just acted.
    pub(super) fn go_on_after_restore(&mut self, user: UserId, now: Time) -> Result<(), Denial> {
        if self.table.player(user).is_some() && self.table.restore.take().is_some() {
            self.follow_place(PlaceEvent::Reopened(StopReason::Restored), now)?;
        }
        Ok(())
    }
}
