//! The finishes of daily puzzles that count, and the streaks that they make.

use std::ops::Range;

use super::Help;
use crate::calendar::{Day, Zone};
use crate::game::{Time, WallTime};

/// A puzzle that was opened on its day counts for this long after midnight.
pub const GRACE: i64 = 3 * Time::HOUR;
/// A day on which the bot was down for this long breaks no streak.
pub const EXCUSING_OUTAGE: i64 = Time::HOUR;

/// A person's first finish of a daily puzzle, in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub day: Day,
    pub moves: u32,
    /// The days in a row that end with this one.
    pub streak: u32,
    pub help: Help,
}

/// The days as one place has them.
pub struct StreakCalendar {
    pub zone: Zone,
    /// When the bot has been down.
    pub outages: Vec<Range<WallTime>>,
}

impl StreakCalendar {
    fn is_excused(&self, day: Day) -> bool {
        let (start, end) = (self.zone.start_of(day), self.zone.start_of(day.next()));
        let down = self.outages.iter().map(|it| (it.end.min(end) - it.start.max(start)).max(0));
        down.sum::<i64>() >= EXCUSING_OUTAGE
    }

    /// Whether a streak that stood on `last`, in `its_zone`, can go on with `day`. Moving east skips
    /// a date, or across the whole world two.
    pub fn goes_on(&self, last: Day, its_zone: &Zone, day: Day) -> bool {
        let ahead = self.zone.ahead_of(its_zone, self.zone.start_of(day)).max(0) as usize;
        let mut missed = (last.0 + 1..day.0).map(Day).filter(|&it| !self.is_excused(it));
        missed.nth(ahead.div_ceil(Time::DAY as usize)).is_none()
    }

    /// No streak that stood on an earlier day than this can go on `today`.
    pub fn earliest_alive(&self, today: Day) -> Day {
        (0..today.0).rev().map(Day).filter(|&day| !self.is_excused(day)).nth(2).unwrap_or(Day(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whoever_plays_every_24_hours_keeps_the_streak_through_any_change_of_zone() {
        let zones =
            ["Pago_Pago", "Los_Angeles", "UTC", "Stockholm", "Kathmandu", "Auckland", "Kiritimati"];
        let zones = zones.map(|name| Zone::named(name).unwrap());
        for (before, after) in
            zones.iter().flat_map(|one| zones.iter().map(move |other| (one, other)))
        {
            let calendar = StreakCalendar { zone: after.clone(), outages: Vec::new() };
            for at in (0..48).map(|half| WallTime(1_800_000_000 + half * Time::HOUR / 2)) {
                let goes_on = |days| {
                    calendar.goes_on(before.day(at), before, after.day(at + days * Time::DAY))
                };
                assert!(
                    goes_on(1) && !goes_on(4) && (before != after || !goes_on(2)),
                    "{before:?} {after:?}"
                );
            }
        }
    }

    #[test]
    fn only_the_days_of_an_outage_are_excused() {
        let at = |day: i64, hour: i64| WallTime(day * Time::DAY + hour * Time::HOUR);
        let calendar =
            StreakCalendar { zone: Zone::default(), outages: vec![at(11, 22)..at(13, 0) + 60] };
        let goes_on = |last, day| calendar.goes_on(Day(last), &Zone::default(), Day(day));
        assert_eq!([goes_on(10, 13), goes_on(9, 13), goes_on(10, 14)], [true, false, false]);
    }
}
