//! Requests to Discord: where they go, how long they may take, and when they are tried again.

use std::error::Error;
use std::time::{Duration, SystemTime};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, LightMethod, Ratelimiter, Request, Route};
use tokio::sync::Notify;

use crate::settings::Token;

const TIMEOUT: Duration = Duration::from_secs(5);
/// The pauses between tries, unless Discord names one.
const PAUSES: [Duration; 3] =
    [Duration::from_millis(200), Duration::from_millis(600), Duration::from_secs(2)];
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const MOST_BUCKETS: usize = 1000;

pub struct Api {
    pub client: reqwest::Client,
    authorization: String,
    /// From `DISCORD_API_URL`.
    pub proxy: Option<String>,
    /// `None` with a proxy, since serenity's limiter would ignore it and call Discord itself.
    limiter: Option<Ratelimiter>,
    pub application: ApplicationId,
    /// Rings when Discord says that the token is wrong.
    pub token_rejected: Notify,
}

/// Holds no address, since an interaction's token is part of it.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status} {} (code {})", .body.message, .body.code)]
    Refused {
        status: u16,
        body: Refusal,
        /// Whether an earlier try may have taken effect.
        after_a_lost_answer: bool,
    },
    #[error("no answer came ({0})")]
    Unanswered(String),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Refusal {
    pub code: u32,
    message: String,
    retry_after: Option<f64>,
}

/// What may be done when it is unknown whether a request took effect.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    Safely,
    /// A second try could post a second message.
    Never,
}

#[derive(Deserialize)]
pub struct WithId<T> {
    pub id: T,
}

impl ApiError {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { body, .. } => Some(body.code),
            Self::Unanswered(_) => None,
        }
    }

    /// An interaction's expired token is also a 401, but has a code.
    pub fn is_wrong_token(&self) -> bool {
        matches!(self, Self::Refused { status: 401, body, .. } if body.code == 0)
    }

    /// An invalid form, an empty message or too large a file.
    pub fn is_about_the_message(&self) -> bool {
        matches!(self.code(), Some(50035 | 50006 | 40005))
    }

    /// Whether trying again, now or later, cannot help.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if *status != 429 && *status < 500)
    }

    fn pause(&self, usual: Duration, repeat: Repeat) -> Option<Duration> {
        match self {
            Self::Refused { status: 429, body, .. } => {
                let asked =
                    body.retry_after.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                Some(asked.unwrap_or(usual)).filter(|pause| *pause <= LONGEST_PAUSE)
            }
            _ => (repeat == Repeat::Safely && !self.is_final()).then_some(usual),
        }
    }

    /// Only the innermost cause, since the outer ones quote the address.
    fn unanswered(error: &(dyn Error + 'static)) -> Self {
        let cause = std::iter::successors(error.source(), |&error| error.source()).last();
        let cause = cause.filter(|cause| !cause.is::<reqwest::Error>());
        Self::Unanswered(cause.map_or_else(|| "the request failed".to_owned(), ToString::to_string))
    }
}

impl Api {
    /// Checks the token, and learns the application's id.
    pub async fn connect(token: &Token, proxy: Option<String>) -> Result<Self, ApiError> {
        let mut api = Self::new(token.reveal(), proxy)?;
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        api.application = api.fetch::<WithId<_>>(request, Repeat::Safely).await?.id;
        Ok(api)
    }

    fn new(token: &str, proxy: Option<String>) -> Result<Self, ApiError> {
        let builder =
            reqwest::Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none());
        let builder = if proxy.is_some() { builder.no_proxy() } else { builder };
        let client = builder.build().map_err(|error| ApiError::unanswered(&error))?;
        let authorization = format!("Bot {token}");
        let limiter = proxy.is_none().then(|| Ratelimiter::new(client.clone(), &authorization));
        Ok(Self {
            client,
            authorization,
            proxy,
            limiter,
            application: ApplicationId::default(),
            token_rejected: Notify::new(),
        })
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
        let mut pauses = PAUSES.into_iter();
        let mut is_answer_lost = false;
        loop {
            let error = match self.try_once(request.clone(), is_answer_lost).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            is_answer_lost |= !matches!(error, ApiError::Refused { status: ..500, .. });
            if error.is_wrong_token() {
                self.token_rejected.notify_one();
            }
            let Some(pause) = pauses.next().and_then(|usual| error.pause(usual, repeat)) else {
                return Err(error);
            };
            tracing::debug!(%error, ?pause, "trying again");
            tokio::time::sleep(pause).await;
        }
    }

    async fn try_once(
        &self,
        request: Request<'_>,
        after_a_lost_answer: bool,
    ) -> Result<Vec<u8>, ApiError> {
        let response = self.perform(request).await.map_err(|error| ApiError::unanswered(&error))?;
        let status = response.status();
        let body = response.bytes().await.map_err(|error| ApiError::unanswered(&error))?;
        if status.is_success() {
            return Ok(body.into());
        }
        Err(ApiError::Refused {
            status: status.as_u16(),
            after_a_lost_answer,
            body: serde_json::from_slice(&body).unwrap_or_default(),
        })
    }

    async fn perform(&self, request: Request<'_>) -> serenity::Result<reqwest::Response> {
        match &self.limiter {
            Some(limiter) if !answers_an_interaction(request.route_ref()) => {
                prune(limiter).await;
                // The limiter itself waits out any number of 429s.
                let limited = tokio::time::timeout(LONGEST_PAUSE, limiter.perform(request)).await;
                limited.map_err(std::io::Error::from)?
            }
            _ => Ok(request
                .build(&self.client, &self.authorization, self.proxy.as_deref())?
                .send()
                .await?),
        }
    }
}

/// These do not count against Discord's rate. In serenity's limiter each interaction would leave a
/// bucket behind, and all follow-ups would share one, so that one channel could hold up the rest.
fn answers_an_interaction(route: &Route<'_>) -> bool {
    matches!(
        route,
        Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. }
    )
}

/// Serenity's limiter keeps a bucket for every channel that it has seen, and never drops one.
async fn prune(limiter: &Ratelimiter) {
    let (routes, now) = (limiter.routes(), SystemTime::now());
    let mut buckets = routes.write().await;
    if buckets.len() > MOST_BUCKETS {
        buckets.retain(|_, bucket| {
            bucket.try_lock().map_or(true, |it| it.reset().is_some_and(|reset| reset > now))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No request is sent: the buckets are put in as `Ratelimiter::perform` does.
    #[tokio::test]
    async fn the_limiters_table_stays_small() {
        let limiter = Api::new("token", None).unwrap().limiter.unwrap();
        for id in 1..5000 {
            prune(&limiter).await;
            let bucket = Route::ChannelMessages { channel_id: id.into() }.ratelimiting_bucket();
            limiter.routes().write().await.entry(bucket).or_default();
        }
        assert!(limiter.routes().read().await.len() <= MOST_BUCKETS + 1);
        assert!(answers_an_interaction(&Route::InteractionResponse {
            interaction_id: 1.into(),
            token: ""
        }));
    }

    #[test]
    fn with_a_proxy_there_is_no_limiter_to_go_past_it() {
        assert!(Api::new("token", Some("http://127.0.0.1:3000".into())).unwrap().limiter.is_none());
    }
}
