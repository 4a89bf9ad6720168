//! Which channels are being answered right now.
//!
//! Between a commit and its announcement, a change looks like one that was never told. A visit
//! says that somebody is on the way with it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::game::{ChannelId, Place};
use crate::service::lock;

#[derive(Clone, Default)]
pub(super) struct Visits(Arc<Mutex<HashMap<ChannelId, usize>>>);

/// Held from a request's arrival until its answer has been delivered, or has failed.
pub struct Visit {
    visits: Visits,
    pub place: Place,
}

impl Visits {
    /// `None` if the channel already has `most` visits.
    pub fn begin(&self, place: Place, most: usize) -> Option<Visit> {
        let mut visits = lock(&self.0);
        let count = visits.entry(place.channel).or_default();
        (*count < most).then(|| {
            *count += 1;
            Visit { visits: self.clone(), place }
        })
    }
}

impl Visit {
    pub(super) fn is_alone(&self) -> bool {
        lock(&self.visits.0).get(&self.place.channel) == Some(&1)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut visits = lock(&self.visits.0);
        match visits.get_mut(&self.place.channel) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = visits.remove(&self.place.channel),
        }
    }
}
