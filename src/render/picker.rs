//! The picker's numbers, on the pieces or on one piece's destinations.

use super::arrows::Stroke;
use super::art::Art;
use super::canvas::Canvas;
use super::colours::INK;
use super::geometry::View;
use super::scene::Scene;
use super::stencil::Ink;
use crate::rules::Move;

/// The chosen piece, and a faint way to each end of its `moves`.
pub fn draw_ways(art: &Art, canvas: &mut Canvas, view: View, moves: &[Move]) {
    for open in moves {
        art.trails.draw(canvas, view, open, Stroke::Dotted, false);
    }
    if let Some(open) = moves.first() {
        art.marks().chosen(canvas, view.spot(open.from()), open.seat());
    }
}

/// Each number gets a fresh ground, so that no trail runs behind its digits.
pub fn draw_numbers(art: &Art, canvas: &mut Canvas, scene: &Scene) {
    let (marks, on_tile) = (art.marks(), Ink::new(INK));
    for (hole, number) in scene.marks_in_order().into_iter().zip(1..) {
        let at = View(scene.bottom).spot(hole);
        let ink = if let Some(seat) = scene.owner(hole) {
            marks.movable(canvas, at, seat);
            art.ink_on(seat)
        } else {
            marks.tile(canvas, at);
            on_tile
        };
        marks.number(canvas, at, number, ink);
    }
}
