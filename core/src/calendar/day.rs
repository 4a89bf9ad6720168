//! A date. When it begins depends on the zone.

use std::fmt;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

const EPOCH: Date = date(1970, 1, 1);
/// 9999-12-31, where the calendar ends.
const LAST_DAY: i64 = 2_932_896;

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Day {
    pub(super) fn of(date: Date) -> Self {
        Self((date - EPOCH).get_days().into())
    }

    pub(super) fn date(self) -> Date {
        EPOCH.saturating_add(self.0.clamp(0, LAST_DAY).days())
    }

    pub fn year(self) -> i16 {
        self.date().year()
    }

    /// From 1.
    pub fn month(self) -> i8 {
        self.date().month()
    }

    /// From Monday, which is 0.
    pub fn weekday(self) -> i8 {
        self.date().weekday().to_monday_zero_offset()
    }

    #[must_use]
    pub fn first_of_month(self) -> Self {
        Self::of(self.date().first_of_month())
    }

    /// The first day of the month before this one's.
    #[must_use]
    pub fn last_month(self) -> Self {
        Self::of(self.date().first_of_month().saturating_sub(1.month()))
    }

    /// The first day of the month after this one's.
    #[must_use]
    pub fn next_month(self) -> Self {
        Self::of(self.date().last_of_month()).next()
    }

    #[must_use]
    pub fn last_year(self) -> Self {
        Self::of(self.date().saturating_sub(1.year()))
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// `2027-01-31`, from 1970 on.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|&date| date >= EPOCH).map(Self::of)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_and_written_by_the_calendar() {
        let known = [
            (0, "1970-01-01"),
            (11_016, "2000-02-29"),
            (20_818, "2026-12-31"),
            (47_541, "2100-03-01"),
        ];
        for (day, text) in known {
            assert_eq!((Day::parse(text), Day(day).to_string().as_str()), (Some(Day(day)), text));
        }
        for wrong in [
            "2100-02-29",
            "2027-00-01",
            "2027-13-01",
            "2027-01-00",
            "2027-1-1",
            "1969-12-31",
            "2027-01-01-01",
            "2027-+1-01",
            "",
        ] {
            assert_eq!(Day::parse(wrong), None, "{wrong}");
        }
    }
}
