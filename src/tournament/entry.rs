//! Before the start: entering, withdrawing and seeding.

use std::cmp::Reverse;

use super::{Denial, Entrant, MAX_ENTRANTS, Notice, Phase, Tournament};
use crate::game::{Person, Time, UserId};

/// How long an entry waits for its organiser.
const PATIENCE: i64 = 7 * Time::DAY;
const UNRATED: i64 = 1000;

impl Tournament {
    pub(super) fn is_organiser(&self, user: UserId) -> bool {
        self.organiser().is_some_and(|person| person.id == user)
    }

    pub(super) fn enter(&mut self, person: &Person, now: Time) -> Result<Notice, Denial> {
        if self.phase != Phase::Entry {
            return Err(Denial::AlreadyStarted);
        }
        if self.index_of(person.id).is_some() {
            return Err(Denial::AlreadyEntered);
        }
        if self.entrants.len() >= MAX_ENTRANTS {
            return Err(Denial::Full);
        }
        self.entrants.push(Entrant { person: Some(person.clone()), ..Entrant::default() });
        self.entry_changed_at = now;
        Ok(Notice::EntryChanged)
    }

    pub(super) fn withdraw(&mut self, entrant: usize, now: Time) -> Notice {
        self.entrants.remove(entrant);
        self.entry_changed_at = now;
        Notice::EntryChanged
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
        let is_unattended = self.organiser.is_none() || now - self.opened_at > PATIENCE;
        if !(self.is_organiser(user) || is_unattended && self.index_of(user).is_some()) {
            return Err(Denial::OrganiserOnly);
        }
        if self.entrants.len() < 2 {
            return Err(Denial::TooFew);
        }
        self.seed(ratings);
        self.phase = Phase::Playing;
        Ok(())
    }

    /// Equal ratings are ordered by lot, so that entering early is worth nothing.
    fn seed(&mut self, ratings: &[(UserId, i64)]) {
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
        if self.phase != Phase::Entry || now - self.entry_changed_at < PATIENCE {
            return Err(Denial::ChannelTaken);
        }
        self.phase = Phase::Cancelled;
        Ok(Notice::Cancelled)
    }
}
