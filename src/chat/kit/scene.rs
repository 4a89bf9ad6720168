//! What a board's picture shows.

use super::reply::{Message, Picture};
use super::standings::has_medal;
use crate::text::{Language, holes, say};
use kinaschack_core::game::History;
use kinaschack_core::game::record::Record;
use kinaschack_core::render::{self, Chip, Focus, RenderError, Scene};
use kinaschack_core::rules::{Point, Position, Race, Status};

/// The position at the end of `history`, with the latest moves.
pub fn of_history(
    language: Language,
    history: &History,
    name: impl Fn(Point) -> Option<String>,
) -> Scene {
    let trails = history.recent_moves().into_iter().cloned().collect();
    Scene { trails, ..of_race(language, history.race(), name) }
}

/// The whole game as a GIF.
pub fn animation(language: Language, record: &Record) -> Result<Vec<u8>, RenderError> {
    let name = |seat| record.name(seat).map(str::to_owned);
    render::replay(&record.history, |race, number| Scene {
        caption: (number > 0).then(|| say!(language, "move-number", number = number)),
        ..of_race(language, race, name)
    })
}

pub fn of_race(language: Language, race: &Race, name: impl Fn(Point) -> Option<String>) -> Scene {
    let variant = race.position().variant();
    let chips = race.standings().into_iter().map(|row| Chip {
        seat: row.seat,
        name: name(row.seat),
        colour: language.colour(row.seat),
        note: match row.status {
            Status::Resigned => say!(language, "chip-resigned"),
            Status::OnTheWay { .. } if race.turn().is_some() => {
                format!("{}/{}", race.position().in_goal(row.seat), variant.pieces.count())
            }
            _ => say!(language, "place", place = row.place),
        },
        on_turn: race.turn() == Some(row.seat),
        place: race.turn().is_none().then_some(row.place),
        has_medal: has_medal(race, row),
    });
    let mut chips: Vec<Chip> = chips.collect();
    chips.sort_by_key(|chip| chip.seat);
    let scene = Scene::new(variant, Point::ALL.map(|seat| race.position().pieces(seat)), chips);
    Scene { sides: race.sides(), ..scene }
}

/// A board on which only `mover` moves.
pub fn of_exercise(language: Language, position: &Position, mover: Point) -> Scene {
    let variant = position.variant();
    let seats = Point::ALL.into_iter().filter(|&seat| !position.pieces(seat).is_empty());
    let chips = seats.map(|seat| Chip {
        seat,
        name: (seat == mover).then(|| say!(language, "chip-you")),
        colour: language.colour(seat),
        note: if seat == mover {
            format!("{}/{}", position.in_goal(seat), variant.pieces.count())
        } else {
            say!(language, "chip-still")
        },
        on_turn: seat == mover,
        place: None,
        has_medal: false,
    });
    Scene {
        focus: Focus::Clean,
        ..Scene::new(variant, Point::ALL.map(|seat| position.pieces(seat)), chips.collect())
    }
}

/// A private message with such a board.
pub fn with_exercise(language: Language, text: String, scene: Scene) -> Message {
    let picture = Some(Picture { alt: pieces_in_words(&scene), scene });
    Message { picture, language, ..Message::private(text) }
}

pub(super) fn pieces_in_words(scene: &Scene) -> String {
    let sides =
        scene.colours().map(|(chip, pieces)| format!("{}: {}.", chip.colour, holes(pieces, " ")));
    sides.collect::<Vec<_>>().join(" ")
}
