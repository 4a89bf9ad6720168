//! A time zone, which says when a day begins.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Day;
use crate::game::WallTime;

/// A time zone, which says what day it is.
///
/// ```
/// use kinaschack_core::calendar::Zone;
/// use kinaschack_core::game::WallTime;
///
/// let stockholm = Zone::named("Europe/Stockholm").unwrap();
/// let late_on_new_years_eve = WallTime(1_798_759_800);
/// assert_eq!(Zone::default().day(late_on_new_years_eve).to_string(), "2026-12-31");
/// assert_eq!(stockholm.day(late_on_new_years_eve).to_string(), "2027-01-01");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(pub(super) TimeZone);

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// The one that the operating system is set to, or else UTC.
    pub fn of_machine() -> Self {
        TimeZone::try_system().map(Self).unwrap_or_default()
    }

    /// What a clock there shows.
    pub(super) fn clock(&self, time: WallTime) -> DateTime {
        self.0.to_datetime(timestamp(time))
    }

    /// A time that summer time skips comes an hour later, and one that it repeats the first time.
    pub(super) fn time(&self, clock: DateTime) -> WallTime {
        WallTime(self.0.to_timestamp(clock).unwrap_or(Timestamp::MAX).as_second())
    }

    pub fn day(&self, time: WallTime) -> Day {
        Day::of(self.clock(time).date())
    }

    pub fn start_of(&self, day: Day) -> WallTime {
        self.time(day.date().into())
    }

    /// `2027-01-09 19:00`
    pub fn written(&self, time: WallTime) -> String {
        self.clock(time).strftime("%F %R").to_string()
    }

    /// In seconds.
    pub fn ahead_of(&self, other: &Self, at: WallTime) -> i64 {
        let [own, other] = [self, other].map(|zone| zone.0.to_offset(timestamp(at)).seconds());
        (own - other).into()
    }
}

fn timestamp(time: WallTime) -> Timestamp {
    Timestamp::from_second(time.0).unwrap_or_default()
}

impl Serialize for Zone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Zone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("no such zone"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Time;

    #[test]
    fn a_day_lasts_from_midnight_to_midnight_where_one_lives() {
        let (zone, day) = (Zone::named("Stockholm").unwrap(), Day::parse("2027-03-28").unwrap());
        let (start, end) = (zone.start_of(day), zone.start_of(day.next()));
        assert_eq!(
            (start, end - start),
            (WallTime(day.0 * Time::DAY - Time::HOUR), 23 * Time::HOUR)
        );
        assert_eq!(
            [start + -1, start, end + -1, end].map(|it| zone.day(it).0 - day.0),
            [-1, 0, 0, 1]
        );
    }
}
