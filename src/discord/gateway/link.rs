//! Which shards are connected, for the health check and for game time.

use std::collections::BTreeSet;
use std::sync::Mutex;

use crate::game::Shards;
use crate::service::lock;

/// The shards that are down, once it is known which there are.
#[derive(Default)]
pub struct Link(Mutex<Option<BTreeSet<u32>>>);

impl Link {
    pub async fn shards_down(&self) -> Vec<u32> {
        lock(&self.0).as_ref().map_or_else(|| vec![0], |down| down.iter().copied().collect())
    }

    pub(super) fn start(&self, shards: Shards) {
        *lock(&self.0) = Some((shards.first..=shards.last).collect());
    }

    pub(super) fn set_up(&self, shard: u32, is_up: bool) {
        if let Some(down) = &mut *lock(&self.0) {
            let _ = if is_up { down.remove(&shard) } else { down.insert(shard) };
        }
    }
}
