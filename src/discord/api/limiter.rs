//! Discord's rate limits: a bucket for each route and channel, and one limit for the whole bot.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serenity::all::{LightMethod, Route};
use tokio::time::Instant;

use crate::discord::throttle::Throttle;
use crate::service::lock;

/// Discord allows 50, and the network bunches them a little.
const REQUESTS_A_SECOND: f64 = 47.0;
/// The bounds of the wait after a 429, whatever it says.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);
/// The wait after a 429 that names none.
const USUAL_WAIT: Duration = Duration::from_secs(5);
const PRUNE_EVERY: Duration = Duration::from_secs(10);

/// What Discord counts a request against.
pub struct Endpoint {
    /// The method and the path, without ids or tokens.
    pub route: String,
    /// The channel, server or interaction token. Each has buckets of its own.
    resource: String,
    kind: EndpointKind,
}

#[derive(Clone, Copy, PartialEq)]
enum EndpointKind {
    FirstAnswer,
    /// Anything else that an interaction's token allows.
    FollowUp,
    /// Only these count against the limit for the whole bot.
    Own,
}

pub struct Limiter {
    state: Mutex<State>,
    /// Also spreads the requests that have gathered during a stop.
    throttle: Throttle,
}

struct State {
    /// Discord's name for each route's bucket. Routes with the same name share one.
    names: HashMap<String, String>,
    /// By name and resource.
    buckets: HashMap<(String, String), Bucket>,
    /// A global 429 stops the bot's own requests.
    stopped_until: Instant,
    /// Cloudflare's stops follow-ups too. A first answer cannot wait, so it is still tried.
    banned_until: Instant,
    pruned: Instant,
}

struct Bucket {
    limit: u32,
    remaining: u32,
    reset: Instant,
    /// The longest time to a reset that Discord has named.
    window: Duration,
}

#[derive(Deserialize)]
struct TooMany {
    retry_after: f64,
    #[serde(default)]
    global: bool,
}

impl Endpoint {
    pub fn new(method: LightMethod, route: Route<'_>) -> Self {
        let path = route.path();
        // Past `https://discord.com/api/v10`.
        let parts: Vec<&str> = path.split('/').skip(5).collect();
        let (kind, resource) = match parts[..] {
            ["interactions", _, token, ..] => (EndpointKind::FirstAnswer, token),
            ["webhooks", _, token, ..] => (EndpointKind::FollowUp, token),
            ["channels" | "guilds", id, ..] | ["applications", _, "guilds", id, ..] => {
                (EndpointKind::Own, id)
            }
            _ => (EndpointKind::Own, ""),
        };
        let is_id = |part: &str| part == resource || part.parse::<u64>().is_ok();
        let parts: Vec<_> =
            parts.iter().map(|&part| if is_id(part) { "*" } else { part }).collect();
        Self { route: format!("{method:?} {}", parts.join("/")), resource: resource.into(), kind }
    }

    /// The longest wait for a rate limit that is of any use.
    pub fn patience(&self) -> Duration {
        Duration::from_secs(if self.kind == EndpointKind::FirstAnswer { 2 } else { 30 })
    }
}

impl Default for Limiter {
    fn default() -> Self {
        let state = State::new(Instant::now()).into();
        Self { state, throttle: Throttle::per_second(REQUESTS_A_SECOND) }
    }
}

impl Limiter {
    /// Waits until a request may be sent. `Err` at once, with the wait, if that is too long.
    pub async fn admit(&self, endpoint: &Endpoint, patience: Duration) -> Result<(), Duration> {
        let deadline = Instant::now() + patience;
        loop {
            let stop = lock(&self.state).stop(endpoint, Instant::now());
            if stop.is_none() && endpoint.kind == EndpointKind::Own {
                self.throttle.wait(Duration::MAX).await;
            }
            let now = Instant::now();
            let Err(until) = lock(&self.state).take(endpoint, now) else { return Ok(()) };
            if until > deadline {
                return Err(until - now);
            }
            tokio::time::sleep_until(until).await;
        }
    }

    pub fn note_answer(&self, endpoint: &Endpoint, status: StatusCode, headers: &HeaderMap) {
        let mut state = lock(&self.state);
        let now = Instant::now();
        match endpoint.kind {
            // It got through, and so will the edit that may have to complete it.
            EndpointKind::FirstAnswer if status.is_success() => state.banned_until = now,
            // An interaction has only one, so it needs no bucket.
            EndpointKind::FirstAnswer => {}
            _ => state.update(endpoint, headers, now),
        }
    }

    /// Returns how long Discord wants the request to wait.
    pub fn note_429(&self, endpoint: &Endpoint, headers: &HeaderMap, body: &[u8]) -> Duration {
        let body = serde_json::from_slice::<TooMany>(body).ok();
        let wait = body.as_ref().and_then(|body| seconds(body.retry_after));
        let wait = wait.or_else(|| seconds(header(headers, "retry-after")?));
        let wait = wait.unwrap_or(USUAL_WAIT).max(SHORTEST_WAIT);
        // One that is not JSON is Cloudflare's, and is about the host's address.
        let is_ban = body.is_none();
        let is_global = body.is_none_or(|body| body.global)
            || header(headers, "x-ratelimit-global") == Some(true);
        let mut state = lock(&self.state);
        let now = Instant::now();
        if is_ban {
            state.banned_until = state.banned_until.max(now + wait);
        }
        if is_global {
            if state.stopped_until <= now {
                tracing::warn!(?wait, "Discord's rate limit stops the bot's own requests");
            }
            state.stopped_until = state.stopped_until.max(now + wait);
        } else if endpoint.kind != EndpointKind::FirstAnswer {
            let bucket = state.bucket(endpoint, now);
            (bucket.remaining, bucket.reset) = (0, bucket.reset.max(now + wait));
        }
        wait
    }
}

