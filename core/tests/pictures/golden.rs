//! Whole pictures, shrunk, against those in `golden`.
//!
//! After a change that is meant: `RENEW_PICTURES=1 cargo test --test pictures`, and look at the
//! new files before committing them.

use image::imageops::thumbnail;
use kinaschack_core::render::draw;

use crate::{SIX, chart, ending, game, pickers, pixels, review, samples, with_trails};

/// Sines are rounded differently on other systems, which moves an edge here and there.
const MOST_DIFFERENCE: u8 = 24;

fn assert_golden(name: &str, png: &[u8]) {
    let path = format!("tests/pictures/golden/{name}.png");
    let full = pixels(png);
    let small = thumbnail(&full, full.width() / 6, full.height() / 6);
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
    assert_golden("six", &draw(&with_trails(&game(SIX, 21))).to_png().unwrap());
}

#[test]
fn three_sides_in_their_forms() {
    let game = game(&format!("{SIX} [Sides \"S+N SW+NE NW+SE\"]"), 45);
    assert_golden("sides", &draw(&with_trails(&game)).to_png().unwrap());
}

#[test]
fn the_picker_on_a_turned_board_with_notches() {
    let [_, destinations] = pickers(&game("[Board 127]", 9));
    assert_golden("picker", &draw(&destinations).to_png().unwrap());
}

#[test]
fn a_move_beside_a_better_one() {
    assert_golden("review", &draw(&review(&game("[Board 121]", 12))).to_png().unwrap());
}

#[test]
fn the_end_of_a_game() {
    let scene = ending(&samples::game(6, 270), "Åsa vinner!");
    assert_golden("result", &draw(&scene).to_png().unwrap());
}

#[test]
fn the_chart_of_a_race() {
    let chart = chart::of(&[&[0.5, -0.3, -1.2, 1.1, 0.6, 1.5, 2.5]]);
    assert_golden("chart", &chart.draw().to_png().unwrap());
}

#[test]
fn the_applications_icon() {
    assert_golden("icon", &kinaschack_core::render::icon().to_png().unwrap());
}
