//! One first-come, first-served queue for each channel, or each person. An empty queue takes no memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use kinaschack_core::game::ChannelId;
use tokio::sync::{Mutex as Line, OwnedMutexGuard};

use super::lock;

pub(super) struct Queues<K = ChannelId>(Mutex<HashMap<K, Queue>>);

impl<K> Default for Queues<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

#[derive(Default)]
struct Queue {
    line: Arc<Line<()>>,
    length: usize,
}

/// A place in a queue, given up when dropped, also in a panic.
pub(super) struct QueueGuard<'a, K: Hash + Eq = ChannelId> {
    queues: &'a Queues<K>,
    key: K,
    first: Option<OwnedMutexGuard<()>>,
}

impl<K: Copy + Hash + Eq> Queues<K> {
    pub async fn wait(&self, key: K) -> QueueGuard<'_, K> {
        let line = {
            let mut queues = lock(&self.0);
            let queue = queues.entry(key).or_default();
            queue.length += 1;
            Arc::clone(&queue.line)
        };
        let mut turn = QueueGuard { queues: self, key, first: None };
        turn.first = Some(line.lock_owned().await);
        turn
    }
}

impl<K: Hash + Eq> Drop for QueueGuard<'_, K> {
    fn drop(&mut self) {
        let mut queues = lock(&self.queues.0);
        if let Some(queue) = queues.get_mut(&self.key) {
            queue.length -= 1;
            if queue.length == 0 {
                queues.remove(&self.key);
            }
        }
    }
}
