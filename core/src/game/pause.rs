//! A time in which a person is away, and how much of it a year and a tournament allow.

use super::Time;

pub const PAUSE_DAYS_EACH_YEAR: u32 = 30;
pub const PAUSE_DAYS_IN_A_TOURNAMENT: u32 = 3;

/// A time in which a person is away, in game time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub since: Time,
    pub until: Time,
    /// What it costs, and the year that it is taken from.
    pub days: u32,
    pub year: i16,
}

impl Pause {
    pub fn new(days: u32, year: i16, now: Time) -> Self {
        Self { since: now, until: now + i64::from(days) * Time::DAY, days, year }
    }

    pub fn is_on(self, now: Time) -> bool {
        now < self.until
    }

    /// Whole days that are left are given back, but never the first. That also limits how often
    /// the tables can be told.
    #[must_use]
    pub fn cut_short(self, now: Time) -> Self {
        let unused = (self.until - now.max(self.since + 1)).max(0) / Time::DAY;
        Self { until: self.until.min(now), days: self.days.saturating_sub(unused as u32), ..self }
    }

    pub fn can_hold_with(seconds_per_move: Option<i64>) -> bool {
        seconds_per_move.is_none_or(|seconds| seconds >= Time::DAY)
    }

    /// The first three days of one person's pauses since a tournament began. Each day begun counts.
    pub fn in_tournament(pauses: Vec<Self>, began_at: Time) -> Vec<Self> {
        let mut days_left = i64::from(PAUSE_DAYS_IN_A_TOURNAMENT);
        let mut allowed = Vec::new();
        for pause in pauses {
            let since = pause.since.max(began_at);
            let until = pause.until.min(since + days_left * Time::DAY);
            if since < until {
                days_left -= (until - since - 1) / Time::DAY + 1;
                allowed.push(Self { since, until, ..pause });
            }
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_begun_counts() {
        let cost = |at| Pause::new(20, 2027, Time(0)).cut_short(Time(at)).days;
        assert_eq!([0, 1, Time::DAY, Time::DAY + 1, 99 * Time::DAY].map(cost), [1, 1, 1, 2, 20]);
    }

    #[test]
    fn a_tournament_allows_the_first_three_days_after_its_start() {
        let day = |days: i64| Time(days * Time::DAY);
        let pauses = vec![
            Pause::new(2, 2027, day(0)),
            Pause::new(2, 2027, day(4)),
            Pause::new(9, 2027, day(7)).cut_short(day(7) + 1),
            Pause::new(9, 2027, day(8)),
            Pause::new(9, 2027, day(20)),
        ];
        let allowed = Vec::from_iter(
            Pause::in_tournament(pauses, day(5)).iter().map(|it| (it.since, it.until)),
        );
        assert_eq!(allowed, [(day(5), day(6)), (day(7), day(7) + 1), (day(8), day(9))]);
    }
}
