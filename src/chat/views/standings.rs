//! The finishing order in words.

use super::GameView;
use crate::rules::{Point, Race, Standing, Status};
use crate::text::{Language, say};

impl GameView<'_> {
    pub fn standings(self) -> String {
        self.game
            .race()
            .map(|race| table(self.language, race, |seat| self.seat(seat)))
            .unwrap_or_default()
    }
}

/// One line for each seat. A medal is given only for a place that can no longer change,
/// and never for the last place or for giving up.
pub fn table(language: Language, race: &Race, who: impl Fn(Point) -> String) -> String {
    let pieces = race.position().variant().pieces.count();
    let standings = race.standings();
    let last_place = standings.last().map(|row| row.place).filter(|&place| place > 1);
    let line = |&Standing { place, seat, status }: &Standing| {
        let settled = status == Status::Finished || race.turn().is_none();
        let is_earned = settled && status != Status::Resigned && Some(place) != last_place;
        let medal =
            ["🥇 ", "🥈 ", "🥉 "].get(place as usize - 1).filter(|_| is_earned).unwrap_or(&"");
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
    standings.iter().map(line).collect::<Vec<_>>().join("\n")
}
