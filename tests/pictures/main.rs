//! What the pictures show, read from their pixels.

mod golden;
mod holes;

use image::RgbImage;
use kinaschack::internals::game::{Entry, History, record};
use kinaschack::internals::render::{Chip, Scene};
use kinaschack::internals::rules::Point;

/// A game with these tags, after so many moves that lead forward.
fn game(tags: &str, moves: usize) -> History {
    let mut game = record::read(tags.as_bytes()).unwrap().history;
    for _ in 0..moves {
        let legal = game.race().legal_moves().into_iter();
        game.push(Entry::Move(legal.max_by_key(|it| (it.gain(), it.to_string())).unwrap()));
    }
    game
}

fn scene(game: &History) -> Scene {
    let (race, position) = (game.race(), game.race().position());
    let names =
        [Some("Åsa"), None, Some("李"), Some("Björn med det långa namnet"), None, Some("Eva")];
    let chip = |&seat: &Point| Chip {
        seat,
        name: names[seat.index()].map(str::to_owned),
        colour: ["Röd", "Gul", "Svart", "Blå", "Vit", "Grön"][seat.index()].to_owned(),
        note: format!("{}/{}", position.in_goal(seat), position.variant().pieces.count()),
        on_turn: race.turn() == Some(seat),
    };
    let pieces = Point::ALL.map(|seat| position.pieces(seat));
    Scene::new(position.variant(), pieces, race.seats().iter().map(chip).collect())
}

fn pixels(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}
