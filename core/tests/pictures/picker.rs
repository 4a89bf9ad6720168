//! The picker's numbers can be read on a phone.

use image::RgbImage;
use kinaschack_core::render::{Focus, Scene, marble_colours};
use kinaschack_core::rules::{Hole, Point};

use crate::{SIX, game, middle, pickers, picture, scene};

const DARK: [u8; 3] = [20, 20, 24];

/// The pixels of colour `ink` in the middle of a hole.
fn digits(picture: &RgbImage, hole: Hole, bottom: Point, ink: [u8; 3]) -> Vec<(i32, i32)> {
    let (x, y) = middle(hole, bottom);
    let area = (-22..=22).flat_map(|dy| (-28..=28).map(move |dx| (dx, dy)));
    let is_ink = |dx: i32, dy: i32| picture.get_pixel((x + dx) as u32, (y + dy) as u32).0 == ink;
    area.filter(|&(dx, dy)| dx * dx + dy * dy < 30 * 30 && is_ink(dx, dy)).collect()
}

fn numbers(scene: &Scene) -> Vec<Vec<(i32, i32)>> {
    let picture = picture(scene);
    let on_tile = |hole| match &scene.focus {
        Focus::Destinations(moves) if moves.iter().any(|it| it.to() == hole && it.gain() < 0) => {
            [255; 3]
        }
        _ => DARK,
    };
    let ink = |hole| scene.owner(hole).map_or(on_tile(hole), |seat| marble_colours(seat).1);
    let holes = scene.marks_in_order().into_iter();
    holes.map(|hole| digits(&picture, hole, scene.bottom, ink(hole))).collect()
}

/// With `count` red pieces that can move.
fn many_marks(count: usize, bottom: Point) -> Scene {
    let mut scene = scene(&game("[Board 127]", 0));
    let empty = scene.variant.board.holes().into_iter().filter(|&it| scene.owner(it).is_none());
    scene.pieces[Point::S] = empty.take(count).collect();
    let focus = Focus::Pieces { movable: scene.pieces[Point::S], long_ways: Vec::new() };
    Scene { focus, bottom, ..scene }
}

#[test]
fn every_number_is_twelve_pixels_high_on_a_phone() {
    let scenes = (30..36).flat_map(|moves| pickers(&game(SIX, moves)));
    for scene in scenes.chain([many_marks(45, Point::S)]) {
        for (number, dots) in (1..).zip(numbers(&scene)) {
            let height = dots.last().unwrap().1 - dots[0].1 + 1;
            assert!(height * 360 >= 12 * 1000, "{number} is {height} pixels high");
        }
    }
}

#[test]
fn the_numbers_follow_the_order_of_the_buttons_from_every_side() {
    let upright = numbers(&many_marks(45, Point::S));
    assert!((1..45).all(|i| !upright[..i].contains(&upright[i])));
    for bottom in Point::ALL {
        assert!(numbers(&many_marks(45, bottom)) == upright, "from {bottom}");
    }
}

#[test]
fn trails_show_but_hide_no_number() {
    for scene in (30..42).flat_map(|moves| pickers(&game(SIX, moves))) {
        let bare = Scene { trails: Vec::new(), ..scene.clone() };
        let is_crowded = matches!(&scene.focus, Focus::Destinations(moves) if moves.len() > 8);
        assert_eq!(picture(&scene) == picture(&bare), is_crowded);
        assert!(numbers(&scene) == numbers(&bare));
    }
}

#[test]
fn no_hole_is_named() {
    let [pieces, _] = pickers(&game(SIX, 30));
    let names = [58, 36, 12];
    let named = |scene: &Scene| {
        let picture = picture(scene);
        let holes = scene.variant.board.holes().into_iter();
        holes.filter(|&hole| digits(&picture, hole, scene.bottom, names).len() > 80).count()
    };
    assert_eq!(named(&pieces), 0);
    assert_eq!(named(&Scene { focus: Focus::Names, trails: Vec::new(), ..pieces }), 121 - 60);
}
