//! How long a shard waits before its next session.

use std::time::Duration;

/// With this between them, one shard's identifies cannot use up the day's 1,000.
const LONGEST: Duration = Duration::from_secs(120);
/// A try that never identified costs nothing, so the end of an outage is noticed sooner.
const LONGEST_UNREACHED: Duration = Duration::from_secs(30);

/// How far a session came.
#[derive(Clone, Copy)]
pub enum Progress {
    Unreached,
    Identified,
    /// With how long it lasted.
    Ready(Duration),
}

/// Failures in a row, of each kind.
#[derive(Default)]
pub struct Backoff {
    unreached: u32,
    short_lived: u32,
}

impl Backoff {
    pub fn after(&mut self, progress: Progress) -> Duration {
        self.short_lived = match progress {
            Progress::Unreached => {
                self.unreached += 1;
                return doubled(self.unreached, LONGEST_UNREACHED);
            }
            // An identify that was turned down is not worth repeating at once.
            Progress::Identified => self.short_lived.max(2) + 1,
            Progress::Ready(lasted) if lasted < LONGEST => self.short_lived + 1,
            Progress::Ready(_) => 1,
        };
        self.unreached = 0;
        doubled(self.short_lived, LONGEST)
    }
}

/// One second after the first failure. The jitter keeps shards and processes out of step.
fn doubled(failures: u32, longest: Duration) -> Duration {
    let pause = Duration::from_secs(1 << (failures - 1).min(10)).min(longest);
    pause + Duration::from_millis(fastrand::u64(..500))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_sessions_never_use_up_the_days_identifies() {
        for lasted in [0, 1, 60, 119, 120].map(Duration::from_secs) {
            let (mut backoff, mut day, mut identifies) = (Backoff::default(), Duration::ZERO, 0);
            while day.as_secs() < 86_400 {
                let progress =
                    if lasted.is_zero() { Progress::Identified } else { Progress::Ready(lasted) };
                day += lasted + backoff.after(progress);
                identifies += 1;
            }
            assert!(identifies < 750, "{identifies} sessions of {lasted:?}");
            assert_eq!(backoff.after(Progress::Ready(LONGEST)).as_secs(), 1);
        }
    }
}
