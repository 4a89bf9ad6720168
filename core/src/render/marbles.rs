//! Marbles.

use super::colours::{self, BLACK, WHITE, mix, shades};
use super::geometry::{Scale, Spot};
use super::shape::Shape;
use super::sprite::{Paint, Sprite};
use crate::rules::{ByPoint, Point};

pub const RADIUS: f32 = 32.5;

/// Lit from the upper left. The middle is kept even, since a name stands there.
pub fn shaded(scale: Scale, radius: f32) -> ByPoint<Sprite> {
    let ball = Shape::disc(Spot::ZERO, radius);
    let shapes = [Shape::disc(Spot(1.5, 3.5), radius), ball.grown(-1.3), ball, glint(radius)];
    let [shadow, face, ball, glint] = shapes.map(|shape| shape.mask(scale));
    Point::ALL.map(|seat| {
        let shades = shades(seat);
        let outline = if seat == Point::NW { mix(BLACK, WHITE, 0.1) } else { shades[0] };
        Sprite::paint(scale, Spot(radius + 6.0, radius + 6.0), |pixel| {
            let from_light = (scale.spot(pixel) * radius.recip() - Spot(-0.2, -0.42)).length();
            let darker =
                [0.22, 0.36, 0.5, 0.98, 1.1, 1.2, 1.3].iter().filter(|&&ring| from_light > ring);
            Paint::CLEAR
                .glaze(shadow.at(pixel), BLACK, 0.25)
                .fill(ball.at(pixel), outline)
                .fill(face.at(pixel), shades[shades.len() - 1 - darker.count()])
                .glaze(glint.at(pixel), WHITE, 0.75)
        })
    })
}

/// In one shade, with no shadow. It leaves the eye to the picker's numbers, and compresses far better.
pub fn flat(scale: Scale, seat: Point) -> Sprite {
    let [ball, face] = [1.0, 3.0].map(|less| Shape::disc(Spot::ZERO, RADIUS - less).mask(scale));
    Sprite::paint(scale, Spot(RADIUS + 1.0, RADIUS + 1.0), |pixel| {
        let colour = if face.at(pixel) > 127 { colours::marble(seat) } else { shades(seat)[0] };
        Paint::CLEAR.fill(ball.at(pixel), colour)
    })
}

/// The gleam on a marble.
pub fn glint(radius: f32) -> Shape {
    Shape::line(&[Spot(-0.42, -0.6) * radius, Spot(-0.14, -0.73) * radius], 0.085 * radius)
}
