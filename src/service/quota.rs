//! How much heavy work people may ask for: replays, imports, hints and analyses.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::lock;
use crate::game::{Time, UserId};

const AT_ONCE: usize = 8;
const EACH_MINUTE: usize = 20;

#[derive(Default)]
pub struct Quota(Mutex<Usage>);

#[derive(Default)]
struct Usage {
    running: Vec<UserId>,
    last_minute: VecDeque<(Time, UserId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// The person already has one under way.
    Impatient,
    TooOften,
    Crowded,
}

/// Held while the work is done.
pub struct Claim<'a>(&'a Quota, UserId);

impl Quota {
    pub fn claim(&self, user: UserId, now: Time) -> Result<Claim<'_>, Excess> {
        let mut usage = lock(&self.0);
        while usage.last_minute.pop_front_if(|(at, _)| now - *at >= Time::MINUTE).is_some() {}
        if usage.running.contains(&user) {
            return Err(Excess::Impatient);
        }
        if usage.last_minute.iter().filter(|(_, asker)| *asker == user).count() >= EACH_MINUTE {
            return Err(Excess::TooOften);
        }
        if usage.running.len() >= AT_ONCE {
            return Err(Excess::Crowded);
        }
        usage.running.push(user);
        usage.last_minute.push_back((now, user));
        Ok(Claim(self, user))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).running.retain(|user| *user != self.1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn heavy_work_is_limited_at_once_and_for_each_person() {
        let quota = Quota::default();
        let excess = |user, now| quota.claim(UserId(user), Time(now)).err();
        let running: Vec<_> = (0..8).map(|user| quota.claim(UserId(user), Time(0))).collect();
        assert_eq!((excess(0, 0), excess(9, 0)), (Some(Excess::Impatient), Some(Excess::Crowded)));
        drop(running);
        assert!((0..20).all(|second| excess(9, second).is_none()));
        assert_eq!(
            (excess(9, 59), excess(0, 59), excess(9, 60)),
            (Some(Excess::TooOften), None, None)
        );
    }
}
