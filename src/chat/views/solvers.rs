//! The day's solvers, and the streaks.

use super::bold;
use crate::exercise::Day;
use crate::service::Solver;
use crate::text::{Language, say};

/// Two such lists of the longest names fit in a message.
const LISTED: usize = 8;

/// Among equals, the order of `solvers` stands.
pub fn leaderboard(language: Language, today: Day, solvers: &[Solver]) -> String {
    let todays: Vec<&Solver> = solvers.iter().filter(|it| it.latest.day == today).collect();
    let mut lines = vec![say!(language, "solvers-heading", date = today.to_string())];
    lines.extend(todays.is_empty().then(|| say!(language, "solvers-none")));
    let moves = |it: &Solver| say!(language, "solvers-moves", moves = it.latest.moves);
    lines.extend(ranked(language, todays, |it| it.latest.moves.into(), moves));

    let streaks: Vec<&Solver> = solvers.iter().collect();
    lines.extend((!streaks.is_empty()).then(|| say!(language, "solvers-streaks")));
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
    let more = (left_out > 0).then(|| say!(language, "and-more", count = left_out));
    solvers.iter().take(LISTED).map(line).chain(more).collect()
}
