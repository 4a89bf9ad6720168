//! Who takes part: entering, leaving and being removed, and the start that seeds them.

use std::cmp::Reverse;

use super::{Denial, Entrant, Format, MAX_ENTRANTS, Notice, Phase, Tournament};
use crate::game::{Person, Time, UserId, WallTime};

/// How long an entry waits for its organiser.
const UNATTENDED_AFTER: i64 = 7 * Time::DAY;
/// After this, the entrants have gone, or the machine's clock is wrong.
const LATEST_START: i64 = 15 * Time::MINUTE;
const UNRATED: i64 = 1000;

impl Tournament {
    pub(super) fn is_organiser(&self, user: UserId) -> bool {
        self.organiser().is_some_and(|person| person.id == user)
    }

    /// A series takes them until half its rounds have begun.
    pub fn takes_latecomers(&self) -> bool {
        self.phase == Phase::Playing
            && self.terms.format != Format::Cup
            && 2 * self.rounds.len() < self.round_count()
    }

    pub(super) fn enter(&mut self, person: &Person, now: Time) -> Result<Notice, Denial> {
        let is_late = self.phase != Phase::Entry;
        if is_late && !self.takes_latecomers() {
            return Err(Denial::AlreadyStarted);
        }
        match self.index_of(person.id) {
            Some(entrant) if !self.entrants[entrant].has_left => {
                return Err(Denial::AlreadyEntered);
            }
            _ if self.is_closed_to(person.id) => return Err(Denial::Barred),
            _ if self.entrants.len() >= MAX_ENTRANTS => return Err(Denial::Full),
            _ => {}
        }
        let (index, mut entrant) =
            (self.entrants.len(), Entrant { person: Some(person.clone()), ..Entrant::default() });
        if is_late {
            (entrant.seed, entrant.lot, entrant.rounds_missed) =
                (index, index, Some(self.rounds.len()));
        }
        self.entrants.push(entrant);
        self.entry_changed_at = now;
        Ok(if is_late { Notice::Joined(index) } else { Notice::EntryChanged })
    }

    pub(super) fn leave(&mut self, user: UserId, now: Time) -> Result<Notice, Denial> {
        let entrant = self.index_of(user).filter(|&entrant| !self.entrants[entrant].has_left);
        let entrant = entrant.ok_or(Denial::NotEntered)?;
        if self.phase == Phase::Entry {
            self.entrants.remove(entrant);
            self.entry_changed_at = now;
            return Ok(Notice::EntryChanged);
        }
        self.entrants[entrant].has_left = true;
        Ok(Notice::Left(entrant))
    }

    pub(super) fn remove(&mut self, user: UserId, now: Time) -> Result<Vec<Notice>, Denial> {
        let entrant =
            self.index_of(user).filter(|&it| !self.is_out(it)).ok_or(Denial::TargetNotEntered)?;
        self.leave(user, now)?;
        if self.phase != Phase::Entry {
            return Ok(vec![Notice::Removed(entrant)]);
        }
        self.barred.push(user);
        self.barred.drain(..self.barred.len().saturating_sub(MAX_ENTRANTS));
        Ok(vec![Notice::EntryChanged, Notice::RemovedFromEntry])
    }

    /// Whether the person could not enter anew, having had a place or been removed.
    pub fn is_closed_to(&self, user: UserId) -> bool {
        let has_had_a_place = self.phase != Phase::Entry && self.index_of(user).is_some();
        self.is_live() && (has_had_a_place || self.barred.contains(&user))
    }

    /// Does nothing if it has started or been cancelled meanwhile.
    pub(super) fn check_start(
        &mut self,
        wall: WallTime,
        ratings: &[(UserId, i64)],
        now: Time,
    ) -> Vec<Notice> {
        let (Phase::Entry, Some(start)) = (self.phase, self.terms.starts_at) else {
            return Vec::new();
        };
        if wall < start {
            let was_missed = std::mem::take(&mut self.is_start_missed);
            return if was_missed { vec![Notice::EntryChanged] } else { Vec::new() };
        }
        if self.is_start_missed {
            return Vec::new();
        }
        if wall - start > LATEST_START {
            self.is_start_missed = true;
            self.entry_changed_at = now;
            return vec![Notice::EntryChanged, Notice::StartMissed];
        }
        if self.entrants.len() < 2 {
            self.phase = Phase::Cancelled;
            return vec![Notice::CalledOff];
        }
        self.begin(ratings, now);
        Vec::new()
    }

    pub(super) fn start(
        &mut self,
        user: UserId,
        ratings: &[(UserId, i64)],
        now: Time,
    ) -> Result<(), Denial> {
        if self.phase != Phase::Entry {
            return Err(Denial::AlreadyStarted);
        }
        let is_unattended = self.organiser.is_none() || now - self.opened_at > UNATTENDED_AFTER;
        let is_unattended = is_unattended && self.set_start().is_none();
        if !(self.is_organiser(user) || is_unattended && self.index_of(user).is_some()) {
            return Err(Denial::OrganiserOnly);
        }
        if self.entrants.len() < 2 {
            return Err(Denial::TooFew);
        }
        self.begin(ratings, now);
        Ok(())
    }

    /// Equal ratings are ordered by lot, so that entering early is worth nothing.
    fn begin(&mut self, ratings: &[(UserId, i64)], now: Time) {
        self.phase = Phase::Playing;
        self.began_at = Some(now);
        let mut order: Vec<&mut Entrant> = self.entrants.iter_mut().collect();
        let mut rng = fastrand::Rng::with_seed(self.random_seed);
        rng.shuffle(&mut order);
        order.iter_mut().enumerate().for_each(|(lot, entrant)| entrant.lot = lot);
        rng.shuffle(&mut order);
        order.sort_by_cached_key(|entrant| {
            let rated = ratings.iter().find(|&&(user, _)| entrant.user() == Some(user));
            Reverse(rated.map_or(UNRATED, |&(_, rating)| rating))
        });
        order.iter_mut().enumerate().for_each(|(seed, entrant)| entrant.seed = seed);
    }

    pub(super) fn give_way(&mut self, now: Time) -> Result<Notice, Denial> {
        if self.phase != Phase::Entry
            || self.set_start().is_some()
            || now - self.entry_changed_at < UNATTENDED_AFTER
        {
            return Err(Denial::ChannelTaken);
        }
        self.phase = Phase::Cancelled;
        Ok(Notice::Cancelled)
    }
}
