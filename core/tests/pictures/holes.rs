//! Every hole shows its marble, or that it is empty.

use std::collections::BTreeMap;

use image::RgbImage;
use kinaschack_core::render::{Scene, marble_colours};
use kinaschack_core::rules::{Board, Hole, Holes, Point};

use crate::{SIX, game, middle, picture, scene};

const EMPTY_HOLE: [u8; 3] = [212, 178, 126];

/// The commonest colour in a ring around the hole's name.
fn colour_at(picture: &RgbImage, (x, y): (i32, i32)) -> [u8; 3] {
    let square = (-25..=25).flat_map(|dx| (-25..=25).map(move |dy| (dx, dy)));
    let mut counts = BTreeMap::<_, u32>::new();
    for (dx, dy) in square.filter(|(dx, dy)| (17 * 17..=25 * 25).contains(&(dx * dx + dy * dy))) {
        *counts.entry(picture.get_pixel((x + dx) as u32, (y + dy) as u32).0).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).unwrap().0
}

/// Where the picture of `drawn` does not show the pieces and the board of `meant`.
fn wrong_holes(drawn: &Scene, meant: &Scene) -> Holes {
    let picture = picture(drawn);
    let is_wrong = |&hole: &Hole| {
        let seen = colour_at(&picture, middle(hole, meant.bottom));
        match Point::ALL.into_iter().find(|seat| meant.pieces[seat.index()].contains(hole)) {
            Some(owner) => seen != marble_colours(owner).0,
            None => (seen == EMPTY_HOLE) != meant.variant.board.holes().contains(hole),
        }
    };
    Board::Notched.holes().into_iter().filter(is_wrong).collect()
}

#[test]
fn every_hole_shows_what_stands_in_it_from_every_side() {
    let seatings = ["[Seats \"S N\"]", "[Seats \"SW NE\"] [Pieces 10]", "[Seats \"SW N SE\"]", SIX];
    for (tags, board) in seatings.iter().flat_map(|tags| [(tags, 121), (tags, 127)]) {
        for moves in [0, 40] {
            let upright = scene(&game(&format!("{tags} [Board {board}]"), moves));
            for bottom in Point::ALL {
                let turned = Scene { bottom, ..upright.clone() };
                let wrong = wrong_holes(&turned, &turned);
                assert_eq!(wrong, Holes::NONE, "{tags}, {board}, {moves} moves, from {bottom}");
            }
        }
    }
}

#[test]
fn trails_hide_no_marble() {
    let game = game(SIX, 30);
    let trails = game.recent_moves().into_iter().cloned().collect();
    let scene = Scene { trails, ..scene(&game) };
    assert_eq!(wrong_holes(&scene, &scene), Holes::NONE);
}

#[test]
fn the_probe_misses_no_missing_marble() {
    let game = game(SIX, 30);
    let bare = Scene { pieces: [Holes::NONE; 6], ..scene(&game) };
    assert_eq!(wrong_holes(&bare, &scene(&game)), game.race().position().occupied());
}

/// As red-blind eyes see it, by the matrix of Machado, Oliveira and Fernandes (2009), from 0 to 255.
fn without_red(colour: [u8; 3]) -> [f32; 3] {
    let linear = colour.map(|part| (f32::from(part) / 255.0).powf(2.2));
    let matrix = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]];
    matrix.map(|row: [f32; 3]| {
        255.0 * (0..3).map(|at| row[at] * linear[at]).sum::<f32>().max(0.0).powf(1.0 / 2.2)
    })
}

#[test]
fn red_blind_eyes_take_no_marble_for_an_empty_hole() {
    for seat in Point::ALL {
        let [marble, hole] = [marble_colours(seat).0, EMPTY_HOLE].map(without_red);
        let distance = (0..3).map(|at| (marble[at] - hole[at]).powi(2)).sum::<f32>().sqrt();
        assert!(distance > 60.0, "{seat}: {distance}");
    }
}
