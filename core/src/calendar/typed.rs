//! Days and times as people type them. Every word has its meaning, or the whole is refused.

use std::ops::RangeInclusive;

use jiff::civil::{self, Date};

use super::words::{self, Word};
use super::{Day, Zone};
use crate::game::{Time, WallTime};

/// What the words say. Nothing may be said twice.
#[derive(Default)]
struct Reading {
    year: Option<i16>,
    month: Option<i16>,
    day_of_month: Option<i16>,
    weekday: Option<i8>,
    days_from_today: Option<i64>,
    /// `om 2 timmar`, or below zero `2 days ago`.
    seconds_from_now: Option<i64>,
    hour_and_minute: Option<(i16, i16)>,
    parts_of_day: Vec<RangeInclusive<i8>>,
}

fn set_once<T>(field: &mut Option<T>, value: T) -> Option<()> {
    if field.replace(value).is_none() { Some(()) } else { None }
}

impl Reading {
    fn of(text: &str) -> Option<Self> {
        let words = words::read(text)?;
        let mut reading = Self::default();
        let mut rest = &words[..];
        while !rest.is_empty() {
            rest = reading.take_phrase(rest)?;
        }
        Some(reading)
    }

    /// Returns the words after the first phrase.
    fn take_phrase<'a>(&mut self, words: &'a [Word]) -> Option<&'a [Word]> {
        use Word::*;
        let lacks_day = self.month.is_some() && self.day_of_month.is_none();
        let lacks_year = self.month.is_some() && self.year.is_none();
        let mut length = 1;
        match *words {
            [FromNow, BeforeDay, PartOfDay(_), ..] => length = 2,
            [FromNow, ..] => {
                let (seconds, rest) = duration(&words[1..])?;
                return set_once(&mut self.seconds_from_now, seconds).map(|()| rest);
            }
            [Number(_), Seconds(_) | DaysFromToday(0), ..] => {
                let (seconds, [Ago, rest @ ..]) = duration(words)? else { return None };
                return set_once(&mut self.seconds_from_now, -seconds).map(|()| rest);
            }
            [BeforeClock, Clock { .. } | HalfTo, ..] | [BeforeDay, DayOfMonth(_), ..] => {}
            [BeforeClock, Number(hour), ..] => {
                length = 2;
                set_once(&mut self.hour_and_minute, (hour, 0))?;
            }
            [BeforeClock, FourDigits(digits), ..] => {
                length = 2;
                set_once(&mut self.hour_and_minute, (digits / 100, digits % 100))?;
            }
            [HalfTo, Number(hour @ 1..=12), ..] => {
                length = 2;
                set_once(&mut self.hour_and_minute, (hour - 1, 30))?;
            }
            [BeforeDay, Number(day), ..] => {
                length = 2;
                set_once(&mut self.day_of_month, day)?;
            }
            [DayOfMonth(day), ..] | [Number(day), Month(_), ..] => {
                set_once(&mut self.day_of_month, day)?;
            }
            [Number(day), ..] if lacks_day => self.day_of_month = Some(day),
            [Number(hour), ..] => set_once(&mut self.hour_and_minute, (hour, 0))?,
            [FourDigits(year), ..] if lacks_year => self.year = Some(year),
            [FourDigits(digits), ..] => {
                set_once(&mut self.hour_and_minute, (digits / 100, digits % 100))?;
            }
            [Clock { hour, minute }, ..] => {
                set_once(&mut self.hour_and_minute, (hour.into(), minute.into()))?;
            }
            [Year(year), ..] => set_once(&mut self.year, year)?,
            [Month(month), ..] => set_once(&mut self.month, month)?,
            [Weekday(weekday), ..] => set_once(&mut self.weekday, weekday)?,
            [DaysFromToday(days), ..] => set_once(&mut self.days_from_today, days)?,
            [PartOfDay(ref hours), ..] => self.parts_of_day.push(hours.clone()),
            _ => return None,
        }
        Some(&words[length..])
    }

    fn names_a_day(&self) -> bool {
        self.month.or(self.day_of_month).is_some()
            || self.weekday.is_some()
            || self.days_from_today.or(self.seconds_from_now).is_some()
    }

    /// The days that it may mean, the earliest first. A weekday beside a date only confirms it.
    fn days(&self, today: Day) -> Option<Vec<Day>> {
        let later = match (self.days_from_today, self.seconds_from_now) {
            (None, Some(seconds)) if seconds % Time::DAY == 0 => Some(seconds / Time::DAY),
            (days, None) => days,
            _ => return None,
        };
        let around = |days: i64| (today.0 - days..=today.0 + days).map(Day).collect();
        let mut days: Vec<Day> = match (later, self.year, self.month, self.day_of_month) {
            (_, _, Some(_), None) => return None,
            (Some(later), ..) => vec![Day(today.0 + later)],
            (None, Some(year), Some(month), Some(day)) => {
                vec![Day::of(Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?)]
            }
            (None, _, _, Some(_)) => around(366),
            _ if self.weekday.is_some() => {
                around(7).into_iter().filter(|&day| self.is_on_its_weekday(day)).collect()
            }
            // `i kväll` is today, and a bare time may be tomorrow.
            _ if self.parts_of_day.iter().any(|hours| hours.len() < 12) => vec![today],
            _ => vec![today, today.next()],
        };
        days.retain(|day| {
            day.0 >= 0
                && self.year.is_none_or(|year| year == day.year())
                && self.month.is_none_or(|month| month == i16::from(day.month()))
                && self.day_of_month.is_none_or(|it| it == i16::from(day.date().day()))
        });
        Some(days)
    }

    fn is_on_its_weekday(&self, day: Day) -> bool {
        self.weekday.is_none_or(|weekday| weekday == day.weekday())
    }

    /// `kl 8` is 20:00 beside `kväll`.
    fn clock(&self) -> Option<civil::Time> {
        let (hour, minute) = self.hour_and_minute?;
        let mut hour = i8::try_from(hour).ok()?;
        if !self.parts_of_day.is_empty() {
            let readings = if hour <= 12 { [hour % 12, hour % 12 + 12] } else { [hour; 2] };
            let fits = |hour: &i8| self.parts_of_day.iter().all(|hours| hours.contains(hour));
            hour = readings.into_iter().find(fits)?;
        }
        civil::Time::new(hour, minute.try_into().ok()?, 0, 0).ok()
    }
}

