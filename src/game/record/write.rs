//! Writing a record.

use std::fmt;

use super::Record;
use super::scan::DOUBLE_QUOTES;
use crate::rules::{Board, ByPoint, Hole, Holes, Point, Setup};

/// The tags that describe a start. Those with a fixed default are left out when they have it.
pub fn write_setup(setup: &Setup) -> String {
    let Setup { seats, variant, placement } = setup;
    let yes = |on: bool| on.then(|| "yes".to_owned());
    let placed = |pieces: ByPoint<Holes>| {
        let side = |seat: &Point| {
            let holes = pieces[*seat].in_reading_order();
            format!("{seat}:{}", holes.iter().map(Hole::to_string).collect::<Vec<_>>().join(","))
        };
        seats.iter().map(side).collect::<Vec<_>>().join(" ")
    };
    let tags = [
        ("Seats", Some(seats.iter().map(|seat| seat.name()).collect::<Vec<_>>().join(" "))),
        ("Pieces", Some(variant.pieces.count().to_string())),
        ("Board", (variant.board != Board::Star).then(|| variant.board.count().to_string())),
        ("ForcedJumps", yes(variant.house.forced_jumps)),
        ("LeaveGoal", yes(variant.house.leave_goal)),
        ("LongJumps", yes(variant.house.long_jumps)),
        ("ForeignLimit", variant.house.foreign_limit.map(|limit| limit.to_string())),
        ("PlayOn", (!variant.play_on).then(|| "no".to_owned())),
        ("Position", placement.map(placed)),
    ];
    tags.into_iter().filter_map(|(name, value)| Some(tag(name, &value?))).collect()
}

fn tag(name: &str, value: &str) -> String {
    let escaped = value.chars().flat_map(|c| {
        let escape = (c == '\\' || DOUBLE_QUOTES.contains(c)).then_some('\\');
        escape.into_iter().chain([c])
    });
    format!("[{name} \"{}\"]\n", escaped.collect::<String>())
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.history.setup();
        f.write_str(&write_setup(setup))?;
        for seat in &setup.seats {
            if let Some(name) = self.name(*seat) {
                f.write_str(&tag(seat.name(), name))?;
            }
        }
        writeln!(f)?;
        for line in self.history.entries().chunks(setup.seats.len()) {
            writeln!(f, "{}", line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
