//! What every task of the front end shares, and which interactions it lets in: each only once, and
//! no more than can be answered in time.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::people::People;
use super::sink::DiscordSink;
use crate::app::App;
use crate::service::{cores, lock};

/// About half a second of work. The rest are told to try again, which costs little.
const ROOM_FOR_EACH_CORE: usize = 100;
/// A repeat comes with a resumed connection, so soon after the first.
const REMEMBERED: usize = 20_000;

pub struct Bot {
    pub app: App<DiscordSink>,
    pub people: People,
    room: Arc<Semaphore>,
    seen: Mutex<(HashSet<u64>, VecDeque<u64>)>,
}

impl Bot {
    pub fn new(app: App<DiscordSink>) -> Self {
        Self {
            app,
            people: People::default(),
            room: Arc::new(Semaphore::new(ROOM_FOR_EACH_CORE * cores())),
            seen: Mutex::default(),
        }
    }

    pub fn is_new(&self, id: u64) -> bool {
        let (known, order) = &mut *lock(&self.seen);
        if !known.insert(id) {
            return false;
        }
        order.push_back(id);
        if order.len() > REMEMBERED
            && let Some(oldest) = order.pop_front()
        {
            known.remove(&oldest);
        }
        true
    }

    /// To hold while an answer is made.
    pub fn admit(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.room).try_acquire_owned().ok()
    }
}
