//! The leaderboards, and one person's record.

use super::{bold, points, rating_change};
use crate::calendar::Zone;
use crate::chat::Message;
use crate::game::rating::Career;
use crate::game::{Name, Person, Time};
use crate::render::RatingChart;
use crate::store::{HeadToHead, PastResult, Period, Score};
use crate::text::{Language, say};

const LATEST_RESULTS: usize = 5;

pub fn leaderboard(language: Language, top: &[Career]) -> String {
    if top.is_empty() {
        return say!(language, "top-empty");
    }
    let line = |career: &Career| {
        let place = 1 + top.iter().filter(|other| other.rating() > career.rating()).count();
        format!(
            "{place}\\. {} – {}",
            bold(language, career.name.as_ref()),
            figures(language, career)
        )
    };
    [say!(language, "top-heading")]
        .into_iter()
        .chain(top.iter().map(line))
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn scores(language: Language, period: Period, top: &[Score]) -> String {
    let period = if period == Period::Month { "month" } else { "year" };
    if top.is_empty() {
        return say!(language, "top-period-empty", period = period);
    }
    let line = |score: &Score| {
        let is_ahead =
            |other: &&Score| (other.half_points, score.games) > (score.half_points, other.games);
        let who = bold(language, score.name.as_deref().and_then(Name::new).as_ref());
        let figures = say!(
            language,
            "top-score",
            points = points(score.half_points),
            games = score.games,
            wins = score.wins
        );
        format!("{}\\. {who} – {figures}", 1 + top.iter().filter(is_ahead).count())
    };
    [say!(language, "top-period", period = period)]
        .into_iter()
        .chain(top.iter().map(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// `results` has the latest first.
pub fn profile(
    language: Language,
    person: &Person,
    career: &Career,
    results: &[PastResult],
    zone: &Zone,
) -> Message {
    let line = |result: &PastResult| {
        let place = say!(language, "place", place = result.place);
        let line = say!(
            language,
            "career-result",
            game = result.game_id.to_string(),
            date = zone.day(Time(result.at)).to_string(),
            place = place,
            people = result.people
        );
        match result.rating_after.zip(result.rating_before) {
            Some((after, before)) => {
                format!("{line} {}", rating_change(before.into(), after.into()))
            }
            None => line,
        }
    };
    let lines: Vec<String> = [record(language, person, career)]
        .into_iter()
        .chain(results.iter().take(LATEST_RESULTS).map(line))
        .collect();
    let message = Message::public(lines.join("\n"));
    let first = results.iter().rev().find_map(|result| result.rating_before);
    let ratings: Vec<i32> =
        first.into_iter().chain(results.iter().rev().filter_map(|it| it.rating_after)).collect();
    let [first, .., last] = ratings[..] else { return message };
    let alt = say!(language, "alt-rating", first = first, last = last, games = ratings.len() - 1);
    let [title, x_label, y_label] =
        ["chart-rating", "chart-games", "chart-rating-axis"].map(|id| say!(language, id));
    let chart = RatingChart { title, x_label, y_label, ratings };
    message.with_figure(alt, move || chart.draw())
}

/// `None` if the two have never met.
pub fn head_to_head(language: Language, other: &Person, score: &HeadToHead) -> Option<String> {
    let &HeadToHead { ahead, level, behind } = score;
    let who = bold(language, other.name.as_ref());
    (ahead + level + behind > 0).then(|| {
        say!(language, "career-against", who = who, ahead = ahead, level = level, behind = behind)
    })
}

pub fn record(language: Language, person: &Person, career: &Career) -> String {
    let who = bold(language, person.name.as_ref().or(career.name.as_ref()));
    let beaten = career
        .beaten
        .map(|level| say!(language, "career-beaten", level = language.level(level.into())));
    let results = match career.games {
        0 => say!(language, "career-empty", who = who),
        _ => format!("{who} – {}", figures(language, career)),
    };
    [results].into_iter().chain(beaten).collect::<Vec<_>>().join("\n")
}

fn figures(language: Language, career: &Career) -> String {
    say!(
        language,
        "career",
        rating = career.rating(),
        games = career.games,
        wins = career.wins,
        podiums = career.podiums,
        chain = career.longest_chain,
    )
}

pub fn in_this_chat(language: Language, person: &Person, games: u32) -> Message {
    let who = bold(language, person.name.as_ref());
    Message::public(say!(language, "career-here", who = who, games = games))
}
