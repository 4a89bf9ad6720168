//! What the picker offers. The marks are light and dark, so they show without colour.

use std::sync::OnceLock;

use super::canvas::Canvas;
use super::colours::{INK, OFFER, WHITE};
use super::geometry::{Scale, Spot};
use super::lettering::Lettering;
use super::marbles::{self, RADIUS};
use super::shape::Shape;
use super::sprite::Sprite;
use super::stencil::{Ink, Outlined, Pen, Stencil};
use crate::rules::{ByPoint, Point};

/// Gives digits that are over 12 pixels high on a phone.
const NUMBER_SIZE: f32 = 68.0;

pub struct Marks {
    scale: Scale,
    marbles: ByPoint<OnceLock<Sprite>>,
    glint: (Stencil, Ink),
    movable: (Outlined, Pen),
    chosen: (Outlined, Pen),
    pip: Outlined,
    tile: (Outlined, Pen),
    one_digit: Lettering,
    /// Narrower but as high, to fit on a marble.
    two_digits: Lettering,
}

impl Marks {
    pub fn new(scale: Scale) -> Self {
        let tile =
            Outlined::new(scale, &Shape::rounded_box(Spot::ZERO, Spot(30.5, 25.5), 8.0), 4.5);
        Self {
            scale,
            marbles: Default::default(),
            glint: (Stencil::new(scale, &marbles::glint(RADIUS - 1.0)), Ink::new(WHITE)),
            movable: (Outlined::ring(scale, RADIUS + 0.8, 1.6, 1.5), Pen::new(WHITE, INK)),
            chosen: (Outlined::ring(scale, RADIUS + 6.0, 4.5, 3.0), Pen::new(OFFER, WHITE)),
            pip: Outlined::new(scale, &Shape::disc(Spot::ZERO, 10.0), 4.0),
            tile: (tile, Pen::new(WHITE, OFFER)),
            one_digit: Lettering::narrowed(scale, NUMBER_SIZE, 0.95),
            two_digits: Lettering::narrowed(scale, NUMBER_SIZE, 0.76),
        }
    }

    /// A marble that is not on offer.
    pub fn marble(&self, canvas: &mut Canvas, at: Spot, seat: Point) {
        self.disc(canvas, at, seat);
        self.glint.0.stamp(canvas, self.scale.pixel(at), self.glint.1);
    }

    fn disc(&self, canvas: &mut Canvas, at: Spot, seat: Point) {
        let marble = self.marbles[seat].get_or_init(|| marbles::flat(self.scale, seat));
        marble.stamp(canvas, self.scale.pixel(at));
    }

    /// A piece that can move, in a ring.
    pub fn movable(&self, canvas: &mut Canvas, at: Spot, seat: Point) {
        self.disc(canvas, at, seat);
        self.movable.0.stamp(canvas, self.scale.pixel(at), self.movable.1);
    }

    /// The piece that is about to move, as a target.
    pub fn chosen(&self, canvas: &mut Canvas, at: Spot, seat: Point) {
        self.disc(canvas, at, seat);
        for mark in [&self.chosen.0, &self.pip] {
            mark.stamp(canvas, self.scale.pixel(at), self.chosen.1);
        }
    }

    /// A square in an empty hole, which no marble resembles.
    pub fn tile(&self, canvas: &mut Canvas, at: Spot) {
        self.tile.0.stamp(canvas, self.scale.pixel(at), self.tile.1);
    }

    pub fn number(&self, canvas: &mut Canvas, at: Spot, number: usize, ink: Ink) {
        let lettering = if number < 10 { &self.one_digit } else { &self.two_digits };
        // The font's zero is slashed, and on a phone 10 would pass for 18.
        lettering.write_centred(canvas, &number.to_string().replace('0', "O"), at, ink);
    }
}
