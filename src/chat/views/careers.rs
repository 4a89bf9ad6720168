//! The leaderboard, and one person's record.

use crate::game::rating::Career;
use crate::game::{Name, Person};
use crate::text::{Language, markdown, say};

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

pub fn record(language: Language, person: &Person, career: &Career) -> String {
    let who = bold(language, person.name.as_ref().or(career.name.as_ref()));
    let beaten =
        career.beaten.map(|level| say!(language, "career-beaten", level = language.level(level)));
    let results = match career.games {
        0 => say!(language, "career-empty", who = who),
        _ => format!("{who} – {}", figures(language, career)),
    };
    [results].into_iter().chain(beaten).collect::<Vec<_>>().join("\n")
}

fn bold(language: Language, name: Option<&Name>) -> String {
    format!(
        "**{}**",
        name.map_or_else(|| say!(language, "somebody"), |name| markdown::escape(name.as_str()))
    )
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