/// `1 timme och 30 minuter` in seconds, and the words after it.
fn duration(mut words: &[Word]) -> Option<(i64, &[Word])> {
    let mut total = 0;
    loop {
        total += match *words {
            [Word::Number(count), Word::Seconds(unit), ..] => i64::from(count) * unit,
            // `en dag`, whose word is that of `i dag`.
            [Word::Number(count), Word::DaysFromToday(0), ..] => i64::from(count) * Time::DAY,
            _ if total > 0 => return Some((total, words)),
            _ => return None,
        };
        words = &words[2..];
    }
}

/// `<t:1799517600:F>`, as Discord writes a time.
fn discord_timestamp(text: &str) -> Option<WallTime> {
    let inside = text.trim().strip_prefix("<t:")?.strip_suffix('>')?;
    let seconds = inside.split(':').next()?.parse::<u32>().ok()?;
    Some(WallTime(seconds.into()))
}

impl Day {
    /// `2027-01-09`, `24 dec`, `i går` or `lördag`: the latest such day, which may be today, or a day to come if there is none.
    pub fn typed(text: &str, today: Self) -> Option<Self> {
        let reading = Reading::of(text)?;
        if !reading.names_a_day() || reading.hour_and_minute.is_some() {
            return None;
        }
        let days = reading.days(today)?;
        let day = *days.iter().rfind(|&&day| day <= today).or(days.first())?;
        Some(day).filter(|&day| reading.is_on_its_weekday(day))
    }
}

