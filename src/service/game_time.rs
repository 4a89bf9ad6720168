//! Game time: a clock that runs only while players can move.
//!
//! It counts seconds that have passed, and never reads them off the machine's clock, so a clock
//! that jumps moves no deadline. Deadlines are stored in it, so none has to be moved after a restart.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use kinaschack_core::game::{GameId, Moment, Place, PlaceEvent, StopReason, Time, WallTime};

use super::{Failure, Service, lock};
use crate::store::StoreError;

/// How often game time is stored. After a crash or a fault, players get up to this much extra.
const SAVE_EVERY: i64 = 30;

pub struct GameTime(Mutex<Reading>);

struct Reading {
    wall: WallTime,
    saved: Time,
    since_saved: Duration,
}

impl GameTime {
    pub(super) fn new(saved: Time, wall: WallTime) -> Self {
        Self(Mutex::new(Reading { wall, saved, since_saved: Duration::ZERO }))
    }

    pub fn now(&self) -> Time {
        lock(&self.0).now()
    }

    pub fn moment(&self) -> Moment {
        let reading = lock(&self.0);
        Moment { game: reading.now(), wall: reading.wall }
    }

    /// What an ordinary clock showed at the latest tick.
    pub fn wall(&self) -> WallTime {
        lock(&self.0).wall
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
        wall: WallTime,
        elapsed: Duration,
        down: &[u32],
    ) -> Result<(), Failure> {
        let wall_before = std::mem::replace(&mut lock(&self.time.0).wall, wall);
        if self.store.is_failing() {
            // The fault may be as old as the last save. Saving also finds out when it ends.
            lock(&self.time.0).since_saved = Duration::ZERO;
            return Ok(self.save_clock().await?);
        }
        if down.len() == self.scope().shards().count() as usize {
            return Ok(());
        }
        self.set_clocks(down).await?;
        lock(&self.time.0).since_saved += elapsed;
        let unsaved = lock(&self.time.0).since_saved.as_secs() as i64;
        let is_new_date = wall.0 / Time::DAY != wall_before.0 / Time::DAY;
        if is_new_date {
            self.store.delete_old_pauses(self.year(), self.time.now()).await?;
        }
        if unsaved >= SAVE_EVERY || is_new_date {
            self.save_clock().await?;
        }
        Ok(())
    }

    /// Stops and starts games' clocks: for the shards that are `down`, for a server that has removed
    /// the bot or taken it back, and for messages that have got through at last.
    async fn set_clocks(&self, down: &[u32]) -> Result<(), Failure> {
        let scope = self.scope();
        let is_down = |place: Place| down.contains(&place.shard(scope.shards().total));
        if !down.is_empty() {
            for game in self.store.running_clocks(scope).await? {
                if is_down(game.place) {
                    self.follow_place(game.id, PlaceEvent::Barred(StopReason::Outage)).await?;
                }
            }
        }
        let mut removed = HashSet::new();
        for game in self.store.clocks_where_removed(scope).await? {
            removed.insert(game.id);
            if game.stop_reason < Some(StopReason::Removed) {
                self.follow_place(game.id, PlaceEvent::Barred(StopReason::Removed)).await?;
            }
        }
        let standing = self.store.clocks_that_may_start(scope).await?;
        if standing.is_empty() {
            return Ok(());
        }
        let untold: HashSet<GameId> = self.store.untold_games().await?.into_iter().collect();
        for game in standing {
            let Some(reason) = game.stop_reason else { continue };
            let still_holds = match reason {
                StopReason::Outage => is_down(game.place),
                StopReason::Untold => untold.contains(&game.id),
                StopReason::Removed => removed.contains(&game.id),
                StopReason::Restored | StopReason::Locked | StopReason::NoPlace => true,
            };
            if !still_holds {
                self.follow_place(game.id, PlaceEvent::Reopened(reason)).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn save_clock(&self) -> Result<(), StoreError> {
        let now = self.time.now();
        let saved = self.store.set_game_time(self.scope(), now, self.time.wall()).await;
        let mut reading = lock(&self.time.0);
        reading.since_saved = match saved {
            Ok(()) => Duration::new(0, reading.since_saved.subsec_nanos()),
            Err(_) => Duration::ZERO,
        };
        saved.inspect(|()| reading.saved = now)
    }
}
