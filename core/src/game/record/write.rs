//! Writing a record.

use std::fmt;

use super::scan::DOUBLE_QUOTES;
use super::{MAX_BYTES, Record};
use crate::game::History;
use crate::rules::{Board, ByPoint, Hole, Holes, Point, Setup};

/// The tags that describe a start. Those with a fixed default are left out when they have it.
pub fn write_setup(setup: &Setup) -> String {
    let Setup { seats, variant, placement, sides, head_starts } = setup;
    let names =
        |seats: &[Point], by| seats.iter().map(|seat| seat.name()).collect::<Vec<_>>().join(by);
    let groups: Vec<_> = sides.group(seats).iter().map(|side| names(side, "+")).collect();
    let doubled = |seat: &Point| Some(format!("{seat}:{}", head_starts[*seat]?.turns()));
    let doubled: Vec<_> = seats.iter().filter_map(doubled).collect();
    let yes = |on: bool| on.then(|| "yes".to_owned());
    let placed = |pieces: ByPoint<Holes>| {
        let side = |seat: &Point| {
            let holes = pieces[*seat].in_reading_order();
            format!("{seat}:{}", holes.iter().map(Hole::to_string).collect::<Vec<_>>().join(","))
        };
        seats.iter().map(side).collect::<Vec<_>>().join(" ")
    };
    let tags = [
        ("Seats", Some(names(seats, " "))),
        ("Pieces", Some(variant.pieces.count().to_string())),
        ("Board", (variant.board != Board::Star).then(|| variant.board.count().to_string())),
        ("ForcedJumps", yes(variant.house.forced_jumps)),
        ("LeaveGoal", yes(variant.house.leave_goal)),
        ("LongJumps", yes(variant.house.long_jumps)),
        ("ForeignLimit", variant.house.foreign_limit.map(|limit| limit.to_string())),
        ("PlayOn", (!variant.play_on).then(|| "no".to_owned())),
        ("Sides", sides.has_partners().then(|| groups.join(" "))),
        ("DoubleMoves", (!doubled.is_empty()).then(|| doubled.join(" "))),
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

/// What an export says of a game beside its moves. A reader skips it.
pub struct Occasion<'a> {
    /// `2027-01-31`
    pub date: Option<String>,
    /// A tournament's name, and the round, from 1.
    pub tournament: Option<(&'a str, usize)>,
}

impl Record {
    /// The record for people to read. The moves go without numbers if it would otherwise be too
    /// large to read back.
    pub fn export(&self, Occasion { date, tournament }: Occasion<'_>) -> String {
        let tags = [
            ("Event", tournament.map(|(name, _)| name.to_owned())),
            ("Round", tournament.map(|(_, round)| round.to_string())),
            ("Date", date.map(|date| date.replace('-', "."))),
            ("Result", Some(result(&self.history))),
            ("Places", places(&self.history)),
        ];
        let tags: String =
            tags.into_iter().filter_map(|(name, value)| Some(tag(name, &value?))).collect();
        let numbered = format!("{tags}{}\n{}", self.tags(), numbered(&self.history));
        if numbered.len() <= MAX_BYTES { numbered } else { format!("{tags}{self}") }
    }

    fn tags(&self) -> String {
        let setup = self.history.setup();
        let names = setup.seats.iter().filter_map(|&seat| Some(tag(seat.name(), self.name(seat)?)));
        write_setup(setup) + &names.collect::<String>()
    }
}

/// Each seat's place in turn order. `None` while the game goes on.
fn places_in_turn_order(history: &History) -> Option<Vec<u32>> {
    let (race, standings) = (history.race(), history.race().standings());
    let place = |seat: &Point| Some(standings.iter().find(|row| row.seat == *seat)?.place);
    race.ending().and_then(|_| race.seats().iter().map(place).collect())
}

/// As in PGN, with a score for each seat: `1-0`, `0-1/2-1/2`, or `*` without a result.
fn result(history: &History) -> String {
    let Some(places) = places_in_turn_order(history) else { return "*".into() };
    let first = match history.race().side_standings().iter().filter(|it| it.place == 1).count() {
        1 => "1".into(),
        winners => format!("1/{winners}"),
    };
    places.iter().map(|&place| if place == 1 { &first } else { "0" }).collect::<Vec<_>>().join("-")
}

/// For more than two, where the result says only who won.
fn places(history: &History) -> Option<String> {
    let places = places_in_turn_order(history).filter(|it| it.len() > 2)?;
    Some(places.iter().map(u32::to_string).collect::<Vec<_>>().join(" "))
}

/// A line for each number.
fn numbered(history: &History) -> String {
    let (mut moves, mut number) = (history.numbered_moves().into_iter().peekable(), 0);
    let mut text = String::new();
    for (index, entry) in history.entries().iter().enumerate() {
        match moves.next_if(|it| it.entry == index).filter(|it| it.number > number) {
            Some(first) => {
                number = first.number;
                text += &format!("\n{number}. {entry}");
            }
            None => text += &format!(" {entry}"),
        }
    }
    text.lines()
        .filter(|line| !line.is_empty())
        .map(|line| format!("{}\n", line.trim_start()))
        .collect()
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.history.setup();
        writeln!(f, "{}", self.tags())?;
        for line in self.history.entries().chunks(setup.seats.len()) {
            writeln!(f, "{}", line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}
