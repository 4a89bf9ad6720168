//! Which channels are being attended to right now.
//!
//! Between a commit and its message, a row looks like one that was never told. So a task delivers
//! the rows that it wrote itself, and those of others only if it is alone in the channel.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::watch;

use crate::game::{ChannelId, Place};

#[derive(Clone, Default)]
pub(super) struct InFlight(Arc<watch::Sender<HashMap<ChannelId, Tasks>>>);

#[derive(Clone, Copy, Default, PartialEq)]
struct Tasks {
    present: usize,
    arrivals: u64,
}

/// Held from before a task's commit until its messages have been delivered, or have failed.
pub(super) struct Claim {
    in_flight: InFlight,
    pub place: Place,
}

impl InFlight {
    /// `None` if the channel already has `most` tasks.
    pub fn begin(&self, place: Place, most: usize) -> Option<Claim> {
        let has_room = self.0.send_if_modified(|channels| {
            let tasks = channels.entry(place.channel).or_default();
            let has_room = tasks.present < most;
            if has_room {
                *tasks = Tasks { present: tasks.present + 1, arrivals: tasks.arrivals + 1 };
            }
            has_room
        });
        has_room.then(|| Claim { in_flight: self.clone(), place })
    }

    pub async fn none_left(&self) {
        let _ = self.0.subscribe().wait_for(HashMap::is_empty).await;
    }
}

impl Claim {
    /// What `work` gives, if no other task was in the channel at any time meanwhile.
    pub async fn while_alone<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let tasks = || self.in_flight.0.borrow().get(&self.place.channel).copied();
        let before = tasks().filter(|tasks| tasks.present == 1)?;
        let outcome = work.await;
        (tasks() == Some(before)).then_some(outcome)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.in_flight.0.send_modify(|channels| match channels.get_mut(&self.place.channel) {
            Some(tasks) if tasks.present > 1 => tasks.present -= 1,
            _ => _ = channels.remove(&self.place.channel),
        });
    }
}
