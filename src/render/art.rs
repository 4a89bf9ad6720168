//! Everything that is made once, for pictures of one size.

use std::sync::OnceLock;

use super::canvas::Canvas;
use super::chips::Chips;
use super::colours::{self, HOLE_INK};
use super::geometry::{Scale, Spot, View};
use super::lettering::Lettering;
use super::marks::Marks;
use super::sprite::{Ink, Sprite};
use super::trails::Trails;
use super::{marbles, wood};
use crate::rules::{Board, Hole, Pieces, Point};

/// The paint, and where to stamp it.
type Goal = OnceLock<(Sprite, Spot)>;

pub struct Art {
    pub scale: Scale,
    pub trails: Trails,
    pub chips: Chips,
    pub marks: Marks,
    boards: [OnceLock<Canvas>; 2],
    /// By the number of pieces, the seat and the point where its goal appears.
    goals: [[[Goal; 6]; 6]; 2],
    hole: Sprite,
    marbles: [(Sprite, Ink); 6],
    hole_ink: Ink,
    names: Lettering,
}

impl Art {
    pub fn new(scale: Scale) -> Self {
        Self {
            scale,
            trails: Trails::new(scale),
            chips: Chips::new(scale),
            marks: Marks::new(scale),
            boards: Default::default(),
            goals: Default::default(),
            hole: wood::hole(scale),
            marbles: Point::ALL.map(|seat| {
                (marbles::marble(scale, seat, marbles::RADIUS), Ink::new(colours::on_marble(seat)))
            }),
            hole_ink: Ink::new(HOLE_INK),
            names: Lettering::new(scale, 34.0),
        }
    }

    pub fn wood(&self, board: Board) -> Canvas {
        self.boards[board as usize].get_or_init(|| wood::board(self.scale, board)).clone()
    }

    pub fn paint_goal(&self, canvas: &mut Canvas, view: View, seat: Point, pieces: Pieces) {
        let point = view.point(seat.opposite());
        let slot = &self.goals[pieces as usize][seat.index()][point.index()];
        let (sprite, middle) = slot.get_or_init(|| wood::goal(self.scale, seat, point, pieces));
        sprite.stamp(canvas, self.scale.pixel(*middle));
    }

    /// An empty hole, or the marble of `owner`.
    pub fn draw_hole(&self, canvas: &mut Canvas, at: Spot, owner: Option<Point>) {
        let sprite = owner.map_or(&self.hole, |seat| &self.marbles[seat.index()].0);
        sprite.stamp(canvas, self.scale.pixel(at));
    }

    pub fn write_name(&self, canvas: &mut Canvas, view: View, hole: Hole, owner: Option<Point>) {
        let ink = owner.map_or(self.hole_ink, |seat| self.marbles[seat.index()].1);
        self.names.write_centred(canvas, &hole.to_string(), view.spot(hole), ink);
    }
}
