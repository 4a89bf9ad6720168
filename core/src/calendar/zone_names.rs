//! Time zones as people name them.

use jiff::tz::{self, Offset, TimeZone};

use super::Zone;

/// What people call a zone, without `tid` or `time`. `EST` means the east coast also in summer.
const EVERYDAY_NAMES: [(&str, &[&str]); 10] = [
    (
        "Europe/Stockholm",
        &["svensk", "sverige", "swedish", "sweden", "göteborg", "malmö", "cet", "cest"],
    ),
    (
        "Europe/Helsinki",
        &["finsk", "finländsk", "finland", "finnish", "helsingfors", "eet", "eest"],
    ),
    ("Europe/Oslo", &["norsk", "norge", "norwegian", "norway"]),
    ("Europe/Copenhagen", &["dansk", "danmark", "danish", "denmark", "köpenhamn"]),
    ("Europe/London", &["brittisk", "engelsk", "british", "england", "uk", "bst"]),
    ("America/New_York", &["eastern", "et", "est", "edt"]),
    ("America/Chicago", &["central", "ct", "cst", "cdt"]),
    ("America/Denver", &["mountain", "mt", "mst", "mdt"]),
    ("America/Los_Angeles", &["pacific", "pt", "pst", "pdt"]),
    ("Australia/Sydney", &["aest", "aedt"]),
];

impl Zone {
    /// `Europe/Stockholm`, just the city, `svensk tid` or `GMT+1`, in any case.
    pub fn named(text: &str) -> Option<Self> {
        let wanted = folded(text);
        if let Some(offset) = offset(&wanted) {
            return Some(Self(TimeZone::fixed(offset)));
        }
        let bare = wanted.trim_end_matches("_tid").trim_end_matches("_time");
        let everyday = EVERYDAY_NAMES.iter().find(|(_, names)| names.contains(&bare));
        let by_city = || {
            let is_it = |name: &String| {
                name.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(bare))
            };
            tz::db().get(&Self::names_with(bare).into_iter().find(is_it)?).ok()
        };
        let zone = tz::db().get(everyday.map_or(bare, |it| it.0)).ok().or_else(by_city);
        zone.filter(|it| !it.is_unknown()).map(Self)
    }

    /// The places whose zones' names have this text in them, in alphabetical order. `Etc/GMT+1`
    /// is none, and is behind UTC.
    pub fn names_with(text: &str) -> Vec<String> {
        let wanted = folded(text);
        let mut names: Vec<String> = tz::db().available().map(|name| name.to_string()).collect();
        names.retain(|name| {
            name.contains('/') && !name.starts_with("Etc/") && name.to_lowercase().contains(&wanted)
        });
        names.sort();
        names
    }

    /// `Europe/Stockholm` or `UTC+5:30`, which [`Zone::named`] reads back.
    pub fn name(&self) -> String {
        if let Some(name) = self.0.iana_name() {
            return name.to_owned();
        }
        let minutes = self.0.to_offset(jiff::Timestamp::now()).seconds() / 60;
        let sign = if minutes < 0 { '-' } else { '+' };
        match (minutes.abs() / 60, minutes.abs() % 60) {
            (hours, 0) => format!("UTC{sign}{hours}"),
            (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
        }
    }
}

/// `New York` and `new_york` are the same.
fn folded(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join("_").replace("_/", "/").replace("/_", "/").replace(['−', '–'], "-").to_lowercase()
}

/// `gmt+1`, `utc-5` or `+05:30`
fn offset(folded: &str) -> Option<Offset> {
    let text = folded.replace('_', "");
    let text = text.strip_prefix("gmt").or(text.strip_prefix("utc")).unwrap_or(&text);
    let (sign, figures) = match text.split_at_checked(1)? {
        ("+", figures) => (1, figures),
        ("-", figures) => (-1, figures),
        _ => return None,
    };
    let (hours, minutes) = match figures.split_once([':', '.']) {
        None if figures.len() == 4 => figures.split_at_checked(2)?,
        parts => parts.unwrap_or((figures, "00")),
    };
    let hours: u8 = hours.parse().ok().filter(|&hours| hours <= 14)?;
    let minutes = [0, 30, 45].into_iter().find(|it| format!("{it:02}") == minutes)?;
    Offset::from_seconds(sign * 60 * (60 * i32::from(hours) + minutes)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_however_it_is_typed_and_read_back_by_its_name() {
        let known = [
            ("America/New_York", &[" america / new york ", "NEW YORK", "EST", "Eastern Time"][..]),
            ("Europe/Stockholm", &["svensk tid", "Sverige", "Stockholm time"]),
            ("UTC", &["utc", "GMT+0"]),
            ("UTC+1", &["GMT+1", "utc + 1", "+01:00", "+0100"]),
            ("UTC-3:30", &["GMT−3.30"]),
            ("Etc/GMT+1", &[]),
        ];
        for (name, texts) in known {
            for text in texts.iter().chain([&name]) {
                assert_eq!(Zone::named(text).map(|it| it.name()).as_deref(), Some(name), "{text}");
            }
        }
        for text in ["", "York", "Etc/Unknown", "../../etc/passwd", "GMT+15", "+1:7", "tid", "+å1å"]
        {
            assert_eq!(Zone::named(text), None, "{text}");
        }
    }

    #[test]
    fn every_everyday_name_has_its_zone() {
        for (zone, names) in EVERYDAY_NAMES {
            assert!(names.iter().all(|name| Zone::named(name).unwrap().name() == zone));
        }
    }
}
