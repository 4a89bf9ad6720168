//! Game time: a clock that stands still while the bot is down.
//!
//! Deadlines are stored in it, so none has to be moved after a restart.

use super::{Service, StoreError, lock};
use crate::game::Time;

/// How often the present time is stored. After a crash, players get up to this much extra.
const SAVE_EVERY: i64 = 30;

impl Service {
    /// How far game time is behind an ordinary clock, in seconds.
    pub fn downtime(&self) -> i64 {
        lock(&self.uptime).downtime
    }

    pub fn last_seen(&self) -> Time {
        lock(&self.uptime).last_seen
    }

    pub fn game_time(&self, at: Time) -> Time {
        at + -self.downtime()
    }

    /// Notes that players could reach the bot until `now`.
    pub async fn still_up(&self, now: Time) -> Result<(), StoreError> {
        let before = std::mem::replace(&mut lock(&self.uptime).last_seen, now);
        if before.0 / SAVE_EVERY == now.0 / SAVE_EVERY { Ok(()) } else { self.save_uptime().await }
    }

    /// Notes that players could not reach the bot from the last sign of life until `now`.
    pub async fn resume(&self, now: Time) -> Result<(), StoreError> {
        {
            let mut uptime = lock(&self.uptime);
            uptime.downtime += (now - uptime.last_seen).max(0);
            uptime.last_seen = now;
        }
        self.save_uptime().await
    }

    pub(super) async fn save_uptime(&self) -> Result<(), StoreError> {
        let uptime = *lock(&self.uptime);
        self.store.set_uptime(self.scope, uptime).await
    }
}
