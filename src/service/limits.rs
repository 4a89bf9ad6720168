//! How much one person may ask for, and how often they can be pinged. The counts are in memory.

use std::collections::VecDeque;
use std::sync::Mutex;

use kinaschack_core::calendar::Day;
use kinaschack_core::exercise::Attempt;
use kinaschack_core::game::{Denial, Limited, Time, UserId};

use super::lock;
use crate::store::RowId;

/// Replays, imports, hints and analyses.
const HEAVY_AT_ONCE: usize = 8;
const HEAVY_EACH_MINUTE: usize = 20;
const PINGS_EACH_HOUR: usize = 3;

const THREADS_EACH_HOUR: usize = 20;
/// Lobbies of one host that wait for those who were invited.
pub(super) const OPEN_INVITATIONS: usize = 20;

#[derive(Default)]
pub struct Limits {
    threads: Recent<()>,
    shares: Recent<Day>,
    running: Mutex<Vec<UserId>>,
    heavy: Recent<()>,
    pings: Recent<RowId>,
}

/// What people have done or had lately, oldest first.
struct Recent<T>(Mutex<VecDeque<(Time, UserId, T)>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Recent<T> {
    /// Counts `what`, unless the person has had `most` within `seconds`.
    fn admit(&self, user: UserId, what: T, (most, seconds): (usize, i64), now: Time) -> bool {
        let mut all = lock(&self.0);
        while all.pop_front_if(|(at, ..)| now - *at >= seconds).is_some() {}
        let has_room = all.iter().filter(|(_, who, _)| *who == user).count() < most;
        if has_room {
            all.push_back((now, user, what));
        }
        has_room
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuotaError {
    AlreadyRunning,
    TooOften,
    Crowded,
}

/// Held while heavy work is done.
pub struct QuotaPermit<'a>(&'a Limits, UserId);

impl Limits {
    pub fn claim(&self, user: UserId, now: Time) -> Result<QuotaPermit<'_>, QuotaError> {
        let mut running = lock(&self.running);
        if running.contains(&user) {
            return Err(QuotaError::AlreadyRunning);
        }
        if running.len() >= HEAVY_AT_ONCE {
            return Err(QuotaError::Crowded);
        }
        if !self.heavy.admit(user, (), (HEAVY_EACH_MINUTE, Time::MINUTE), now) {
            return Err(QuotaError::TooOften);
        }
        running.push(user);
        Ok(QuotaPermit(self, user))
    }

    pub(super) fn count_thread(&self, user: UserId, now: Time) -> Result<(), Denial> {
        let has_room = self.threads.admit(user, (), (THREADS_EACH_HOUR, Time::HOUR), now);
        has_room.then_some(()).ok_or(Denial::TooMany(Limited::Threads, THREADS_EACH_HOUR))
    }

    /// The stored count goes when its person is forgotten, and this one does not.
    pub(super) fn may_share(&self, user: UserId, day: Day, now: Time) -> bool {
        let earlier = lock(&self.shares.0).iter().filter(|it| (it.1, it.2) == (user, day)).count();
        earlier < Attempt::MOST_SHARES
            && self.shares.admit(user, day, (usize::MAX, 2 * Time::DAY), now)
    }

    /// Whether an invitation may ping the person. Past the limit it still stands, so that nobody
    /// can shut out another's. Another try at the same row counts once.
    pub fn may_ping(&self, user: UserId, row: RowId, now: Time) -> bool {
        let is_counted = lock(&self.pings.0).iter().any(|&(_, who, it)| (who, it) == (user, row));
        is_counted || self.pings.admit(user, row, (PINGS_EACH_HOUR, Time::HOUR), now)
    }
}

impl Drop for QuotaPermit<'_> {
    fn drop(&mut self) {
        lock(&self.0.running).retain(|user| *user != self.1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heavy_work_is_limited_at_once_and_for_each_person() {
        let quota = Limits::default();
        let excess = |user, now| quota.claim(UserId(user), Time(now)).err();
        let running: Vec<_> = (0..8).map(|user| quota.claim(UserId(user), Time(0))).collect();
        assert_eq!(
            (excess(0, 0), excess(9, 0)),
            (Some(QuotaError::AlreadyRunning), Some(QuotaError::Crowded))
        );
        drop(running);
        assert!((0..20).all(|second| excess(9, second).is_none()));
        assert_eq!(
            (excess(9, 59), excess(0, 59), excess(9, 60)),
            (Some(QuotaError::TooOften), None, None)
        );
    }
}
