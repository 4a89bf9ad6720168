//! The leaderboards and one person's record, in words.

use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::game::rating::PROVISIONAL_GAMES;
use kinaschack_core::game::{GameKind, Name, Person, Rung};
use kinaschack_core::render::{Canvas, RatingChart};

use crate::chat::kit::Message;
use crate::chat::kit::wording::{bold, points, rating_change};
use crate::store::{Career, ComputerRecord, HeadToHead, Honours, PastResult, Period, Score};
use crate::text::{Language, say};

pub const LISTED: u32 = 10;
const LATEST_RESULTS: usize = 5;
const LATEST_TITLES: usize = 5;

pub fn leaderboard(language: Language, top: &[Career]) -> String {
    if top.is_empty() {
        return say!(language, "top-empty");
    }
    let rank = |career: &Career| (!career.rating.is_provisional(), career.rating.number);
    let has_settled = top.iter().any(|career| !career.rating.is_provisional());
    let mut lines = vec![say!(language, "top-heading")];
    for group in top.chunk_by(|one, next| rank(one).0 == rank(next).0) {
        if has_settled && group[0].rating.is_provisional() {
            lines.push(say!(language, "top-provisional", games = PROVISIONAL_GAMES));
        }
        for career in group {
            let place = 1 + top.iter().filter(|other| rank(other) > rank(career)).count();
            let who = bold(language, career.name.as_ref());
            lines.push(format!("{place}\\. {who} – {}", figures(language, career)));
        }
    }
    lines.join("\n")
}

/// `januari 2027`
fn month(language: Language, day: Day) -> String {
    format!("{} {}", say!(language, "month", month = day.month()), day.year())
}

fn scorer(language: Language, score: &Score) -> String {
    bold(language, score.name.as_deref().and_then(Name::new).as_ref())
}

