//! The picker's numbers, on the pieces or on one piece's destinations.

use super::arrows::Stroke;
use super::art::Art;
use super::canvas::Canvas;
use super::geometry::View;
use super::scene::Scene;
use crate::rules::{Holes, Move};

/// More dotted ways than this run into each other.
const MOST_WAYS: usize = 3;

/// `long_ways` has the longest first. Its pieces get a golden ring, and the first few their way and its length.
pub fn draw_pieces(art: &Art, canvas: &mut Canvas, scene: &Scene, long_ways: &[Move]) {
    let (view, marks, mut ends) = (View(scene.bottom), art.marks(), Holes::NONE);
    let has_its_own_end = |way: &&Move| {
        let is_free = !ends.contains(way.to());
        ends = ends.with(way.to());
        is_free
    };
    let shown: Vec<&Move> = long_ways.iter().filter(has_its_own_end).take(MOST_WAYS).collect();
    shown.iter().for_each(|way| art.trails.draw(canvas, view, way, Stroke::Dotted, false));

    shown.iter().for_each(|way| marks.length(canvas, view.spot(way.to()), way.gain()));
    // Each number gets a fresh ground, so that no trail runs behind its digits.
    for (hole, number) in scene.marks_in_order().into_iter().zip(1..) {
        if let Some(seat) = scene.owner(hole) {
            marks.movable(canvas, view.spot(hole), scene.marble(seat));
            marks.number(canvas, view.spot(hole), number, art.ink_on(seat));
        }
    }
    long_ways.iter().for_each(|way| marks.jumper(canvas, view.spot(way.from())));
}

/// The chosen piece, and the ends of its `moves`. Among many, only the first has its way drawn.
pub fn draw_destinations(art: &Art, canvas: &mut Canvas, scene: &Scene, moves: &[Move]) {
    let (view, marks) = (View(scene.bottom), art.marks());
    for open in moves.iter().take(if scene.is_crowded() { 1 } else { moves.len() }) {
        art.trails.draw(canvas, view, open, Stroke::Dotted, false);
    }
    if let Some(open) = moves.first() {
        marks.chosen(canvas, view.spot(open.from()), scene.marble(open.seat()));
    }
    for (open, number) in moves.iter().zip(1..) {
        let ink = marks.destination(canvas, view.spot(open.to()), open.heading());
        marks.number(canvas, view.spot(open.to()), number, ink);
    }
}
