//! The application's icon: the wooden star, with one marble in each point.

use std::f32::consts::TAU;

use super::canvas::Canvas;
use super::colours::{BACKGROUND, RIM, WOOD};
use super::geometry::{Scale, Spot, WIDTH};
use super::marbles::{Form, Marble, Marbles};
use super::shape::Shape;
use super::stencil::{Ink, Stencil};
use crate::rules::Point;

const SCALE: Scale = Scale(1.0);
/// From the middle. Discord cuts an icon to a circle, and shows it 40 pixels wide.
const TO_TIP: f32 = 420.0;
const TO_MARBLE: f32 = 285.0;
const MARBLE_RADIUS: f32 = 92.0;

pub fn icon() -> Canvas {
    let mut canvas = Canvas::filled(SCALE.width(), SCALE.width(), BACKGROUND);
    let middle = Spot(0.5, 0.5) * WIDTH;
    let triangle = |first| [0, 2, 4].map(|turns| towards(Point::clockwise(first, turns)) * TO_TIP);
    let star: Shape =
        [Point::S, Point::N].map(|tip| Shape::polygon(&triangle(tip))).into_iter().collect();
    for (margin, colour) in [(56.0, RIM), (40.0, WOOD)] {
        Stencil::new(SCALE, &star.grown(margin)).stamp(
            &mut canvas,
            SCALE.pixel(middle),
            Ink::new(colour),
        );
    }
    let marbles = Marbles::shaded(SCALE, MARBLE_RADIUS);
    for colour in Point::ALL {
        let at = SCALE.pixel(middle + towards(colour) * TO_MARBLE);
        marbles.sprite(Marble { colour, form: Form::Round }).stamp(&mut canvas, at);
    }
    canvas
}

fn towards(point: Point) -> Spot {
    Spot::at_angle(TAU * (0.5 + point.index() as f32 / 6.0))
}
