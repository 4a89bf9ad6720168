//! What a game's picture shows, and its alt text.

use kinaschack_core::game::record::Record;
use kinaschack_core::game::{History, Phase, Seating};
use kinaschack_core::render::{self, Chip, Focus, RenderError, Scene};
use kinaschack_core::rules::{Holes, Point, Position, Race, Status};

use super::GameView;
use crate::chat::{Message, Picture};
use crate::text::{Language, holes, say};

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

pub(super) fn of_race(
    language: Language,
    race: &Race,
    name: impl Fn(Point) -> Option<String>,
) -> Scene {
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
        has_medal: super::standings::has_medal(race, row),
    });
    let mut chips: Vec<Chip> = chips.collect();
    chips.sort_by_key(|chip| chip.seat);
    let scene = Scene::new(variant, Point::ALL.map(|seat| race.position().pieces(seat)), chips);
    Scene { sides: race.sides(), ..scene }
}

/// A board on which only `mover` moves.
pub(super) fn of_exercise(language: Language, position: &Position, mover: Point) -> Scene {
    let variant = position.variant();
    let seats = Point::ALL.into_iter().filter(|&seat| !position.pieces(seat).is_empty());
    let chips = seats.map(|seat| Chip {
        seat,
        name: (seat == mover).then(|| say!(language, "chip-you")),
        colour: language.colour(seat),
        note: match seat == mover {
            true => format!("{}/{}", position.in_goal(seat), variant.pieces.count()),
            false => say!(language, "chip-still"),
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
pub(super) fn with_exercise(language: Language, text: String, scene: Scene) -> Message {
    let picture = Some(Picture { alt: pieces_in_words(&scene), scene });
    Message { picture, language, ..Message::private(text) }
}

fn pieces_in_words(scene: &Scene) -> String {
    let sides =
        scene.colours().map(|(chip, pieces)| format!("{}: {}.", chip.colour, holes(pieces, " ")));
    sides.collect::<Vec<_>>().join(" ")
}

impl GameView<'_> {
    pub fn scene(self) -> Scene {
        let Some(history) = self.game.history() else { return self.lobby_scene() };
        let mut scene = of_history(self.language, history, |seat| self.called_at(seat));
        for chip in &mut scene.chips {
            chip.on_turn &= self.game.phase() == Phase::Playing;
            if self.game.was_dropped(chip.seat) {
                chip.note = say!(self.language, "chip-dropped");
            }
        }
        let has_computer = self.game.table().computers().next().is_some();
        if has_computer && self.game.is_adaptive() && self.game.phase() == Phase::Playing {
            let rung = self.language.rung(self.game.rung());
            scene.caption = Some(say!(self.language, "picture-rung", rung = rung));
        }
        scene
    }

    /// Those who have not chosen a colour are shown where they would sit if the game began now.
    fn lobby_scene(self) -> Scene {
        let (variant, Seating { colours, sides, .. }) = (self.game.variant(), self.game.seating());
        let (seats, players) = (colours.concat(), colours.iter().zip(&self.game.table().players));
        let owners =
            players.flat_map(|(colours, player)| colours.iter().map(move |&it| (it, player)));
        let chips = owners.map(|(seat, player)| Chip {
            seat,
            name: self.called(player),
            colour: self.language.colour(seat),
            note: String::new(),
            on_turn: false,
            place: None,
            has_medal: false,
        });
        let home = |seat: Point| {
            if seats.contains(&seat) { seat.home(variant.pieces) } else { Holes::NONE }
        };
        Scene { sides, ..Scene::new(variant, Point::ALL.map(home), chips.collect()) }
    }

    pub fn with_scene(self, text: String, scene: Scene) -> Message {
        let alt = self.alt(&scene);
        Message {
            picture: Some(Picture { scene, alt }),
            language: self.language,
            ..Message::public(text)
        }
    }

    /// The last move, whose turn it is, and where the pieces stand. Fits Discord's 1,024 characters
    /// even with a path of 64 holes.
    fn alt(self, scene: &Scene) -> String {
        let language = self.language;
        let latest = scene.trails.last().map(|played| {
            say!(
                language,
                "alt-last-move",
                colour = language.colour(played.seat()),
                path = played.joined(", ")
            )
        });
        let state = match self.game.turn() {
            Some(seat) => say!(language, "alt-turn", colour = language.colour(seat)),
            None if self.game.is_live() => say!(language, "alt-lobby"),
            None => say!(language, "alt-over"),
        };
        let caption = scene.caption.as_ref().map(|caption| format!("{caption}."));
        latest
            .into_iter()
            .chain([state])
            .chain(caption)
            .chain([pieces_in_words(scene)])
            .collect::<Vec<_>>()
            .join(" ")
    }
}
