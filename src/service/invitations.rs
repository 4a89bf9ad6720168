//! How often one person can be pinged by invitations, whoever sends them.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::{PendingId, Service, lock};
use crate::game::{Time, UserId};

const EACH_HOUR: usize = 3;

/// The last hour's, oldest first.
pub(super) type Pings = Mutex<VecDeque<(Time, UserId, PendingId)>>;

impl Service {
    /// Past the limit an invitation still stands, so that nobody can shut out another's. Another
    /// try at the same row counts once.
    pub fn may_ping(&self, user: UserId, row: PendingId) -> bool {
        let (mut pings, now) = (lock(&self.pings), self.clock.now());
        while pings.pop_front_if(|(at, ..)| now - *at >= Time::HOUR).is_some() {}
        let own: Vec<PendingId> = pings.iter().filter(|it| it.1 == user).map(|it| it.2).collect();
        if !own.contains(&row) && own.len() < EACH_HOUR {
            pings.push_back((now, user, row));
            return true;
        }
        own.contains(&row)
    }
}
