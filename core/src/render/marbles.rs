//! Marbles. Where colours play together, each side's marbles have a form of their own.

use std::sync::OnceLock;

use super::colours::{self, BLACK, WHITE, mix, shades};
use super::geometry::{Scale, Spot};
use super::shape::Shape;
use super::sprite::{Paint, Sprite};
use crate::rules::{ByPoint, Point};

pub const RADIUS: f32 = 32.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Round,
    Square,
    Diamond,
}

#[derive(Clone, Copy)]
pub struct Marble {
    pub colour: Point,
    pub form: Form,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Round, Self::Square, Self::Diamond];

    /// All cover about as much as a disc of this radius.
    pub fn shape(self, radius: f32) -> Shape {
        let square = [Spot(-0.7, -0.7), Spot(0.7, -0.7), Spot(0.7, 0.7), Spot(-0.7, 0.7)];
        let diamond = [Spot(0.0, -0.93), Spot(0.84, 0.0), Spot(0.0, 0.93), Spot(-0.84, 0.0)];
        match self {
            Self::Round => Shape::disc(Spot::ZERO, radius),
            Self::Square => Shape::polygon(&square.map(|it| it * radius)).grown(0.2 * radius),
            Self::Diamond => Shape::polygon(&diamond.map(|it| it * radius)).grown(0.26 * radius),
        }
    }
}

/// Every marble in one style and size. Each is painted when it is first needed.
pub struct Marbles {
    scale: Scale,
    radius: f32,
    paint: fn(Scale, f32, Marble) -> Sprite,
    painted: [ByPoint<OnceLock<Sprite>>; Form::ALL.len()],
}

impl Marbles {
    pub fn shaded(scale: Scale, radius: f32) -> Self {
        Self { scale, radius, paint: shaded, painted: Default::default() }
    }

    pub fn flat(scale: Scale) -> Self {
        Self { scale, radius: RADIUS, paint: flat, painted: Default::default() }
    }

    pub fn sprite(&self, marble: Marble) -> &Sprite {
        let slot = &self.painted[marble.form as usize][marble.colour];
        slot.get_or_init(|| (self.paint)(self.scale, self.radius, marble))
    }
}

/// Lit from the upper left. The middle is kept even, since a name stands there.
fn shaded(scale: Scale, radius: f32, Marble { colour, form }: Marble) -> Sprite {
    let ball = form.shape(radius);
    let [face, ball, glint] =
        [ball.grown(-1.3), ball, glint(radius)].map(|shape| shape.mask(scale));
    let shades = shades(colour);
    let outline = if colour == Point::NW { mix(BLACK, WHITE, 0.1) } else { shades[0] };
    Sprite::paint(scale, Spot(radius + 7.0, radius + 7.0), |pixel| {
        let from_light = (scale.spot(pixel) * radius.recip() - Spot(-0.2, -0.42)).length();
        let darker =
            [0.22, 0.36, 0.5, 0.98, 1.1, 1.2, 1.3].iter().filter(|&&ring| from_light > ring);
        Paint::CLEAR
            .fill(ball.at(pixel), outline)
            .fill(face.at(pixel), shades[shades.len() - 1 - darker.count()])
            .glaze(glint.at(pixel), WHITE, 0.75)
    })
}

/// In one shade. It leaves the eye to the picker's numbers, and compresses far better.
fn flat(scale: Scale, radius: f32, Marble { colour, form }: Marble) -> Sprite {
    let [ball, face] = [-1.0, -3.0].map(|by| form.shape(radius).grown(by).mask(scale));
    Sprite::paint(scale, Spot(radius + 7.0, radius + 7.0), |pixel| {
        let shade = if face.at(pixel) > 127 { colours::marble(colour) } else { shades(colour)[0] };
        Paint::CLEAR.fill(ball.at(pixel), shade)
    })
}

/// The gleam on a marble.
pub fn glint(radius: f32) -> Shape {
    Shape::line(&[Spot(-0.42, -0.6) * radius, Spot(-0.14, -0.73) * radius], 0.085 * radius)
}
