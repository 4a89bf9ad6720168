//! A time in which a person is away, and how much of that a year allows.

use serde::{Deserialize, Serialize};

use super::Time;

pub const PAUSE_DAYS_EACH_YEAR: u32 = 30;

/// In game time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    pub since: Time,
    pub until: Time,
}

/// One person's latest pause, and the days that they have used in its year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PauseAccount {
    latest: Option<Pause>,
    year: i16,
    days_used: u32,
}

impl PauseAccount {
    pub fn with_days_used(days_used: u32, year: i16) -> Self {
        Self { latest: None, year, days_used }
    }

    pub fn away_until(self, now: Time) -> Option<Time> {
        self.latest.map(|pause| pause.until).filter(|&until| now < until)
    }

    pub fn days_left(self, year: i16) -> u32 {
        PAUSE_DAYS_EACH_YEAR.saturating_sub(if year == self.year { self.days_used } else { 0 })
    }

    /// Whole days that are left of the pause are given back, but never its first. That also limits
    /// how often the tables can be told.
    #[must_use]
    pub fn ended(self, now: Time) -> Self {
        let unused =
            self.latest.map_or(0, |it| (it.until - now.max(it.since + 1)).max(0) / Time::DAY);
        Self { latest: None, days_used: self.days_used.saturating_sub(unused as u32), ..self }
    }

    /// A new pause takes the place of the present one, unless it is the same asked for twice. The error
    /// is how many days can be had.
    pub fn with_pause(self, days: u32, year: i16, now: Time) -> Result<Self, u32> {
        let until = now + i64::from(days) * Time::DAY;
        if self.away_until(now).is_some_and(|it| (until - it).abs() < Time::HOUR) {
            return Ok(self);
        }
        let left = self.ended(now).days_left(year);
        let days_used = PAUSE_DAYS_EACH_YEAR - left.checked_sub(days).ok_or(left)?;
        Ok(Self { latest: Some(Pause { since: now, until }), year, days_used })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_has_thirty_days_and_each_day_begun_counts() {
        let away = PauseAccount::default().with_pause(20, 2027, Time(0)).unwrap();
        assert_eq!(away.with_pause(20, 2027, Time(60)), Ok(away));
        let left = |at| away.ended(Time(at)).days_left(2027);
        assert_eq!(
            [0, 1, Time::DAY, Time::DAY + 1, 99 * Time::DAY].map(left),
            [29, 29, 29, 28, 10]
        );
        assert_eq!(away.with_pause(11, 2027, Time(20 * Time::DAY)), Err(10));
        assert_eq!(
            away.with_pause(30, 2028, Time(20 * Time::DAY)).map(|it| it.days_left(2028)),
            Ok(0)
        );
    }
}
