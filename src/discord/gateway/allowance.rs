//! When a shard may identify. Discord resets the token of a bot that does so too often in a day.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{LightMethod, Request, Route};
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until, timeout};

use crate::discord::api::{Api, ApiError, Repeat};

/// Between two identifies in one bucket: Discord's five seconds, and a little for the network.
const SPACING: Duration = Duration::from_millis(5100);
/// Left at a start, for the reconnections of a running bot.
const SPARE_AT_START: u32 = 50;
/// Never spent, since other processes may be identifying at the same moment.
const SPARE: u32 = 5;
const TIME_TO_ASK: Duration = Duration::from_secs(2);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Deserialize)]
pub struct Address {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: Limit,
}

#[derive(Deserialize)]
pub struct Limit {
    total: u32,
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
    max_concurrency: u16,
}

impl Address {
    pub async fn fetch(api: &Api) -> Result<Self, ApiError> {
        api.fetch(Request::new(Route::GatewayBot, LightMethod::Get), Repeat::Safely).await
    }
}

pub struct Allowance {
    today: Mutex<Today>,
    /// When each bucket may next identify. A shard's bucket is its id modulo `max_concurrency`.
    buckets: Vec<Mutex<Instant>>,
}

/// Discord's latest figures, less the turns given since.
struct Today {
    total: u32,
    remaining: u32,
    reset: Instant,
    asked: Instant,
}

/// The right to identify once. The rest of the bucket waits until it is spent or dropped.
pub struct Turn<'a>(MutexGuard<'a, Instant>);

impl Turn<'_> {
    pub fn spend(mut self) {
        *self.0 = Instant::now() + SPACING;
    }
}

impl Allowance {
    pub fn new(limit: &Limit) -> Self {
        let buckets = (0..limit.max_concurrency.max(1)).map(|_| Instant::now().into()).collect();
        Self { today: Today::new(limit).into(), buckets }
    }

    /// For a turn that never reached Discord. A long outage would otherwise use up the count.
    pub async fn refund(&self) {
        let mut today = self.today.lock().await;
        today.remaining = today.remaining.saturating_add(1).min(today.total);
    }

    pub async fn wait_for_turn(&self, api: &Api, shard: u32, is_first: bool) -> Turn<'_> {
        let spare = if is_first { SPARE_AT_START } else { SPARE };
        loop {
            let bucket = self.buckets[shard as usize % self.buckets.len()].lock().await;
            sleep_until(*bucket).await;
            let mut today = self.today.lock().await;
            today.refresh(api).await;
            if today.remaining > spare {
                today.remaining -= 1;
                return Turn(bucket);
            }
            let reset = today.reset.max(Instant::now() + SPACING);
            drop((today, bucket));
            let minutes = reset.duration_since(Instant::now()).as_secs().div_ceil(60);
            let what = if is_first { "restarted" } else { "reconnected" };
            tracing::warn!(
                shard,
                minutes,
                "the bot has {what} too often today, and waits for Discord's limit"
            );
            sleep_until(reset).await;
        }
    }
}

impl Today {
    fn new(limit: &Limit) -> Self {
        let asked = Instant::now();
        let reset = asked + Duration::from_millis(limit.reset_after).min(DAY);
        Self { total: limit.total, remaining: limit.remaining, reset, asked }
    }

    /// Discord's count includes other processes. Ours goes on when Discord cannot be asked.
    async fn refresh(&mut self, api: &Api) {
        if self.asked.elapsed() < SPACING {
            return;
        }
        match timeout(TIME_TO_ASK, Address::fetch(api)).await {
            Ok(Ok(address)) => *self = Self::new(&address.session_start_limit),
            _ => {
                self.asked = Instant::now();
                if self.reset <= self.asked {
                    (self.remaining, self.reset) = (self.total, self.asked + DAY);
                }
            }
        }
    }
}
