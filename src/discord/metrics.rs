//! The bot's state as a host sees it: which shards are connected, and what is counted.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use kinaschack_core::game::Shards;

use crate::service::lock;

#[derive(Default)]
pub struct Status {
    pub shards: ShardStatus,
    pub metrics: Metrics,
}

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Ordering::Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Default)]
pub struct Metrics {
    pub interactions: Counter,
    pub busy: Counter,
    pub deferred: Counter,
    pub undelivered: Counter,
    pub answer_microseconds: Counter,
}

/// The shards that are down, once it is known which there are.
#[derive(Default)]
pub struct ShardStatus(Mutex<Option<BTreeSet<u32>>>);

impl ShardStatus {
    pub fn down(&self) -> Vec<u32> {
        lock(&self.0).as_ref().map_or_else(|| vec![0], |down| down.iter().copied().collect())
    }

    pub fn start(&self, shards: Shards) {
        *lock(&self.0) = Some((shards.first..=shards.last).collect());
    }

    pub fn set_up(&self, shard: u32, is_up: bool) {
        if let Some(down) = &mut *lock(&self.0) {
            let _ = if is_up { down.remove(&shard) } else { down.insert(shard) };
        }
    }
}
