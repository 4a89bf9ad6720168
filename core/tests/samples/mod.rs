//! Games and pictures for the benchmarks.

use kinaschack_core::game::{History, record};
use kinaschack_core::render::{Chip, Scene};
use kinaschack_core::rules::Point;

/// The first moves of a game from the test vectors, by the default rules.
pub fn game(players: usize, moves: usize) -> History {
    let games: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/data/games.json")).unwrap();
    let read = |game: &serde_json::Value| record::read(game["record"].as_str().unwrap().as_bytes());
    let mut games = games.iter().map(|game| read(game).unwrap().history);
    let fits =
        |game: &History| game.setup().seats.len() == players && game.entries().len() >= moves;
    games.find(fits).unwrap().until(moves)
}

pub fn scene(history: &History) -> Scene {
    let race = history.race();
    let names = ["Anna", "Björn", "Mormor Gunilla Andersson", "Åsa", "Erik", "Linnéa"];
    let chip = |&seat: &Point| Chip {
        seat,
        name: Some(names[seat.index()].into()),
        colour: ["Röd", "Gul", "Svart", "Blå", "Vit", "Grön"][seat.index()].into(),
        note: format!("{}/10", race.position().in_goal(seat)),
        on_turn: race.turn() == Some(seat),
        place: None,
        has_medal: false,
    };
    let pieces = Point::ALL.map(|seat| race.position().pieces(seat));
    let chips = race.seats().iter().map(chip).collect();
    let trails = history.recent_moves().into_iter().cloned().collect();
    Scene { trails, ..Scene::new(race.position().variant(), pieces, chips) }
}
