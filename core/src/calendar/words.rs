//! The words of a typed day or time, in Swedish or English.

use std::ops::RangeInclusive;

use crate::game::Time;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Word {
    /// `kl`, `at`
    BeforeClock,
    /// `den`, `the`
    BeforeDay,
    /// `om`, `in`
    FromNow,
    /// `sedan`, `ago`
    Ago,
    /// `halv 8` is half an hour before eight.
    HalfTo,
    /// What it means depends on the words beside it.
    Number(i16),
    /// `0805`, `2027`: a time of day or a year.
    FourDigits(i16),
    Clock {
        hour: i8,
        minute: i8,
    },
    /// `15:e`, `15th`
    DayOfMonth(i16),
    Month(i16),
    Year(i16),
    /// From Monday, which is 0.
    Weekday(i8),
    DaysFromToday(i64),
    /// The hours that `kväll` or `pm` can mean.
    PartOfDay(RangeInclusive<i8>),
    Seconds(i64),
}

/// In bytes.
const LONGEST: usize = 100;
const FILLERS: [&str; 7] = ["i", "på", "och", "för", "on", "of", "and"];
const EVENING: RangeInclusive<i8> = 16..=23;
/// The first three letters or more will do, here and for the months.
const WEEKDAYS: [[&str; 2]; 7] = [
    ["måndags", "monday"],
    ["tisdags", "tuesday"],
    ["onsdags", "wednesday"],
    ["torsdags", "thursday"],
    ["fredags", "friday"],
    ["lördags", "saturday"],
    ["söndags", "sunday"],
];
const MONTHS: [[&str; 2]; 12] = [
    ["januari", "january"],
    ["februari", "february"],
    ["mars", "march"],
    ["april", "april"],
    ["maj", "may"],
    ["juni", "june"],
    ["juli", "july"],
    ["augusti", "august"],
    ["september", "september"],
    ["oktober", "october"],
    ["november", "november"],
    ["december", "december"],
];

/// `None` unless every word is known.
pub(super) fn read(text: &str) -> Option<Vec<Word>> {
    if text.len() > LONGEST {
        return None;
    }
    let text = text.to_lowercase().replace('–', "-");
    let mut words = Vec::new();
    for piece in text.split(|it: char| it.is_whitespace() || it == ',') {
        if let Some(day) = ordinal(piece) {
            words.push(Word::DayOfMonth(day));
            continue;
        }
        // `kl.19`, `7pm` and `2027-01-09t19:00` are several words each.
        let characters: Vec<char> = piece.replace(".m", "m").chars().collect();
        for run in characters.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic()) {
            let run = String::from_iter(run);
            match run.trim_matches('.') {
                "" => {}
                "t" if piece.len() > 1 => words.push(Word::BeforeClock),
                word if FILLERS.contains(&word) => {}
                word if run.starts_with(char::is_alphabetic) => words.extend(letters(word)?),
                word => words.extend(figures(word)?),
            }
        }
    }
    Some(words)
}

fn ordinal(piece: &str) -> Option<i16> {
    let endings = [":e", ":a", "e", "st", "nd", "rd", "th"];
    endings.iter().find_map(|ending| number(piece.strip_suffix(ending)?))
}

fn number(digits: &str) -> Option<i16> {
    if digits.bytes().all(|it| it.is_ascii_digit()) { digits.parse().ok() } else { None }
}

fn letters(word: &str) -> Option<Vec<Word>> {
    use Word::*;
    let is_named = |names: &[&str; 2]| {
        word.chars().count() >= 3 && names.iter().any(|name| name.starts_with(word))
    };
    Some(vec![match word {
        "kl" | "klockan" | "at" => BeforeClock,
        "den" | "the" => BeforeDay,
        "om" | "in" => FromNow,
        "sedan" | "sen" | "ago" => Ago,
        "halv" => HalfTo,
        "en" | "ett" | "a" | "an" | "one" => Number(1),
        "två" | "two" => Number(2),
        "tre" | "three" => Number(3),
        "iförrgår" | "förrgår" => DaysFromToday(-2),
        "igår" | "går" | "yesterday" => DaysFromToday(-1),
        "idag" | "dag" | "today" => DaysFromToday(0),
        "imorgon" | "morgon" | "imorron" | "tomorrow" => DaysFromToday(1),
        "övermorgon" => DaysFromToday(2),
        "ikväll" | "tonight" => return Some(vec![DaysFromToday(0), PartOfDay(EVENING)]),
        "kväll" | "kvällen" | "evening" | "night" => PartOfDay(EVENING),
        "eftermiddag" | "eftermiddagen" | "afternoon" => PartOfDay(12..=18),
        "förmiddag" | "förmiddagen" | "morgonen" | "bitti" | "morning" => PartOfDay(4..=11),
        "am" => PartOfDay(0..=11),
        "pm" => PartOfDay(12..=23),
        "min" | "minut" | "minuter" | "minute" | "minutes" => Seconds(Time::MINUTE),
        "kvart" => Seconds(15 * Time::MINUTE),
        "halvtimme" => Seconds(30 * Time::MINUTE),
        "h" | "tim" | "timme" | "timmar" | "hour" | "hours" => Seconds(Time::HOUR),
        "dygn" | "dagar" | "day" | "days" => Seconds(Time::DAY),
        "vecka" | "veckor" | "week" | "weeks" => Seconds(7 * Time::DAY),
        _ if let Some(index) = WEEKDAYS.iter().position(is_named) => Weekday(index as i8),
        _ => Month(1 + MONTHS.iter().position(is_named)? as i16),
    }])
}

/// A date has its day before its month, unless it begins with its year.
fn figures(word: &str) -> Option<Vec<Word>> {
    use Word::*;
    let date = |year, month, day| {
        Some(vec![Year(number(year)?), Month(number(month)?), DayOfMonth(number(day)?)])
    };
    let parts: Vec<&str> = word.split([':', '.', '/', '-']).collect();
    match parts[..] {
        [digits] if digits.len() == 8 => {
            date(digits.get(..4)?, digits.get(4..6)?, digits.get(6..)?)
        }
        [digits] if digits.len() == 4 => Some(vec![FourDigits(number(digits)?)]),
        [digits] => Some(vec![Number(number(digits)?)]),
        [day, month] if word.contains('/') => {
            Some(vec![DayOfMonth(number(day)?), Month(number(month)?)])
        }
        [hour, minute] if minute.len() == 2 && !word.contains('-') => {
            Some(vec![Clock { hour: hour.parse().ok()?, minute: minute.parse().ok()? }])
        }
        [year, month, day] if year.len() == 4 && !word.contains(':') => date(year, month, day),
        [day, month, year] if year.len() == 4 && !word.contains(':') => date(year, month, day),
        _ => None,
    }
}
