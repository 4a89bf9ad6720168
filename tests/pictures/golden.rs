//! Whole pictures, shrunk, against those in `golden`.
//!
//! After a change that is meant: `RENEW_PICTURES=1 cargo test --test pictures`, and look at the
//! new files before committing them.

use image::imageops::thumbnail;
use kinaschack::internals::render::{Chart, Curve, Scene, draw};
use kinaschack::internals::rules::Point;

use crate::{game, pixels, scene};

/// Sines are rounded differently on other systems, which moves an edge here and there.
const MOST_DIFFERENCE: u8 = 24;

fn assert_golden(name: &str, png: &[u8]) {
    let path = format!("tests/pictures/golden/{name}.png");
    let full = pixels(png);
    let small = thumbnail(&full, full.width() / 4, full.height() / 4);
    if std::env::var_os("RENEW_PICTURES").is_some() {
        small.save(&path).unwrap();
    }
    let golden = pixels(&std::fs::read(&path).unwrap());
    let same = small.dimensions() == golden.dimensions()
        && small.iter().zip(golden.iter()).all(|(new, &old)| new.abs_diff(old) <= MOST_DIFFERENCE);
    if !same {
        let new = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        small.save(&new).unwrap();
        panic!("{new} differs from {path}; if it should, run again with RENEW_PICTURES=1");
    }
}

#[test]
fn six_players_with_their_latest_moves() {
    let game = game("[Seats \"S SW NW N NE SE\"]", 21);
    let trails = game.recent_moves().into_iter().cloned().collect();
    assert_golden("six", &draw(&Scene { trails, ..scene(&game) }).to_png().unwrap());
}

#[test]
fn the_picker_on_a_turned_board_with_notches() {
    let game = game("[Board 127]", 9);
    let reach = game.race().position().reach(Point::N);
    let choices = reach.movable().map(|piece| reach.of(piece).with(piece));
    let marks = choices.max_by_key(|holes| holes.count_holes()).unwrap();
    let picker = Scene { marks, bottom: Point::N, ..scene(&game) };
    assert_golden("picker", &draw(&picker).to_png().unwrap());
}

#[test]
fn the_chart_of_a_race() {
    let curve = |seat, colour: &str, pace: u32| Curve {
        seat,
        name: None,
        colour: colour.to_owned(),
        letter: colour[..1].to_owned(),
        values: (0..=30).map(|round| 120 - pace * round).collect(),
    };
    let curves = vec![curve(Point::S, "Röd", 4), curve(Point::N, "Blå", 3)];
    let chart = Chart { title: "Steg kvar".to_owned(), curves };
    assert_golden("chart", &chart.draw().to_png().unwrap());
}
