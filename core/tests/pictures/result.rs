//! The picture at the end of a game.

use kinaschack_core::render::{Focus, Scene, marble_colours};
use kinaschack_core::rules::{Holes, Point};

use crate::{SIX, ending, game, picture};

/// Black, whose name the font cannot draw, has won, and all stand in their goals.
fn won_by_black(headline: &str) -> Scene {
    let mut scene = ending(&game(SIX, 0), headline);
    scene.pieces = Point::ALL.map(|seat| seat.goal(scene.variant.pieces));
    for (chip, place) in scene.chips.iter_mut().zip([2, 3, 1, 4, 5, 6]) {
        (chip.place, chip.has_medal) = (Some(place), place <= 3);
    }
    scene
}

/// Whose marble is on the chip beside each point, clockwise from the bottom.
fn chips(scene: &Scene) -> [Option<Point>; 6] {
    let picture = picture(scene);
    let banner = picture.height() - 1120;
    [(644, 1056), (48, 928), (48, 192), (120, 64), (716, 192), (716, 928)].map(|(x, y)| {
        let seen = picture.get_pixel(x - 20, y + banner).0;
        Point::ALL.into_iter().find(|&seat| marble_colours(seat).0 == seen)
    })
}

#[test]
fn each_name_stays_at_its_start_and_turns_with_the_board() {
    let mut scene = won_by_black("Svart vinner!");
    scene.pieces[Point::S.index()] = Holes::NONE;
    assert_eq!(chips(&scene), Point::ALL.map(Some));
    scene.bottom = Point::SW;
    assert_eq!(chips(&scene), Point::ALL.map(|point| Some(point.clockwise(1))));
}

#[test]
fn a_winner_whose_name_cannot_be_drawn_is_called_by_colour() {
    let scene = won_by_black("李 vinner!");
    assert!(picture(&scene) == picture(&won_by_black("Svart vinner!")));
    let other = Scene { focus: Focus::Result { headline: "Slut".to_owned() }, ..scene.clone() };
    assert!(picture(&scene) != picture(&other));
}
