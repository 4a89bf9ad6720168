//! Discord's date, which comes with every answer. A small server's own is often wrong after a power cut.

use std::sync::Mutex;
use std::time::{Instant, UNIX_EPOCH};

use kinaschack_core::game::WallTime;
use reqwest::header::{DATE, HeaderMap};

use crate::service::lock;

/// A smaller difference may be only the answer's time on the way, and would make the date go back and forth.
const LEAST_CORRECTION: i64 = 60;

#[derive(Default)]
pub struct Date(Mutex<Option<(WallTime, Instant)>>);

impl Date {
    /// `None` before the first answer.
    pub fn now(&self) -> Option<WallTime> {
        lock(&self.0).map(|(told, at)| told + at.elapsed().as_secs() as i64)
    }

    pub fn note(&self, headers: &HeaderMap) {
        let Some(told) = date_in(headers) else { return };
        if self.now().is_none_or(|now| (told - now).abs() >= LEAST_CORRECTION) {
            *lock(&self.0) = Some((told, Instant::now()));
        }
    }
}

fn date_in(headers: &HeaderMap) -> Option<WallTime> {
    let date = httpdate::parse_http_date(headers.get(DATE)?.to_str().ok()?).ok()?;
    Some(WallTime(date.duration_since(UNIX_EPOCH).ok()?.as_secs() as i64))
}
