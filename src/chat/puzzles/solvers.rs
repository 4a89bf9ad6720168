//! What others see of somebody's puzzles: a shared line, the day's list, and a line in the profile.

use kinaschack_core::calendar::Day;
use kinaschack_core::exercise::{Help, Solve};
use kinaschack_core::game::Person;

use super::view::helped;
use crate::chat::kit::shared_buttons::DAILY;
use crate::chat::kit::wording::bold;
use crate::chat::kit::{MakesButtons, Message};
use crate::store::{PuzzleRecord, Solver};
use crate::text::{Language, say};

/// For a profile. `None` for somebody who has solved none.
pub fn record(
    language: Language,
    &PuzzleRecord { solved, at_par, longest_streak, .. }: &PuzzleRecord,
) -> Option<String> {
    if solved > 0 {
        Some(say!(language, "career-puzzles", solved = solved, par = at_par, days = longest_streak))
    } else {
        None
    }
}

/// It names no hole, so it spoils nothing.
pub fn shared(language: Language, person: &Person, solve: Solve, par: usize) -> Message {
    let text = say!(
        language,
        "puzzle-shared",
        who = bold(language, person.name.as_ref()),
        date = solve.day.to_string(),
        moves = solve.moves,
        par = par,
        perfect =
            if solve.moves as usize == par && solve.help == Help::None { "yes" } else { "no" },
        help = helped(language, solve.help),
        days = solve.streak,
    );
    Message::public(text).with_buttons(&[language.button(DAILY)])
}

/// Two such lists of the longest names fit in a message.
const LISTED: usize = 8;

/// Among equals, the order of `solvers` stands.
pub fn list(language: Language, today: Day, solvers: &[Solver]) -> String {
    let todays: Vec<&Solver> = solvers
        .iter()
        .filter(|it| it.latest.day == today && it.latest.help == Help::None)
        .collect();
    let mut lines = vec![say!(language, "solvers-heading", date = today.to_string())];
    if todays.is_empty() {
        lines.push(say!(language, "solvers-none"));
    }
    let moves = |it: &Solver| say!(language, "solvers-moves", moves = it.latest.moves);
    lines.extend(ranked(language, todays, |it| it.latest.moves.into(), moves));

    let streaks: Vec<&Solver> = solvers.iter().collect();
    if !streaks.is_empty() {
        lines.push(say!(language, "solvers-streaks"));
    }
    let days = |it: &Solver| say!(language, "solvers-days", days = it.latest.streak);
    lines.extend(ranked(language, streaks, |it| -i64::from(it.latest.streak), days));
    lines.join("\n")
}

/// The lowest `rank` first. Equals share a place.
fn ranked(
    language: Language,
    mut solvers: Vec<&Solver>,
    rank: impl Fn(&Solver) -> i64,
    figure: impl Fn(&Solver) -> String,
) -> Vec<String> {
    solvers.sort_by_key(|it| rank(it));
    let line = |solver: &&Solver| {
        let place = 1 + solvers.partition_point(|other| rank(other) < rank(solver));
        format!("{place}\\. {} – {}", bold(language, solver.name.as_ref()), figure(solver))
    };
    let left_out = solvers.len().saturating_sub(LISTED);
    let more = if left_out > 0 { Some(say!(language, "and-more", count = left_out)) } else { None };
    solvers.iter().take(LISTED).map(line).chain(more).collect()
}
