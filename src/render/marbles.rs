//! Marbles.

use super::colours::{self, BLACK, WHITE, mix, shades};
use super::geometry::{Scale, Spot};
use super::sprite::Sprite;
use crate::rules::Point;

pub const RADIUS: f32 = 32.5;

/// Lit from the upper left. The middle is kept even, since a name stands there.
pub fn marble(scale: Scale, seat: Point, radius: f32) -> Sprite {
    let shades = shades(seat);
    let outline = if seat == Point::NW { mix(BLACK, WHITE, 0.1) } else { shades[0] };
    Sprite::paint(scale, Spot(radius + 6.0, radius + 6.0), |spot, paint| {
        let edge = spot.length() - radius;
        let from_light = (spot * radius.recip() - Spot(-0.2, -0.42)).length();
        let darker =
            [0.22, 0.36, 0.5, 0.98, 1.1, 1.2, 1.3].iter().filter(|&&ring| from_light > ring);
        let shade = shades[shades.len() - 1 - darker.count()];
        paint
            .glaze((spot - Spot(1.5, 3.5)).length() - radius, BLACK, 0.25)
            .fill(edge, outline)
            .fill(edge + 1.3, shade)
            .glaze(to_glint(spot, radius), WHITE, 0.75)
    })
}

/// In one shade, with no shadow. It leaves the eye to the picker's numbers, and compresses far better.
pub fn flat(scale: Scale, seat: Point) -> Sprite {
    let (outline, face) = (shades(seat)[0], colours::marble(seat));
    Sprite::paint(scale, Spot(RADIUS + 1.0, RADIUS + 1.0), |spot, paint| {
        let edge = spot.length() - RADIUS + 1.0;
        paint.fill(edge, if edge > -2.0 { outline } else { face })
    })
}

/// The distance to the gleam on a marble.
pub fn to_glint(spot: Spot, radius: f32) -> f32 {
    spot.to_segment(Spot(-0.42, -0.6) * radius, Spot(-0.14, -0.73) * radius) - 0.085 * radius
}
