//! Moves, drawn as arrows in the mover's colour.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::arrows::{self, Stroke};
use super::canvas::Canvas;
use super::colours::{self, INK, OFFER, WHITE};
use super::geometry::{Scale, Spot, View};
use super::stencil::{Outlined, Pen};
use super::{marbles, wood};
use crate::rules::{ByPoint, Hole, Move, Point};

/// The hop's letters and rows, its stroke, and whether it runs among names.
type Shape = ((i8, i8), Stroke, bool);

pub struct Trails {
    scale: Scale,
    /// Each is painted when it is first needed.
    arrows: Mutex<HashMap<Shape, Arc<Outlined>>>,
    /// By seat.
    pens: ByPoint<Pen>,
    offer: Pen,
    bold_start: Outlined,
    plain_start: Outlined,
    end: (Outlined, Pen),
}

impl Trails {
    pub fn new(scale: Scale) -> Self {
        Self {
            scale,
            arrows: Mutex::default(),
            pens: Point::ALL.map(|seat| Pen::new(colours::marble(seat), colours::trail_edge(seat))),
            offer: Pen::new(OFFER, WHITE),
            bold_start: Outlined::ring(scale, wood::HOLE_RADIUS + 2.5, 2.6, 3.0),
            plain_start: Outlined::ring(scale, wood::HOLE_RADIUS, 2.0, 1.3),
            end: (Outlined::ring(scale, marbles::RADIUS + 3.5, 3.4, 2.2), Pen::new(INK, WHITE)),
        }
    }

    /// A move that was made has its mover's colour, and the others have nobody's.
    pub fn pen(&self, seat: Point, stroke: Stroke) -> Pen {
        match stroke {
            Stroke::Bold | Stroke::Plain => self.pens[seat],
            Stroke::Dashed | Stroke::Dotted => self.offer,
        }
    }

    /// Oldest first. The rings come before all arrows, so that none cuts an arrow off.
    /// A step has no ring at its start, which would swallow half of so short an arrow.
    pub fn draw_latest(&self, canvas: &mut Canvas, view: View, moves: &[Move], among_names: bool) {
        let Some((latest, earlier)) = moves.split_last() else { return };
        let at = |hole: Hole| self.scale.pixel(view.spot(hole));
        for played in earlier.iter().filter(|played| played.jumps() > 0) {
            self.plain_start.stamp(canvas, at(played.from()), self.pens[played.seat().index()]);
        }
        if latest.jumps() > 0 {
            self.bold_start.stamp(canvas, at(latest.from()), self.pens[latest.seat().index()]);
        }
        self.end.0.stamp(canvas, at(latest.to()), self.end.1);
        for played in earlier {
            self.draw(canvas, view, played, Stroke::Plain, among_names);
        }
        self.draw(canvas, view, latest, Stroke::Bold, among_names);
    }

    /// A move that could have been made, from a ring around its piece.
    pub fn draw_alternative(&self, canvas: &mut Canvas, view: View, other: &Move) {
        self.end.0.stamp(canvas, self.scale.pixel(view.spot(other.from())), self.offer);
        self.draw(canvas, view, other, Stroke::Dashed, true);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: View,
        played: &Move,
        stroke: Stroke,
        among_names: bool,
    ) {
        for hop in played.path().windows(2) {
            let ((x, y), (to_x, to_y)) = (hop[0].seen_from(view.0), hop[1].seen_from(view.0));
            let arrow = self.arrow(((to_x - x, to_y - y), stroke, among_names));
            let at = self.scale.pixel(view.spot(hop[0]));
            if stroke == Stroke::Bold && played.jumps() == 0 {
                // Parts the arrow from the dark ring that it points into.
                arrow.halo(canvas, at, self.offer.edge);
            }
            arrow.stamp(canvas, at, self.pen(played.seat(), stroke));
        }
    }

    fn arrow(&self, shape @ (steps, stroke, among_names): Shape) -> Arc<Outlined> {
        let arrows = || self.arrows.lock().unwrap_or_else(PoisonError::into_inner);
        let known = arrows().get(&shape).cloned();
        // Painted outside the lock, which other pictures need meanwhile.
        known.unwrap_or_else(|| {
            let arrow = arrows::of_hop(self.scale, Spot::of_steps(steps), stroke, among_names);
            arrows().entry(shape).or_insert(arrow.into()).clone()
        })
    }
}
