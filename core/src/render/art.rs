//! Everything that is made once, for pictures of one size.

use std::sync::OnceLock;

use super::canvas::Canvas;
use super::chips::Chips;
use super::colours::{self, HOLE_INK};
use super::geometry::{Scale, Spot, View};
use super::marbles::{Marble, Marbles};
use super::marks::Marks;
use super::sprite::Sprite;
use super::stencil::{Ink, Stencil};
use super::trails::Trails;
use super::typesetting::Typesetter;
use super::{marbles, wood};
use crate::rules::{Board, ByPoint, Hole, Pieces, Point};

const NAME_SIZE: f32 = 34.0;

pub struct Art {
    pub scale: Scale,
    pub trails: Trails,
    pub chips: Chips,
    pub text: Typesetter,
    marks: OnceLock<Marks>,
    boards: [OnceLock<Canvas>; 2],
    /// By the number of pieces, and the point where the goal appears.
    goals: [ByPoint<OnceLock<Stencil>>; 2],
    goal_inks: ByPoint<Ink>,
    hole: Sprite,
    marbles: Marbles,
    marble_inks: ByPoint<Ink>,
    hole_ink: Ink,
}

impl Art {
    pub fn new(scale: Scale) -> Self {
        Self {
            scale,
            trails: Trails::new(scale),
            chips: Chips::new(scale),
            text: Typesetter::new(scale),
            marks: OnceLock::new(),
            boards: Default::default(),
            goals: Default::default(),
            goal_inks: Point::ALL.map(|seat| Ink::new(colours::goal(seat))),
            hole: wood::hole(scale),
            marbles: Marbles::shaded(scale, marbles::RADIUS),
            marble_inks: Point::ALL.map(|seat| Ink::new(colours::on_marble(seat))),
            hole_ink: Ink::new(HOLE_INK),
        }
    }

    pub fn wood(&self, board: Board) -> Canvas {
        self.boards[board as usize].get_or_init(|| wood::board(self.scale, board)).clone()
    }

    pub fn paint_goal(&self, canvas: &mut Canvas, view: View, seat: Point, pieces: Pieces) {
        let point = view.point(seat.opposite());
        let slot = &self.goals[pieces as usize][point];
        let goal = slot.get_or_init(|| wood::goal(self.scale, point, pieces));
        goal.stamp(canvas, (0, 0), self.goal_inks[seat]);
    }

    pub fn marks(&self) -> &Marks {
        self.marks.get_or_init(|| Marks::new(self.scale))
    }

    /// For what is written on a marble of `seat`.
    pub fn ink_on(&self, seat: Point) -> Ink {
        self.marble_inks[seat]
    }

    /// An empty hole, or a marble.
    pub fn draw_hole(&self, canvas: &mut Canvas, at: Spot, marble: Option<Marble>) {
        let sprite = marble.map_or(&self.hole, |marble| self.marbles.sprite(marble));
        sprite.stamp(canvas, self.scale.pixel(at));
    }

    pub fn write_name(&self, canvas: &mut Canvas, view: View, hole: Hole, owner: Option<Point>) {
        let ink = owner.map_or(self.hole_ink, |seat| self.ink_on(seat));
        self.text.at(NAME_SIZE).write_centred(canvas, &hole.to_string(), view.spot(hole), ink);
    }
}
