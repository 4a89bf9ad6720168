//! Requests to Discord: where they go, how long they may take, and when they are tried again.
//!
//! Serenity's own client is not used. Its rate limiter ignores `DISCORD_API_URL`, keeps a bucket
//! for ever, and makes all follow-ups share one.

mod application;
mod date;
mod error;
mod limiter;
mod retry;

use std::time::Duration;

pub use application::{Application, Install, InstallLink};
use date::Date;
use error::ErrorBody;
pub use error::{ApiError, code};
use limiter::{Endpoint, Limiter};
use reqwest::header::CONTENT_LENGTH;
pub use retry::Repeat;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{LightMethod, Request, Route};
use tokio::sync::Notify;

use crate::settings::{Timing, Token};

/// 2 Mbit/s, the slowest line on which every answer is to be in time.
const BYTES_A_SECOND: f64 = 250_000.0;
/// An upload may take this many times longer before it is given up, since others share the line.
const SLACK: u32 = 4;

pub struct Api {
    pub client: reqwest::Client,
    authorization: String,
    /// From `DISCORD_API_URL`.
    pub proxy: Option<String>,
    pub timing: Timing,
    limiter: Limiter,
    pub application: Application,
    pub date: Date,
    /// Rings when Discord says that the token is wrong.
    pub token_rejected: Notify,
}

#[derive(Deserialize)]
pub struct WithId<T> {
    pub id: T,
}

/// How long this many bytes take on a slow line.
pub fn upload_time(bytes: usize) -> Duration {
    Duration::from_secs_f64(bytes as f64 / BYTES_A_SECOND)
}

impl Api {
    /// Checks the token, and learns about the application.
    pub async fn connect(
        token: &Token,
        proxy: Option<String>,
        timing: Timing,
        repeat: Repeat,
    ) -> Result<Self, ApiError> {
        let builder = reqwest::Client::builder()
            .timeout(timing.request)
            .redirect(reqwest::redirect::Policy::none());
        let builder = if proxy.is_some() { builder.no_proxy() } else { builder };
        let api = Self {
            client: builder.build()?,
            authorization: format!("Bot {}", token.reveal()),
            proxy,
            timing,
            limiter: Limiter::default(),
            application: Application::default(),
            date: Date::default(),
            token_rejected: Notify::new(),
        };
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        Ok(Self { application: api.fetch(request, repeat).await?, ..api })
    }

    /// Sends a request and reads its answer.
    pub async fn fetch<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
        repeat: Repeat,
    ) -> Result<T, ApiError> {
        let body = self.send(request, repeat).await?;
        serde_json::from_slice(&body).map_err(|error| ApiError::Unanswered(error.to_string()))
    }

    pub async fn send(&self, request: Request<'_>, repeat: Repeat) -> Result<Vec<u8>, ApiError> {
        let endpoint = Endpoint::new(*request.method_ref(), *request.route_ref());
        let patience = if let Repeat::Within(time) = repeat { time } else { endpoint.patience() };
        let mut failures = 0;
        let mut is_answer_lost = false;
        loop {
            let error =
                match self.try_once(request.clone(), &endpoint, patience, is_answer_lost).await {
                    Ok(body) => return Ok(body),
                    Err(error) => error,
                };
            is_answer_lost |= error.may_have_taken_effect();
            if error.is_wrong_token() {
                self.token_rejected.notify_one();
            }
            let Some(pause) = repeat.pause(&error, failures, self.timing.retry, patience) else {
                return Err(match error {
                    // The caller takes a rate limit to mean that nothing was sent.
                    ApiError::RateLimited(_) if is_answer_lost => {
                        ApiError::Unanswered(error.to_string())
                    }
                    error => error,
                });
            };
            if repeat == Repeat::UntilAnswered {
                let whom =
                    if self.proxy.is_some() { "Discord at DISCORD_API_URL" } else { "Discord" };
                tracing::warn!(%error, request = endpoint.route, ?pause, "waiting for {whom}");
            } else {
                tracing::debug!(%error, ?pause, "trying again");
            }
            failures += 1;
            tokio::time::sleep(pause).await;
        }
    }

    async fn try_once(
        &self,
        request: Request<'_>,
        endpoint: &Endpoint,
        patience: Duration,
        after_a_lost_answer: bool,
    ) -> Result<Vec<u8>, ApiError> {
        let request = self.build(request)?;
        self.limiter.admit(endpoint, patience).await.map_err(ApiError::RateLimited)?;
        let response = self.client.execute(request).await?;
        let status = response.status();
        let headers = response.headers().clone();
        self.limiter.note_answer(endpoint, status, &headers);
        let body = response.bytes().await?;
        if status.is_success() {
            if self.proxy.is_none() || self.timing.trusts_any_date {
                self.date.note(&headers);
            }
            return Ok(body.into());
        }
        if status == reqwest::StatusCode::TOO_MANY_REQUESTS {
            return Err(ApiError::RateLimited(self.limiter.note_429(endpoint, &headers, &body)));
        }
        let body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        Err(ApiError::Refused { status: status.as_u16(), body, after_a_lost_answer })
    }

    fn build(&self, request: Request<'_>) -> Result<reqwest::Request, ApiError> {
        let builder = request.build(&self.client, &self.authorization, self.proxy.as_deref());
        let mut request = builder.map_err(|error| ApiError::unanswered(&error))?.build()?;
        // Serenity has a route only for reading the application, and it is edited at another path.
        if request.method() == reqwest::Method::PATCH {
            let path = request.url().path().replace("/oauth2/applications/", "/applications/");
            request.url_mut().set_path(&path);
        }
        let length = request.headers().get(CONTENT_LENGTH);
        let length = length.and_then(|length| length.to_str().ok()?.parse().ok());
        *request.timeout_mut() =
            Some(self.timing.request + SLACK * upload_time(length.unwrap_or(0)));
        Ok(request)
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::{CreateAttachment, Multipart, MultipartUpload};

    use super::*;

    #[test]
    fn the_timeout_grows_with_the_upload() {
        let api = Api {
            client: reqwest::Client::new(),
            authorization: String::new(),
            proxy: Some("http://127.0.0.1:3000".into()),
            timing: Timing::default(),
            limiter: Limiter::default(),
            application: Application::default(),
            date: Date::default(),
            token_rejected: Notify::new(),
        };
        let upload = MultipartUpload::File(CreateAttachment::bytes(vec![0; 1_000_000], "a.gif"));
        let form = Multipart { upload, fields: Vec::new(), payload_json: None };
        let request =
            Request::new(Route::ChannelMessages { channel_id: 1.into() }, LightMethod::Post);
        let seconds = |request| api.build(request).unwrap().timeout().unwrap().as_secs();
        assert_eq!((seconds(request.clone()), seconds(request.multipart(Some(form)))), (5, 21));
    }
}