impl Zone {
    /// `19:00`, `lördag 19`, `9/1 19.00` or `om 2 timmar`: the next such time, or a time that has passed if there is none.
    pub fn typed_time(&self, text: &str, now: WallTime) -> Option<WallTime> {
        if let Some(time) = discord_timestamp(text) {
            return Some(time);
        }
        let words = words::read(text)?;
        if let [Word::FromNow, rest @ ..] = &words[..]
            && let Some((seconds, [])) = duration(rest)
        {
            return Some(now + seconds);
        }
        let reading = Reading::of(text)?;
        let clock = reading.clock()?;
        let time_on = |day: &Day| self.time(day.date().to_datetime(clock));
        let days = reading.days(self.day(now))?;
        let day = days.iter().find(|day| time_on(day) > now).or(days.last())?;
        if reading.is_on_its_weekday(*day) { Some(time_on(day)) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A Friday, at 09:00 in Stockholm.
    const NOW: WallTime = WallTime(1_800_000_000);

    #[test]
    fn a_time_is_the_next_one_that_fits_in_the_zone() {
        let zone = Zone::named("Stockholm").unwrap();
        let known = [
            (
                "2027-01-15 19:00",
                &[
                    "19:00",
                    "19",
                    " kl. 19.00 ",
                    "KL 1900",
                    "i kväll 19",
                    "7pm",
                    "7:00 PM",
                    "fredag 19",
                ][..],
            ),
            ("2027-01-16 08:05", &["8:05", "i morgon kl 08.05", "Lör 8.05", "tomorrow at 8:05 am"]),
            (
                "2027-01-16 19:00",
                &[
                    "lördag 19",
                    "på lördag, klockan 19",
                    "19:00 Saturday",
                    "2027-01-16T19:00",
                    "2027/1/16 19.00",
                ],
            ),
            ("2027-01-22 09:00", &["fredag 9"]),
            ("2027-01-15 08:00", &["i dag 8"]),
            ("2027-03-28 03:30", &["2027-03-28 02:30"]),
            (
                "2027-01-15 20:00",
                &["i kväll kl 8", "ikväll 20", "tonight at 8pm", "8 in the evening", "8 p.m."],
            ),
            (
                "2027-01-16 19:30",
                &["i morgon kväll halv 8", "imorgon kl.1930", "om en dag kl 19.30"],
            ),
            ("2027-01-15 10:30", &["om 90 min", "om en timme och 30 minuter", "in 1h 30min"]),
            ("2027-01-16 00:00", &["12am", "kl 0"]),
            (
                "2027-02-05 19:00",
                &[
                    "5/2 19",
                    "5/2 2027 19:00",
                    "fre 5 feb. kl 19",
                    "den 5:e 19.00",
                    "Friday, February 5th, 7 PM",
                    "19:00 on the 5th of Feb",
                    "5.2.2027 19",
                    "om tre veckor kl 19",
                    "fredag 2027-02-05 19:00",
                ],
            ),
        ];
        for (meant, texts) in known {
            for text in texts {
                assert_eq!(
                    zone.typed_time(text, NOW).map(|it| zone.written(it)).as_deref(),
                    Some(meant),
                    "{text}"
                );
            }
        }
        for text in [
            "",
            "lördag",
            "25:00",
            "19:60",
            "snart",
            "2027-02-30 19",
            "lördag söndag 19",
            "lördag 5/2 19",
            "i morgon 5/2 19",
            "nästa lördag 19",
            "19 20",
            "19:00 CET",
            "5 feb 2027",
            "feb 19:00",
            "31/2 19",
            "i kväll kl 1",
            "19 am",
            "om 2 timmar kl 19",
            "om 2",
            "kl",
            "19-21",
            "19:5",
            "-19:00",
            "<t:x>",
            "om 99999999999 dagar",
            "å9:00",
            "2027-01-16",
        ] {
            assert_eq!(zone.typed_time(text, NOW), None, "{text}");
        }
    }

    #[test]
    fn a_weekday_is_the_latest_such() {
        let today = Zone::default().day(NOW);
        let known = [
            ("I går", -1),
            ("fredag", 0),
            ("i lördags", -6),
            ("2027-1-1", -14),
            ("20270116", 1),
            ("24/12", -22),
            ("Dec 24", -22),
            ("den 16", -30),
            ("för 3 dagar sedan", -3),
            ("a week ago", -7),
        ];
        for (text, later) in known {
            assert_eq!(Day::typed(text, today), Some(Day(today.0 + later)), "{text}");
        }
        for text in ["", "1969-12-31", "19", "i går 19", "dec", "måndag 24/12"] {
            assert_eq!(Day::typed(text, today), None, "{text}");
        }
    }
}
