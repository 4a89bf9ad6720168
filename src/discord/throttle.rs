//! Spreads requests evenly in time.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::service::lock;

pub struct Throttle {
    gap: Duration,
    next: Mutex<Instant>,
}

impl Throttle {
    pub fn per_second(requests: f64) -> Self {
        Self { gap: Duration::from_secs(1).div_f64(requests), next: Mutex::new(Instant::now()) }
    }

    /// Waits for a turn. `false`, at once, if that would take longer than `patience`.
    pub async fn wait(&self, patience: Duration) -> bool {
        let turn = {
            let mut next = lock(&self.next);
            let now = Instant::now();
            let turn = now.max(*next);
            if turn - now > patience {
                return false;
            }
            *next = turn + self.gap;
            turn
        };
        tokio::time::sleep_until(turn).await;
        true
    }
}