pub fn scores(language: Language, period: Period, today: Day, top: &[Score]) -> String {
    let (period, past) = match period {
        Period::Month(day) if day == today => ("month", String::new()),
        Period::Year(day) if day == today => ("year", String::new()),
        Period::Month(day) => ("past", month(language, day)),
        Period::Year(day) => ("past", day.year().to_string()),
    };
    if top.is_empty() {
        return say!(language, "top-period-empty", period = period, past = past);
    }
    let line = |score: &Score| {
        let who = scorer(language, score);
        let is_ahead = |other: &&Score| other.is_ahead_of(score);
        let figures = say!(
            language,
            "top-score",
            points = points(score.half_points),
            games = score.games,
            wins = score.wins
        );
        format!("{}\\. {who} – {figures}", 1 + top.iter().filter(is_ahead).count())
    };
    [say!(language, "top-period", period = period, past = past)]
        .into_iter()
        .chain(top.iter().filter(|score| !score.is_barred).map(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// `None` if nobody scored, or the winner is barred.
pub fn months_winner(language: Language, day: Day, top: &[Score]) -> Option<Message> {
    let best = top.first().filter(|best| best.half_points > 0)?;
    let winners: Vec<String> = top
        .iter()
        .filter(|it| !best.is_ahead_of(it) && !it.is_barred)
        .map(|it| scorer(language, it))
        .collect();
    let count = Some(winners.len()).filter(|&count| count > 0)?;
    let who = language.list(winners);
    let points = points(best.half_points);
    let text = say!(
        language,
        "months-winner",
        month = month(language, day),
        who = who,
        count = count,
        points = points
    );
    Some(Message { language, ..Message::public(text) })
}

pub fn honours(language: Language, Honours { podiums, months }: &Honours) -> Vec<String> {
    let line = |id, titles: Vec<String>| {
        let count = titles.len();
        let left_out = titles.len().saturating_sub(LATEST_TITLES);
        let more = if left_out > 0 {
            Some(format!(" {}", say!(language, "and-more", count = left_out)))
        } else {
            None
        };
        let named = titles[..count - left_out].join(", ") + &more.unwrap_or_default();
        if count > 0 { Some(say!(language, id, count = count, titles = named)) } else { None }
    };
    let won = podiums.iter().filter(|it| it.1 == 1).map(|it| bold(language, Some(&it.0)));
    let medals = (1..).zip(["🥇", "🥈", "🥉"]).filter_map(|(place, medal)| {
        let count = podiums.iter().filter(|it| it.1 == place).count();
        if count > 0 { Some(format!("{medal}\u{a0}{count}")) } else { None }
    });
    let medals = medals.collect::<Vec<_>>().join(" ");
    let lines = [
        line("career-titles", won.collect()),
        (!podiums.is_empty())
            .then(|| say!(language, "career-podiums", count = podiums.len(), medals = medals)),
        line("career-months", months.iter().map(|&day| month(language, day)).collect()),
    ];
    lines.into_iter().flatten().collect()
}

/// `lines`, and below them the latest results. `results` has the latest first.
pub fn profile(
    language: Language,
    mut lines: Vec<String>,
    results: &[PastResult],
    rungs: &[Rung],
    zone: &Zone,
) -> Message {
    let line = |result: &PastResult| {
        let place = say!(language, "place", place = result.place);
        let line = say!(
            language,
            "career-result",
            game = result.game_id.to_string(),
            date = zone.day(result.at).to_string(),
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
    lines.extend(results.iter().take(LATEST_RESULTS).map(line));
    let message = Message::public(lines.join("\n"));
    let first = results.iter().rev().find_map(|result| result.rating_before);
    let ratings: Vec<i32> =
        first.into_iter().chain(results.iter().rev().filter_map(|it| it.rating_after)).collect();
    let rungs = rungs.iter().map(|rung| rung.number() as i32).collect();
    let charts = [chart(language, "rating", ratings, 5), chart(language, "rung", rungs, 1)];
    let (alts, charts): (Vec<String>, Vec<RatingChart>) = charts.into_iter().flatten().unzip();
    if charts.is_empty() {
        return message;
    }
    message.with_figure(alts.join(" "), move || {
        charts[1..].iter().map(RatingChart::draw).fold(charts[0].draw(), Canvas::above)
    })
}

/// With its alt text. `None` before the first game.
fn chart(
    language: Language,
    name: &str,
    ratings: Vec<i32>,
    margin: i32,
) -> Option<(String, RatingChart)> {
    let [first, .., last] = ratings[..] else { return None };
    let alt = say!(
        language,
        &format!("alt-{name}"),
        first = first,
        last = last,
        games = ratings.len() - 1
    );
    let title = say!(language, &format!("chart-{name}"));
    let y_label = say!(language, &format!("chart-{name}-axis"));
    Some((
        alt,
        RatingChart { title, x_label: say!(language, "chart-games"), y_label, ratings, margin },
    ))
}

/// `None` if the two have never met.
pub fn head_to_head(language: Language, other: &Person, score: &HeadToHead) -> Option<String> {
    let &HeadToHead { ahead, level, behind } = score;
    let who = bold(language, other.name.as_ref());
    if ahead + level + behind > 0 {
        Some(say!(
            language,
            "career-against",
            who = who,
            ahead = ahead,
            level = level,
            behind = behind
        ))
    } else {
        None
    }
}

pub fn record(
    language: Language,
    person: &Person,
    career: &Career,
    against_computers: &ComputerRecord,
) -> String {
    let who = bold(language, person.name.as_ref().or(career.name.as_ref()));
    let mut lines = computer_lines(language, against_computers);
    lines.extend(
        career
            .beaten
            .map(|level| say!(language, "career-beaten", level = language.level(level.into()))),
    );
    if career.rating.games > 0 && career.rating.is_provisional() {
        lines.insert(0, say!(language, "career-provisional"));
    }
    let heading = match career.rating.games {
        0 if lines.is_empty() => say!(language, "career-empty", who = who),
        0 => who,
        _ => format!("{who} – {}", figures(language, career)),
    };
    [vec![heading], lines].concat().join("\n")
}

fn computer_lines(language: Language, record: &ComputerRecord) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(&rung) = record.rungs.last() {
        lines.push(say!(language, "career-rung", rung = language.rung(rung)));
    }
    if record.wins > 0 {
        lines.push(say!(language, "career-computer-wins", wins = record.wins));
    }
    for &(kind, moves) in &record.fewest_moves {
        lines.push(say!(
            language,
            "career-fewest-moves",
            moves = moves,
            kind = kind_in_words(language, kind)
        ));
    }
    lines
}

fn kind_in_words(language: Language, kind: GameKind) -> String {
    let mut terms = vec![
        say!(language, "term-players", count = kind.players),
        say!(language, "term-pieces", count = kind.pieces),
    ];
    if kind.long_jumps {
        terms.push(say!(language, "term-long-jumps"));
    }
    match (kind.side_size, kind.has_teams) {
        (1, _) => {}
        (size, true) => terms.push(say!(language, "term-teams", size = size)),
        (count, false) => terms.push(say!(language, "term-colours", count = count)),
    }
    terms.join(", ")
}

fn figures(language: Language, career: &Career) -> String {
    say!(
        language,
        "career",
        rating = career.rating.number,
        games = career.rating.games,
        wins = career.wins,
        podiums = career.podiums,
        chain = career.longest_chain,
    )
}

pub fn in_this_chat(language: Language, person: &Person, games: u32) -> Message {
    let who = bold(language, person.name.as_ref());
    Message::public(say!(language, "career-here", who = who, games = games))
}
