//! One first-come, first-served queue for each channel. An empty queue takes no memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::{Mutex as Line, OwnedMutexGuard};

use super::lock;
use crate::game::ChannelId;

#[derive(Default)]
pub(super) struct Queues(Mutex<HashMap<ChannelId, Queue>>);

#[derive(Default)]
struct Queue {
    line: Arc<Line<()>>,
    length: usize,
}

/// A place in a channel's queue, given up when dropped, also in a panic.
pub(super) struct QueueGuard<'a> {
    queues: &'a Queues,
    channel: ChannelId,
    first: Option<OwnedMutexGuard<()>>,
}

impl Queues {
    pub async fn wait(&self, channel: ChannelId) -> QueueGuard<'_> {
        let line = {
            let mut queues = lock(&self.0);
            let queue = queues.entry(channel).or_default();
            queue.length += 1;
            Arc::clone(&queue.line)
        };
        let mut turn = QueueGuard { queues: self, channel, first: None };
        turn.first = Some(line.lock_owned().await);
        turn
    }
}

impl Drop for QueueGuard<'_> {
    fn drop(&mut self) {
        let mut queues = lock(&self.queues.0);
        if let Some(queue) = queues.get_mut(&self.channel) {
            queue.length -= 1;
            if queue.length == 0 {
                queues.remove(&self.channel);
            }
        }
    }
}
