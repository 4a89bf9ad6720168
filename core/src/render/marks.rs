//! What the picker offers. The marks are light and dark, so they show without colour.

use super::canvas::Canvas;
use super::colours::{self, INK, MEDALS, OFFER, WHITE};
use super::geometry::{Scale, Spot};
use super::lettering::Lettering;
use super::marbles::{self, Form, Marble, Marbles, RADIUS};
use super::shape::Shape;
use super::stencil::{Ink, Outlined, Pen, Stencil};
use crate::rules::Heading;

/// Gives digits that are over 12 pixels high on a phone.
const NUMBER_SIZE: f32 = 68.0;

pub struct Marks {
    scale: Scale,
    marbles: Marbles,
    glint: (Stencil, Ink),
    /// By form. It lies under the marble, and shows as its rim.
    movable: ([Outlined; Form::ALL.len()], Pen),
    chosen: (Outlined, Pen),
    pip: Outlined,
    tile: (Outlined, Pen),
    /// By heading: the tile's colours, and its digits'.
    destinations: [(Pen, Ink); 3],
    jumper: Outlined,
    tag: Outlined,
    gold: Pen,
    length: Lettering,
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
            marbles: Marbles::flat(scale),
            glint: (Stencil::new(scale, &marbles::glint(RADIUS - 1.0)), Ink::new(WHITE)),
            movable: (
                Form::ALL.map(|form| Outlined::new(scale, &form.shape(RADIUS).grown(2.4), 1.5)),
                Pen::new(WHITE, INK),
            ),
            chosen: (Outlined::ring(scale, RADIUS + 6.0, 4.5, 3.0), Pen::new(OFFER, WHITE)),
            pip: Outlined::new(scale, &Shape::disc(Spot::ZERO, 10.0), 4.0),
            tile: (tile, Pen::new(WHITE, OFFER)),
            destinations: colours::destinations()
                .map(|[face, edge, digits]| (Pen::new(face, edge), Ink::new(digits))),
            jumper: Outlined::ring(scale, RADIUS + 6.0, 8.0, 2.0),
            tag: Outlined::new(scale, &Shape::rounded_box(Spot::ZERO, Spot(33.0, 22.0), 20.0), 2.5),
            gold: Pen::new(MEDALS[0], INK),
            length: Lettering::narrowed(scale, 52.0, 0.8),
            one_digit: Lettering::narrowed(scale, NUMBER_SIZE, 0.95),
            two_digits: Lettering::narrowed(scale, NUMBER_SIZE, 0.76),
        }
    }

    /// A marble that is not on offer.
    pub fn marble(&self, canvas: &mut Canvas, at: Spot, marble: Marble) {
        self.disc(canvas, at, marble);
        self.glint.0.stamp(canvas, self.scale.pixel(at), self.glint.1);
    }

    fn disc(&self, canvas: &mut Canvas, at: Spot, marble: Marble) {
        self.marbles.sprite(marble).stamp(canvas, self.scale.pixel(at));
    }

    /// A piece that can move, in a ring.
    pub fn movable(&self, canvas: &mut Canvas, at: Spot, marble: Marble) {
        self.movable.0[marble.form as usize].stamp(canvas, self.scale.pixel(at), self.movable.1);
        self.disc(canvas, at, marble);
    }

    /// The piece that is about to move, as a target.
    pub fn chosen(&self, canvas: &mut Canvas, at: Spot, marble: Marble) {
        self.disc(canvas, at, marble);
        for mark in [&self.chosen.0, &self.pip] {
            mark.stamp(canvas, self.scale.pixel(at), self.chosen.1);
        }
    }

    /// A square in an empty hole, which no marble resembles.
    pub fn tile(&self, canvas: &mut Canvas, at: Spot) {
        self.tile.0.stamp(canvas, self.scale.pixel(at), self.tile.1);
    }

    /// Such a square, which shows where its move is heading. Returns the ink for its number.
    pub fn destination(&self, canvas: &mut Canvas, at: Spot, heading: Heading) -> Ink {
        let (pen, ink) = self.destinations[heading as usize];
        self.tile.0.stamp(canvas, self.scale.pixel(at), pen);
        ink
    }

    /// A ring around a piece that has a long way forward.
    pub fn jumper(&self, canvas: &mut Canvas, at: Spot) {
        self.jumper.stamp(canvas, self.scale.pixel(at), self.gold);
    }

    /// `+6`, at the end of that way.
    pub fn length(&self, canvas: &mut Canvas, at: Spot, steps: i32) {
        self.tag.stamp(canvas, self.scale.pixel(at), self.gold);
        self.length.write_centred(canvas, &plain_zeros(steps, "+"), at, self.gold.edge);
    }

    pub fn number(&self, canvas: &mut Canvas, at: Spot, number: i32, ink: Ink) {
        let lettering = if number < 10 { &self.one_digit } else { &self.two_digits };
        lettering.write_centred(canvas, &plain_zeros(number, ""), at, ink);
    }
}

/// The font's zero is slashed, and on a phone 10 would pass for 18.
fn plain_zeros(number: i32, sign: &str) -> String {
    format!("{sign}{number}").replace('0', "O")
}
