//! What day it is in one place. A change of zone neither opens a month again nor ends it early.

use serde::{Deserialize, Serialize};

use super::{Day, Zone};
use crate::game::{Time, WallTime};

/// No zone's date is further from another's.
const MOST_DAYS_APART: i64 = 2;

pub struct LocalCalendar {
    pub zone: Zone,
    pub held: Option<HeldMonth>,
}

/// The month in which the zone was last changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldMonth {
    first_day: Day,
    ends_at: WallTime,
}

impl LocalCalendar {
    pub fn day(&self, now: WallTime) -> Day {
        let day = self.zone.day(now);
        let Some(HeldMonth { first_day, ends_at }) = self.held else { return day };
        let next_month = first_day.next_month();
        if now >= ends_at {
            day.max(next_month)
        } else if day.0 + MOST_DAYS_APART >= first_day.0 {
            day.clamp(first_day, Day(next_month.0 - 1))
        } else {
            // The machine's date is wrong, or was when the zone was changed.
            day
        }
    }

    pub fn start_of(&self, day: Day) -> WallTime {
        match self.held {
            Some(held) if held.first_day.next_month() == day => held.ends_at,
            _ => self.zone.start_of(day),
        }
    }

    /// The month that is under way keeps its end, unless that is so far off that nobody gains by moving it.
    pub fn held_for(&self, new_zone: &Zone, now: WallTime) -> HeldMonth {
        let first_day = self.day(now).first_of_month();
        let mut ends_at = self.start_of(first_day.next_month());
        if ends_at - now > MOST_DAYS_APART * Time::DAY {
            ends_at = new_zone.start_of(first_day.next_month());
        }
        HeldMonth { first_day, ends_at }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_the_zone_is_moved_near_its_end_a_month_ends_when_it_was_to() {
        let zones = ["UTC+14", "UTC-12", "Stockholm", "UTC"].map(|name| Zone::named(name).unwrap());
        let february = Day::parse("2027-02-01").unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        for first in zones.iter().cycle().take(100) {
            let mut calendar = LocalCalendar { zone: first.clone(), held: None };
            let end = first.start_of(february);
            for now in (-47..72).map(|hours| end + hours * Time::HOUR) {
                if rng.u8(..8) == 0 {
                    let zone = rng.choice(&zones).unwrap().clone();
                    calendar = LocalCalendar { held: Some(calendar.held_for(&zone, now)), zone };
                }
                assert_eq!(calendar.day(now) >= february, now >= end);
                assert!(calendar.start_of(calendar.day(now).next()) > now);
            }
        }
    }
}
