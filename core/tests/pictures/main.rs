//! What the pictures show, read from their pixels.

mod chart;
mod chips;
mod golden;
mod holes;
mod picker;
mod result;
#[path = "../samples/mod.rs"]
mod samples;
mod sizes;
mod tournament;
mod trails;

use image::RgbImage;
use kinaschack_core::game::{Entry, History, record};
use kinaschack_core::render::{Chip, Focus, Scene, draw};
use kinaschack_core::rules::{Hole, Point};

const SIX: &str = "[Seats \"S SW NW N NE SE\"]";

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
        place: None,
        has_medal: false,
    };
    let pieces = Point::ALL.map(|seat| position.pieces(seat));
    let scene = Scene::new(position.variant(), pieces, race.seats().iter().map(chip).collect());
    Scene { sides: race.sides(), ..scene }
}

fn pixels(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

fn picture(scene: &Scene) -> RgbImage {
    pixels(&draw(scene).to_png_quickly().unwrap())
}

fn with_trails(game: &History) -> Scene {
    Scene { trails: game.recent_moves().into_iter().cloned().collect(), ..scene(game) }
}

/// The two steps of the picker: the pieces, and the destinations of the one that has most.
fn pickers(game: &History) -> [Scene; 2] {
    let (moves, bottom) = (game.race().legal_moves(), game.race().turn().unwrap());
    let of = |piece| moves.iter().filter(move |it| it.from() == piece).cloned();
    let pieces = || moves.iter().map(|it| it.from());
    let busiest = pieces().max_by_key(|&piece| of(piece).count()).unwrap();
    let long_ways = moves.iter().filter(|it| it.gain() >= 4).take(2).cloned().collect();
    [
        Focus::Pieces { movable: pieces().collect(), long_ways },
        Focus::Destinations(of(busiest).collect()),
    ]
    .map(|focus| Scene { focus, bottom, ..with_trails(game) })
}

/// The worst move beside the best.
fn review(game: &History) -> Scene {
    let mut moves = game.race().legal_moves();
    moves.sort_by_key(|it| (it.gain(), it.to_string()));
    let focus = Focus::Review {
        played: moves[0].clone(),
        better: moves.pop(),
        played_label: "Spelat drag".to_owned(),
        better_label: "Bättre drag".to_owned(),
    };
    Scene { focus, caption: Some("Drag 31".to_owned()), ..scene(game) }
}

/// As if the game ended now.
fn ending(game: &History, headline: &str) -> Scene {
    let mut scene = Scene { focus: Focus::Result { headline: headline.to_owned() }, ..scene(game) };
    let last = scene.chips.len() as u32;
    for row in game.race().standings() {
        let chip = scene.chips.iter_mut().find(|chip| chip.seat == row.seat).unwrap();
        (chip.place, chip.has_medal) = (Some(row.place), row.place <= 3 && row.place < last);
        (chip.note, chip.on_turn) = (format!("{}:e", row.place), false);
    }
    scene
}

/// The middle of a hole, when the board is turned a sixth for each point up to `bottom`.
/// The geometry is worked out anew here.
fn middle(hole: Hole, bottom: Point) -> (i32, i32) {
    let (letter, row) = hole.coordinates();
    let row_height = 0.75_f32.sqrt();
    let (right, up) = (f32::from(letter) - f32::from(row) / 2.0, f32::from(row) * row_height);
    let (sin, cos) = (60.0 * bottom.index() as f32).to_radians().sin_cos();
    let (right, up) = (right * cos - up * sin, right * sin + up * cos);
    ((500.0 + 72.0 * right).round() as i32, (556.0 - 62.0 * up / row_height).round() as i32)
}
