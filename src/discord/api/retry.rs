//! Whether a request is tried again, and when.

use std::time::Duration;

use super::error::ApiError;

/// The pauses between tries unless Discord names one, as multiples of the first.
const PAUSES: [u32; 3] = [1, 3, 10];
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// What may be done when it is unknown whether a request took effect.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    Safely,
    /// Safely, but it waits no longer than this for a rate limit.
    Within(Duration),
    /// A second try could post a second message.
    Never,
    /// Without end, for what the bot cannot start without.
    UntilAnswered,
}

impl Repeat {
    /// `failures` counts those before this one, and `longest_wait` is the longest useful wait.
    pub(super) fn pause(
        self,
        error: &ApiError,
        failures: usize,
        first: Duration,
        longest_wait: Duration,
    ) -> Option<Duration> {
        let usual = PAUSES.get(failures).map(|&times| first * times);
        match (self, error) {
            _ if error.is_final() => None,
            (Self::UntilAnswered, ApiError::RateLimited(wait)) => Some(*wait),
            (Self::UntilAnswered, _) => {
                let growing = (first * 10 * failures as u32).min(LONGEST_PAUSE);
                Some(usual.unwrap_or(growing))
            }
            (_, ApiError::RateLimited(wait)) if *wait > longest_wait => None,
            (_, ApiError::RateLimited(wait)) => usual.and(Some(*wait)),
            // Only once, since each 403 counts towards a ban of the address.
            _ if error.is_passing() => {
                if failures == 0 {
                    usual
                } else {
                    None
                }
            }
            (Self::Safely | Self::Within(_), _) => usual,
            (Self::Never, _) => None,
        }
    }
}
