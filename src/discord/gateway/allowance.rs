//! When a shard may identify: after a pause if it has failed, and within the day's allowance, since
//! Discord resets the token of a bot that does so too often.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{LightMethod, Request, Route};
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until, timeout};

use crate::discord::api::{Api, ApiError, Repeat};

/// Left at a start, for the reconnections of a running bot.
const RESERVE_AT_START: u32 = 50;
/// Never spent, since other processes may be identifying at the same moment.
const RESERVE: u32 = 5;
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
    pub async fn fetch(api: &Api, repeat: Repeat) -> Result<Self, ApiError> {
        api.fetch(Request::new(Route::GatewayBot, LightMethod::Get), repeat).await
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
pub struct IdentifyPermit<'a>(MutexGuard<'a, Instant>);

impl IdentifyPermit<'_> {
    pub fn spend(mut self, spacing: Duration) {
        *self.0 = Instant::now() + spacing;
    }
}

impl Allowance {
    pub fn new(limit: &Limit) -> Self {
        let buckets = (0..limit.max_concurrency.max(1)).map(|_| Instant::now().into()).collect();
        Self { today: Today::new(limit).into(), buckets }
    }

    /// Gives back an identify that never reached Discord. A long outage would otherwise use up the count.
    pub async fn refund(&self) {
        let mut today = self.today.lock().await;
        today.remaining = today.remaining.saturating_add(1).min(today.total);
    }

    pub async fn wait_for_turn(&self, api: &Api, shard: u32, is_first: bool) -> IdentifyPermit<'_> {
        let reserve = if is_first { RESERVE_AT_START } else { RESERVE };
        loop {
            let bucket = self.buckets[shard as usize % self.buckets.len()].lock().await;
            sleep_until(*bucket).await;
            let mut today = self.today.lock().await;
            today.refresh(api).await;
            if today.remaining > reserve {
                today.remaining -= 1;
                return IdentifyPermit(bucket);
            }
            let reset = today.reset.max(Instant::now() + api.timing.between_identifies);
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
        if self.asked.elapsed() < api.timing.between_identifies {
            return;
        }
        match timeout(TIME_TO_ASK, Address::fetch(api, Repeat::Safely)).await {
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

/// The longest pause. With it, one shard's identifies cannot use up the day's 1,000.
const LONGEST: Duration = Duration::from_secs(120);
/// A try that never identified costs nothing, so the end of an outage is noticed sooner.
const LONGEST_UNREACHED: Duration = Duration::from_secs(30);

/// How far a session came.
#[derive(Clone, Copy)]
pub enum SessionReach {
    Unreached,
    Identified,
    /// It became ready, and lasted this long.
    Ready(Duration),
}

/// Failures in a row, of each kind.
#[derive(Default)]
pub struct ReconnectBackoff {
    unreached: u32,
    short_lived: u32,
}

impl ReconnectBackoff {
    pub fn after(&mut self, progress: SessionReach, first: Duration) -> Duration {
        self.short_lived = match progress {
            SessionReach::Unreached => {
                self.unreached += 1;
                return doubled(first, self.unreached, LONGEST_UNREACHED);
            }
            // An identify that was turned down is not worth repeating at once.
            SessionReach::Identified => self.short_lived.max(2) + 1,
            SessionReach::Ready(lasted) if lasted < LONGEST => self.short_lived + 1,
            SessionReach::Ready(_) => 1,
        };
        self.unreached = 0;
        doubled(first, self.short_lived, LONGEST)
    }
}

/// The jitter keeps shards and processes out of step.
fn doubled(first: Duration, failures: u32, longest: Duration) -> Duration {
    (first * (1 << (failures - 1).min(10))).min(longest) + first.mul_f32(fastrand::f32() / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_sessions_never_use_up_the_days_identifies() {
        let first = crate::settings::Timing::default().reconnect;
        for lasted in [0, 1, 60, 119, 120].map(Duration::from_secs) {
            let mut backoff = ReconnectBackoff::default();
            let mut day = Duration::ZERO;
            let mut identifies = 0;
            while day.as_secs() < 86_400 {
                let progress = if lasted.is_zero() {
                    SessionReach::Identified
                } else {
                    SessionReach::Ready(lasted)
                };
                day += lasted + backoff.after(progress, first);
                identifies += 1;
            }
            assert!(identifies < 750, "{identifies} sessions of {lasted:?}");
            assert_eq!(backoff.after(SessionReach::Ready(LONGEST), first).as_secs(), 1);
        }
    }
}
