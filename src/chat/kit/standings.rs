//! The finishing order in words.

use kinaschack_core::rules::{Point, Race, Standing, Status};

use crate::text::{Language, say};

/// Only for a place that can no longer change, and never for the last place or for giving up.
pub(super) fn has_medal(race: &Race, Standing { place, status, .. }: Standing) -> bool {
    let is_last = place > 1 && race.standings().iter().all(|other| other.place <= place);
    let is_settled = status == Status::Finished || race.turn().is_none();
    place <= 3 && is_settled && !is_last && status != Status::Resigned
}

/// One line for each side. `who` is given its first colour.
pub fn table(language: Language, race: &Race, who: impl Fn(Point) -> String) -> String {
    table_with(language, race, who, |_| false)
}

pub fn table_with(
    language: Language,
    race: &Race,
    who: impl Fn(Point) -> String,
    was_dropped: impl Fn(Point) -> bool,
) -> String {
    let pieces = race.position().variant().pieces.count();
    let line = |row @ Standing { place, seat, status }| {
        let medal =
            if has_medal(race, row) { ["🥇 ", "🥈 ", "🥉 "][place as usize - 1] } else { "" };
        let status = match status {
            Status::Finished => say!(language, "standing-finished"),
            Status::OnTheWay { in_goal, remaining } => {
                say!(
                    language,
                    "standing-on-the-way",
                    home = in_goal,
                    pieces = pieces * race.side_of(seat).count() as u32,
                    remaining = remaining
                )
            }
            Status::Resigned if was_dropped(seat) => say!(language, "standing-dropped"),
            Status::Resigned => say!(language, "standing-resigned"),
        };
        // Unescaped, Discord would make a list of the lines and renumber shared places.
        format!("{medal}{place}\\. {} – {status}", who(seat))
    };
    race.side_standings().into_iter().map(line).collect::<Vec<_>>().join("\n")
}
