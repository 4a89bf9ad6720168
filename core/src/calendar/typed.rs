//! Days and times as people type them, in Swedish or English.

use jiff::civil::{self, Date};

use super::{Day, Zone};
use crate::game::WallTime;

/// From Monday. The first three letters or more will do.
const WEEKDAYS: [[&str; 2]; 7] = [
    ["måndags", "monday"],
    ["tisdags", "tuesday"],
    ["onsdags", "wednesday"],
    ["torsdags", "thursday"],
    ["fredags", "friday"],
    ["lördags", "saturday"],
    ["söndags", "sunday"],
];
const NEAR_DAYS: [(i64, &[&str]); 4] = [
    (-2, &["iförrgår", "förrgår"]),
    (-1, &["igår", "går", "yesterday"]),
    (0, &["idag", "dag", "ikväll", "kväll", "today", "tonight"]),
    (1, &["imorgon", "morgon", "imorron", "tomorrow"]),
];
const FILLERS: [&str; 7] = ["i", "på", "kl", "klockan", "at", "on", "den"];
const LONGEST: usize = 100;

fn words(text: &str) -> Option<Vec<String>> {
    let text =
        Some(text).filter(|text| text.len() <= LONGEST)?.to_lowercase().replace("kl.", "kl ");
    let words = text
        .split(|it: char| it.is_whitespace() || it == ',')
        .filter(|it| !it.is_empty() && !FILLERS.contains(it));
    // `2027-01-09T19:00` is two.
    let parts = words.flat_map(|word| {
        word.split(move |it| it == 't' && word.starts_with(|it: char| it.is_ascii_digit()))
    });
    Some(parts.map(str::to_owned).collect())
}

/// The days that a word may mean, the earliest first. A weekday is sought a week either way.
fn days(word: &str, today: Day) -> Option<Vec<Day>> {
    if let Some((later, _)) = NEAR_DAYS.iter().find(|(_, names)| names.contains(&word)) {
        return Some(vec![Day(today.0 + later)]);
    }
    let is_named = |names: &[&str; 2]| {
        word.chars().count() >= 3 && names.iter().any(|name| name.starts_with(word))
    };
    if let Some(weekday) = WEEKDAYS.iter().position(is_named) {
        let is_it = |day: &Day| day.date().weekday().to_monday_zero_offset() as usize == weekday;
        return Some((today.0 - 7..=today.0 + 7).map(Day).filter(is_it).collect());
    }
    let date = Date::strptime("%Y-%m-%d", word.replace(['/', '.', '–'], "-"))
        .or_else(|_| word.parse())
        .ok()?;
    Some(vec![Day::of(date)]).filter(|days| days[0].0 >= 0)
}

fn clock(text: &str) -> Option<civil::Time> {
    let formats = ["%H:%M", "%H%M", "%H", "%I:%M%P", "%I%P"];
    formats.iter().find_map(|format| civil::Time::strptime(format, text.replace('.', ":")).ok())
}

impl Day {
    /// `2027-01-09`, `i går` or `lördag`. A weekday is the latest such, which may be today.
    pub fn typed(text: &str, today: Self) -> Option<Self> {
        let [word] = &words(text)?[..] else { return None };
        let days = days(word, today)?;
        days.iter().rfind(|&&day| day <= today).or(days.first()).copied()
    }
}

impl Zone {
    /// `19:00`, `lördag 19` or `2027-01-09 19.00`: the next such time, or a time that has passed if there is none.
    pub fn typed_time(&self, text: &str, now: WallTime) -> Option<WallTime> {
        let (words, today) = (words(text)?, self.day(now));
        let named = |index: usize| {
            Some((days(words.get(index)?, today)?, [&words[..index], &words[index + 1..]].concat()))
        };
        let (days, rest) = named(0)
            .or_else(|| named(words.len().checked_sub(1)?))
            .unwrap_or((vec![today, today.next()], words.clone()));
        let clock = clock(&rest.concat())?;
        let times: Vec<WallTime> =
            days.iter().map(|day| self.time(day.date().to_datetime(clock))).collect();
        times.iter().find(|&&time| time > now).or(times.last()).copied()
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
            "2027-01-16",
        ] {
            assert_eq!(zone.typed_time(text, NOW), None, "{text}");
        }
    }

    #[test]
    fn a_weekday_is_the_latest_such() {
        let today = Zone::default().day(NOW);
        let known =
            [("I går", -1), ("fredag", 0), ("i lördags", -6), ("2027-1-1", -14), ("20270116", 1)];
        for (text, later) in known {
            assert_eq!(Day::typed(text, today), Some(Day(today.0 + later)), "{text}");
        }
        assert_eq!(["", "1969-12-31", "19"].map(|text| Day::typed(text, today)), [None; 3]);
    }
}
