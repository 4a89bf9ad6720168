//! Game time: a clock that runs only while players can move.
//!
//! It counts seconds that have passed, and never reads them off the machine's clock, so a clock
//! that jumps moves no deadline. Deadlines are stored in it, so none has to be moved after a restart.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use super::{Service, StoreError, lock};
use crate::game::Time;

/// How often game time is stored. After a crash or a fault, players get up to this much extra.
const SAVE_EVERY: i64 = 30;
/// How much a shard that is down may be owed before its games are paused in the database.
const PAUSE_EVERY: Duration = Duration::from_secs(5);

pub struct Clock(Mutex<Reading>);

struct Reading {
    wall: Time,
    saved: Time,
    since_saved: Duration,
    /// By shard: time that has passed while it was down and others were up.
    owed: BTreeMap<u32, Duration>,
}

impl Clock {
    pub(super) fn new(saved: Time, wall: Time) -> Self {
        Self(Mutex::new(Reading {
            wall,
            saved,
            since_saved: Duration::ZERO,
            owed: BTreeMap::new(),
        }))
    }

    pub fn now(&self) -> Time {
        lock(&self.0).now()
    }

    /// What an ordinary clock showed at the latest tick.
    pub fn wall(&self) -> Time {
        lock(&self.0).wall
    }

    /// How far game time is behind an ordinary clock, in seconds.
    pub fn lag(&self) -> i64 {
        let reading = lock(&self.0);
        reading.wall - reading.now()
    }

    /// Returns the shards whose games are now to be paused, and for how many seconds.
    fn advance(&self, elapsed: Duration, down: &[u32]) -> Vec<(u32, u64)> {
        let mut reading = lock(&self.0);
        reading.since_saved += elapsed;
        for &shard in down {
            *reading.owed.entry(shard).or_default() += elapsed;
        }
        let is_due =
            |shard: &u32, owed: &mut Duration| *owed >= PAUSE_EVERY || !down.contains(shard);
        let due = reading.owed.extract_if(.., is_due);
        due.map(|(shard, owed)| (shard, owed.as_secs_f64().ceil() as u64)).collect()
    }
}

impl Reading {
    fn now(&self) -> Time {
        self.saved + self.since_saved.as_secs() as i64
    }
}

impl Service {
    /// Lets `elapsed` pass, except for the games of the shards that are `down`.
    pub async fn tick(
        &self,
        wall: Time,
        elapsed: Duration,
        down: &[u32],
    ) -> Result<(), StoreError> {
        let shards = self.scope().shards();
        lock(&self.clock.0).wall = wall;
        if self.store.is_failing() {
            // The fault may be as old as the last save. Saving also finds out when it ends.
            lock(&self.clock.0).since_saved = Duration::ZERO;
            return self.save_clock().await;
        }
        if down.len() == shards.count() as usize {
            return Ok(());
        }
        for (shard, seconds) in self.clock.advance(elapsed, down) {
            self.store.pause(shard, shards.total, seconds as i64).await?;
        }
        let unsaved = lock(&self.clock.0).since_saved.as_secs() as i64;
        if unsaved < SAVE_EVERY { Ok(()) } else { self.save_clock().await }
    }

    pub(super) async fn save_clock(&self) -> Result<(), StoreError> {
        let now = self.clock.now();
        let saved = self.store.set_game_time(self.scope(), now, self.clock.wall()).await;
        let mut reading = lock(&self.clock.0);
        reading.since_saved = match saved {
            Ok(()) => Duration::new(0, reading.since_saved.subsec_nanos()),
            Err(_) => Duration::ZERO,
        };
        saved.inspect(|()| reading.saved = now)
    }
}
