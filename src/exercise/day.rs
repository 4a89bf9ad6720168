//! A date in UTC, so that everybody everywhere has the same day.

use std::fmt;

use crate::game::Time;

const FIRST_YEAR: i64 = 1970;

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn of(time: Time) -> Self {
        Self(time.0.div_euclid(Time::DAY))
    }

    pub fn start(self) -> Time {
        Time(self.0 * Time::DAY)
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// `2027-01-31`, from 1970 on.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut number = |digits| {
            let is_number =
                |it: &&str| it.len() == digits && it.bytes().all(|c| c.is_ascii_digit());
            parts.next().filter(is_number)?.parse::<i64>().ok()
        };
        let (year, month, day) = (number(4)?, number(2)?, number(2)?);
        let months = month_lengths(year);
        let (length, earlier) = months.get(..month as usize)?.split_last()?;
        let years: i64 = (FIRST_YEAR..year).flat_map(month_lengths).sum();
        let exists = year >= FIRST_YEAR && (1..=*length).contains(&day) && parts.next().is_none();
        exists.then(|| Self(years + earlier.iter().sum::<i64>() + day - 1))
    }
}

fn month_lengths(year: i64) -> [i64; 12] {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    [31, 28 + i64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut year, mut month, mut left) = (FIRST_YEAR, 0, self.0);
        while left >= month_lengths(year)[month] {
            left -= month_lengths(year)[month];
            (year, month) = if month == 11 { (year + 1, 0) } else { (year, month + 1) };
        }
        write!(f, "{year}-{:02}-{:02}", month + 1, left + 1)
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
