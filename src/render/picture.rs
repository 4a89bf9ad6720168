//! Puts a picture together, from the bottom up.

use std::sync::LazyLock;

use super::art::Art;
use super::canvas::Canvas;
use super::geometry::{Scale, View};
use super::scene::Scene;
use super::trails::Age;

static FULL_SIZE: LazyLock<Art> = LazyLock::new(|| Art::new(Scale(1.0)));

pub fn draw(scene: &Scene) -> Canvas {
    compose(&FULL_SIZE, scene)
}

pub(super) fn compose(art: &Art, scene: &Scene) -> Canvas {
    let (view, holes) = (View(scene.bottom), scene.variant.board.holes());
    let mut canvas = art.wood(scene.variant.board);
    for chip in &scene.chips {
        art.paint_goal(&mut canvas, view, chip.seat, scene.variant.pieces);
        art.chips.draw(&mut canvas, view, chip);
    }
    for hole in holes {
        art.draw_hole(&mut canvas, view.spot(hole), scene.owner(hole));
    }
    for hole in scene.marks() {
        art.marks.draw(&mut canvas, art.scale.pixel(view.spot(hole)), scene.owner(hole).is_some());
    }
    for (index, played) in scene.trails.iter().enumerate() {
        let age = if index + 1 == scene.trails.len() { Age::Latest } else { Age::Earlier };
        art.trails.draw(&mut canvas, view, played, age);
    }
    for hole in holes {
        art.write_name(&mut canvas, view, hole, scene.owner(hole));
    }
    canvas
}