impl State {
    fn new(now: Instant) -> Self {
        Self {
            names: HashMap::new(),
            buckets: HashMap::new(),
            stopped_until: now,
            banned_until: now,
            pruned: now,
        }
    }

    fn key(&self, endpoint: &Endpoint) -> (String, String) {
        let name = self.names.get(&endpoint.route).unwrap_or(&endpoint.route);
        (name.clone(), endpoint.resource.clone())
    }

    /// Until when the request must wait, if it must.
    fn stop(&self, endpoint: &Endpoint, now: Instant) -> Option<Instant> {
        let global = match endpoint.kind {
            EndpointKind::FirstAnswer => None,
            EndpointKind::FollowUp => Some(self.banned_until),
            EndpointKind::Own => Some(self.stopped_until),
        };
        let spent = self.buckets.get(&self.key(endpoint)).filter(|bucket| bucket.remaining == 0);
        global.max(spent.map(|bucket| bucket.reset)).filter(|until| *until > now)
    }

    /// Counts a request, or says when to ask again.
    fn take(&mut self, endpoint: &Endpoint, now: Instant) -> Result<(), Instant> {
        self.stop(endpoint, now).map_or(Ok(()), Err)?;
        let key = self.key(endpoint);
        if let Some(bucket) = self.buckets.get_mut(&key) {
            if bucket.reset <= now {
                (bucket.remaining, bucket.reset) = (bucket.limit, now + bucket.window);
            }
            bucket.remaining = bucket.remaining.saturating_sub(1);
        }
        Ok(())
    }

    fn update(&mut self, endpoint: &Endpoint, headers: &HeaderMap, now: Instant) {
        let (Some(limit), Some(remaining), Some(reset_after)) = (
            header(headers, "x-ratelimit-limit"),
            header(headers, "x-ratelimit-remaining"),
            header(headers, "x-ratelimit-reset-after").and_then(seconds),
        ) else {
            return;
        };
        if let Some(name) = header(headers, "x-ratelimit-bucket") {
            self.names.insert(endpoint.route.clone(), name);
        }
        let bucket = self.bucket(endpoint, now);
        // Answers come in any order, and do not count the requests that are still on their way.
        let counted = if bucket.reset > now { bucket.remaining } else { remaining };
        *bucket = Bucket {
            limit,
            remaining: counted.min(remaining),
            reset: bucket.reset.max(now + reset_after),
            window: bucket.window.max(reset_after),
        };
    }

    /// Makes one if there is none. Those that are full again are dropped, so that only the latest
    /// seconds' channels and interactions take memory.
    fn bucket(&mut self, endpoint: &Endpoint, now: Instant) -> &mut Bucket {
        if now >= self.pruned + PRUNE_EVERY {
            self.buckets.retain(|_, bucket| bucket.reset > now);
            self.pruned = now;
        }
        let unknown = Bucket { limit: 1, remaining: 0, reset: now, window: Duration::ZERO };
        self.buckets.entry(self.key(endpoint)).or_insert(unknown)
    }
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(channel: u64, message: u64) -> Endpoint {
        let route =
            Route::ChannelMessage { channel_id: channel.into(), message_id: message.into() };
        Endpoint::new(LightMethod::Patch, route)
    }

    fn follow_up(token: &str) -> Endpoint {
        let route = Route::WebhookFollowupMessages { application_id: 1.into(), token };
        Endpoint::new(LightMethod::Post, route)
    }

    /// Of two in five seconds.
    fn left(remaining: &str) -> HeaderMap {
        [("limit", "2"), ("remaining", remaining), ("reset-after", "5.0"), ("bucket", "b")]
            .into_iter()
            .map(|(name, value)| {
                (format!("x-ratelimit-{name}").parse().unwrap(), value.parse().unwrap())
            })
            .collect()
    }

    #[test]
    fn a_spent_bucket_holds_only_its_own_channel_or_interaction() {
        let now = Instant::now();
        let window = Duration::from_secs(5);
        for (first, same, other) in
            [(edit(1, 1), edit(1, 2), edit(2, 1)), (follow_up("a"), follow_up("a"), follow_up("b"))]
        {
            let mut state = State::new(now);
            state.update(&first, &left("1"), now);
            assert_eq!(state.take(&same, now), Ok(()));
            state.update(&first, &left("1"), now);
            assert_eq!(state.take(&same, now), Err(now + window), "a late answer adds no room");
            assert_eq!(state.take(&other, now), Ok(()));
            let later = [(); 3].map(|()| state.take(&same, now + window).is_ok());
            assert_eq!(later, [true, true, false]);
        }
    }

    #[test]
    fn the_tables_stay_small() {
        let start = Instant::now();
        let mut state = State::new(start);
        for id in 1..5000 {
            let now = start + Duration::from_millis(100 * id);
            state.update(&edit(id, id), &left("0"), now);
            state.update(&follow_up(&format!("token{id}")), &left("0"), now);
            assert!(state.buckets.len() <= 2 * 151 && state.names.len() == 2);
        }
    }

    #[test]
    fn a_429_with_a_senseless_wait_gets_a_sensible_one() {
        let wait =
            |body: &str| Limiter::default().note_429(&edit(1, 1), &left("0"), body.as_bytes());
        assert_eq!(wait(r#"{"retry_after": 0}"#), SHORTEST_WAIT);
        assert_eq!(wait(r#"{"retry_after": 1e18}"#), LONGEST_WAIT);
        assert_eq!([wait(r#"{"retry_after": -1}"#), wait("<html>")], [USUAL_WAIT; 2]);
    }
}
