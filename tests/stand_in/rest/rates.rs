//! Rate limits, and the speed of the bot's line.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use serde_json::json;

use super::super::Fault;
use super::Call;

const REQUESTS_A_SECOND: usize = 50;

pub struct Rates {
    /// How many requests of one kind a channel or an interaction takes, and in what time. Discord's
    /// own are about five in five seconds, which tests that play whole games have no time for.
    pub bucket: (u32, Duration),
    /// In bits a second, shared by all uploads.
    pub line: Option<u32>,
    /// By bucket and resource: the requests so far, and when the count starts again.
    counts: HashMap<(String, String), (u32, Instant)>,
    /// When the latest requests that count against the global limit came.
    recent: VecDeque<Instant>,
    stopped_until: Instant,
    banned_until: Instant,
    line_free: Instant,
}

impl Default for Rates {
    fn default() -> Self {
        let now = Instant::now();
        Self {
            bucket: (50, Duration::from_secs(1)),
            line: None,
            counts: HashMap::new(),
            recent: VecDeque::new(),
            stopped_until: now,
            banned_until: now,
            line_free: now,
        }
    }
}

impl Rates {
    /// When the request's files have arrived, on a slow line.
    pub(super) fn upload(&mut self, call: &Call) -> Option<Instant> {
        let bits: usize = call.files.iter().map(|(_, file)| 8 * file.bytes.len()).sum();
        let time =
            Duration::from_secs_f64(bits as f64 / f64::from(self.line.filter(|_| bits > 0)?));
        self.line_free = self.line_free.max(Instant::now()) + time;
        Some(self.line_free)
    }

    /// The headers of the request's bucket, or a 429.
    pub(super) fn count(
        &mut self,
        call: &Call,
        fault: Option<Fault>,
    ) -> Result<HeaderMap, Box<Response>> {
        let now = Instant::now();
        match fault {
            Some(Fault::GlobalLimit(time)) => self.stopped_until = now + time,
            Some(Fault::SharedLimit(wait)) => {
                let mut response = too_many(wait.as_secs_f64(), false);
                response.headers_mut().insert("x-ratelimit-scope", "shared".parse().unwrap());
                return Err(response.into());
            }
            Some(Fault::Ban(seconds)) => self.banned_until = now + Duration::from_secs(seconds),
            _ => {}
        }
        if self.banned_until > now {
            let wait =
                [("retry-after", (self.banned_until - now).as_secs_f64().ceil().to_string())];
            let page = Html("<html><title>Access denied</title>Error 1015</html>");
            return Err((StatusCode::TOO_MANY_REQUESTS, wait, page).into_response().into());
        }
        if !call.is_for_an_interaction() {
            self.recent.retain(|at| now - *at < Duration::from_secs(1));
            if self.stopped_until > now || self.recent.len() >= REQUESTS_A_SECOND {
                let wait = (self.stopped_until - now).as_secs_f64().max(0.3);
                return Err(too_many(wait, true).into());
            }
            self.recent.push_back(now);
        }
        self.count_in_bucket(call, now)
    }

    fn count_in_bucket(&mut self, call: &Call, now: Instant) -> Result<HeaderMap, Box<Response>> {
        let (name, resource) = match call.path.split('/').collect::<Vec<_>>()[1..] {
            ["channels", channel, .., "threads"] => ("threads".into(), channel),
            ["channels", channel, ..] => (call.method.to_lowercase(), channel),
            ["webhooks", _, token, ..] => ("webhook".into(), token),
            _ => return Ok(HeaderMap::new()),
        };
        self.counts.retain(|_, (_, reset)| *reset > now);
        let (limit, window) = self.bucket;
        let (count, reset) =
            self.counts.entry((name.clone(), resource.into())).or_insert((0, now + window));
        *count += 1;
        let wait = (*reset - now).as_secs_f64();
        let headers = [
            ("x-ratelimit-bucket", name),
            ("x-ratelimit-limit", limit.to_string()),
            ("x-ratelimit-remaining", limit.saturating_sub(*count).to_string()),
            ("x-ratelimit-reset-after", format!("{:.3}", wait + 0.0005)),
        ];
        let headers: HeaderMap = headers
            .into_iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect();
        if *count > limit {
            return Err((headers, too_many(wait, false)).into_response().into());
        }
        Ok(headers)
    }
}

pub(super) fn too_many(seconds: f64, global: bool) -> Response {
    let body =
        json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global});
    let headers = [
        ("retry-after", seconds.ceil().to_string()),
        ("x-ratelimit-scope", if global { "global" } else { "user" }.into()),
    ];
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}
