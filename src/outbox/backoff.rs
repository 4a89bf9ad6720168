//! Channels that have failed are left alone for a while, and then tried again, without end.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::game::ChannelId;
use crate::service::lock;

const LONGEST: Duration = Duration::from_secs(60);

/// By channel: the failures in a row, and when to try again.
#[derive(Default)]
pub(super) struct Backoff(Mutex<HashMap<ChannelId, (u32, Instant)>>);

impl Backoff {
    pub fn is_waiting(&self, channel: ChannelId) -> bool {
        lock(&self.0).get(&channel).is_some_and(|&(_, until)| Instant::now() < until)
    }

    pub fn note_failure(&self, channel: ChannelId) {
        let mut channels = lock(&self.0);
        channels.retain(|_, (_, until)| until.elapsed() < 10 * LONGEST);
        let failures = channels.get(&channel).map_or(0, |&(failures, _)| failures);
        let pause = Duration::from_secs((1 << failures.min(6)) - 1).min(LONGEST);
        channels.insert(channel, (failures + 1, Instant::now() + pause));
    }

    pub fn note_success(&self, channel: ChannelId) {
        lock(&self.0).remove(&channel);
    }
}
