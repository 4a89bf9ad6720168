//! Why a request failed.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::outbox::Rejection;

/// Discord's error codes.
pub mod code {
    pub const NONE: u32 = 0;
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const SENDING_PAUSED: u32 = 40004;
    pub const TOO_LARGE: u32 = 40005;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const BLOCKED_BY_CLOUDFLARE: u32 = 40333;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const EMPTY_MESSAGE: u32 = 50006;
    pub const INVALID_FORM: u32 = 50035;
    pub const FILE_TOO_LARGE: u32 = 50045;
    pub const INVALID_FILE: u32 = 50046;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const BLOCKED_BY_AUTOMOD: u32 = 200_000;
    pub const HARMFUL_LINK: u32 = 240_000;
    pub const UPLOADS_LIMITED: u32 = 400_001;
}

/// One mistake is often repeated in every command, and a log line has only so much room.
const MOST_FIELDS: usize = 5;

/// Holds no address, since an interaction's token is part of it.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status}{body}")]
    Refused {
        status: u16,
        body: ErrorBody,
        /// Whether an earlier try may have taken effect.
        after_a_lost_answer: bool,
    },
    /// A 429, or a request that was held back since it would have got one.
    #[error("Discord's rate limit holds for {:.1} s more", .0.as_secs_f64())]
    RateLimited(Duration),
    #[error("no answer came ({0})")]
    Unanswered(String),
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    pub code: u32,
    message: String,
    /// A tree in the shape of the request, with `_errors` at each field that is wrong.
    errors: Value,
}

impl ApiError {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { body, .. } => Some(body.code),
            _ => None,
        }
    }

    /// An interaction's expired token is also a 401, but has a code.
    pub fn is_wrong_token(&self) -> bool {
        matches!(self, Self::Refused { status: 401, body, .. } if body.code == code::NONE)
    }

    /// What is refused, if the same message would be refused on any route.
    pub fn rejection(&self) -> Option<Rejection> {
        use code::*;
        let Self::Refused { status, body, .. } = self else { return None };
        match (status, body.code) {
            (413, _) | (_, TOO_LARGE | FILE_TOO_LARGE | INVALID_FILE | UPLOADS_LIMITED) => {
                Some(Rejection::File)
            }
            (_, BLOCKED_BY_AUTOMOD) => Some(Rejection::Words),
            (_, EMPTY_MESSAGE | INVALID_FORM | HARMFUL_LINK) => Some(Rejection::Other),
            _ => None,
        }
    }

    /// Whether it is a 403 that ends by itself.
    pub fn is_passing(&self) -> bool {
        matches!(self.code(), Some(code::SENDING_PAUSED | code::BLOCKED_BY_CLOUDFLARE))
    }

    /// Whether trying again cannot help.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if *status < 500 && *status != 408)
            && !self.is_passing()
    }

    pub fn may_have_taken_effect(&self) -> bool {
        matches!(self, Self::Refused { status: 500.., .. } | Self::Unanswered(_))
    }

    /// Only the innermost cause, since the outer ones quote the address.
    pub(super) fn unanswered(error: &(dyn Error + 'static)) -> Self {
        let cause = std::iter::successors(error.source(), |&error| error.source()).last();
        let cause = cause.filter(|cause| !cause.is::<reqwest::Error>());
        Self::Unanswered(cause.map_or_else(|| "the request failed".to_owned(), ToString::to_string))
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self::unanswered(&error)
    }
}

impl fmt::Display for ErrorBody {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.message.is_empty() {
            write!(f, " {} (code {})", self.message, self.code)?;
        }
        let fields = wrong_fields("", &self.errors);
        fields.iter().take(MOST_FIELDS).try_for_each(|field| write!(f, "; {field}"))?;
        match fields.len().saturating_sub(MOST_FIELDS) {
            0 => Ok(()),
            more => write!(f, "; and {more} more"),
        }
    }
}

/// Each as `0.options.2.name: what is wrong`.
fn wrong_fields(path: &str, errors: &Value) -> Vec<String> {
    let branch = |(key, inner): (&String, &Value)| match inner.as_array() {
        Some(reasons) => {
            let field = if path.is_empty() { "the request" } else { path };
            let reasons = reasons.iter().filter_map(|reason| reason["message"].as_str());
            reasons.map(|reason| format!("{field}: {reason}")).collect()
        }
        None if path.is_empty() => wrong_fields(key, inner),
        None => wrong_fields(&format!("{path}.{key}"), inner),
    };
    errors.as_object().into_iter().flatten().flat_map(branch).collect()
}
