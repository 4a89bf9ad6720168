//! What the picker offers. The marks are light and dark, so they show without colour.

use super::canvas::{Canvas, Pixel};
use super::colours::{TRAIL, WHITE};
use super::geometry::{Scale, Spot};
use super::sprite::Sprite;

pub struct Marks {
    piece: Sprite,
    hole: Sprite,
}

impl Marks {
    pub fn new(scale: Scale) -> Self {
        let half = Spot(42.0, 42.0);
        Self {
            piece: Sprite::paint(scale, half, |spot, paint| {
                let ring = |radius: f32, half_width| (spot.length() - radius).abs() - half_width;
                paint.fill(ring(33.5, 5.0), TRAIL).fill(ring(31.5, 3.0), WHITE)
            }),
            hole: Sprite::paint(scale, half, |spot, paint| {
                let inside = spot.to_box(Spot(32.0, 27.0), 9.0);
                paint.fill(inside - 2.0, TRAIL).fill(inside + 4.0, WHITE)
            }),
        }
    }

    /// A ring around a piece, or a square in an empty hole, which no marble resembles.
    pub fn draw(&self, canvas: &mut Canvas, at: Pixel, is_piece: bool) {
        (if is_piece { &self.piece } else { &self.hole }).stamp(canvas, at);
    }
}
