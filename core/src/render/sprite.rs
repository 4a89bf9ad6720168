//! Small pictures that are painted once and stamped many times.

use std::collections::HashMap;
use std::ops::Range;

use super::canvas::{Canvas, Pixel};
use super::colours::{Rgb, mix};
use super::geometry::{Scale, Spot};
use super::palette::{PALETTE, SOLID, halves};

/// What covers one pixel: layers of colour, built up from the bottom.
#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Rgb,
    opacity: f32,
}

impl Paint {
    pub const CLEAR: Self = Self { colour: [0; 3], opacity: 0.0 };

    /// Adds a shape, given its mask's value.
    pub fn fill(self, coverage: u8, colour: Rgb) -> Self {
        self.glaze(coverage, colour, 1.0)
    }

    pub fn glaze(self, coverage: u8, colour: Rgb, opacity: f32) -> Self {
        let top = f32::from(coverage) / 255.0 * opacity;
        if top == 0.0 {
            return self;
        }
        let opacity = top + self.opacity * (1.0 - top);
        Self { colour: mix(self.colour, colour, top / opacity), opacity }
    }
}

/// Offsets are from the sprite's middle, on a canvas of the scale that it was painted for.
#[derive(Default)]
pub struct Sprite {
    solid: Vec<u8>,
    runs: Vec<(i32, Range<usize>)>,
    edges: Vec<(i32, &'static [u8; 256])>,
}

impl Sprite {
    /// Asks `painter` about each pixel within `half` of the middle.
    pub fn paint(scale: Scale, half: Spot, painter: impl Fn(Pixel) -> Paint) -> Self {
        let (half_width, half_height) = scale.pixel(half);
        let (mut sprite, mut inks) = (Self::default(), HashMap::new());
        for y in -half_height..half_height {
            for x in -half_width..half_width {
                let paint = painter((x, y));
                let coverage = halves((paint.opacity * 255.0) as u8);
                if coverage > 0 {
                    let ink =
                        inks.entry(paint.colour).or_insert_with(|| PALETTE.nearest(paint.colour));
                    sprite.add(y * scale.width() as i32 + x, *ink, coverage);
                }
            }
        }
        sprite.solid.shrink_to_fit();
        sprite.edges.shrink_to_fit();
        sprite
    }

    fn add(&mut self, offset: i32, ink: u8, coverage: u8) {
        if coverage < SOLID {
            return self.edges.push((offset, &PALETTE.blends(ink)[usize::from(coverage)]));
        }
        match self.runs.last_mut() {
            Some((start, run)) if *start + run.len() as i32 == offset => run.end += 1,
            _ => self.runs.push((offset, self.solid.len()..self.solid.len() + 1)),
        }
        self.solid.push(ink);
    }

    pub fn stamp(&self, canvas: &mut Canvas, at: Pixel) {
        let middle = canvas.offset(at);
        for (offset, run) in &self.runs {
            let rest = canvas.pixels.get_mut((middle + offset) as usize..);
            if let Some(target) = rest.and_then(|rest| rest.get_mut(..run.len())) {
                target.copy_from_slice(&self.solid[run.clone()]);
            }
        }
        for (offset, blend) in &self.edges {
            if let Some(pixel) = canvas.pixels.get_mut((middle + offset) as usize) {
                *pixel = blend[usize::from(*pixel)];
            }
        }
    }
}
