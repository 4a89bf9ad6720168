//! The finishing order in words.

use super::Voice;
use crate::rules::{Point, Race, Standing, Status};
use crate::text::{Language, say};

impl Voice<'_> {
    pub fn standings(self) -> String {
        self.game
            .race()
            .map(|race| table(self.language, race, |seat| self.seat(seat)))
            .unwrap_or_default()
    }
}

/// One line for each seat. A medal is given only for a place that can no longer change.
pub fn table(language: Language, race: &Race, who: impl Fn(Point) -> String) -> String {
    let pieces = race.position().variant().pieces.count();
    let line = |Standing { place, seat, status }| {
        let settled = status == Status::Finished || race.turn().is_none();
        let medal =
            ["🥇 ", "🥈 ", "🥉 "].get(place as usize - 1).filter(|_| settled).unwrap_or(&"");
        let status = match status {
            Status::Finished => say!(language, "standing-finished"),
            Status::OnTheWay { in_goal, remaining } => {
                say!(
                    language,
                    "standing-on-the-way",
                    home = in_goal,
                    pieces = pieces,
                    remaining = remaining
                )
            }
            Status::Resigned => say!(language, "standing-resigned"),
        };
        // Unescaped, Discord would make a list of the lines and renumber shared places.
        format!("{medal}{place}\\. {} – {status}", who(seat))
    };
    race.standings().into_iter().map(line).collect::<Vec<_>>().join("\n")
}
