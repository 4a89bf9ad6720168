//! Shapes that get their colour when they are stamped, so that one serves all six players.

use super::canvas::{Canvas, Pixel};
use super::colours::Rgb;
use super::geometry::{Scale, Spot};
use super::palette::{Blends, PALETTE, SOLID, halves};
use super::shape::{Mask, Shape};

/// A shorter run is stamped faster dot by dot.
const SHORTEST_RUN: usize = 6;

/// Offsets are from the anchor, on a canvas of the scale that it was made for.
pub struct Stencil {
    /// Solid, with their lengths.
    runs: Box<[(i32, u16)]>,
    /// The pixels, each with its coverage.
    dots: Box<[(i32, u8)]>,
}

/// A colour, ready for stencils.
#[derive(Clone, Copy)]
pub struct Ink(&'static Blends);

impl Ink {
    pub fn new(colour: Rgb) -> Self {
        Self(PALETTE.blends(PALETTE.nearest(colour)))
    }
}

impl Stencil {
    pub fn new(scale: Scale, shape: &Shape) -> Self {
        Self::cut(scale, shape.mask(scale))
    }

    /// A box with rounded corners, around the anchor.
    pub fn plate(scale: Scale, half: Spot) -> Self {
        Self::new(scale, &Shape::rounded_box(Spot::ZERO, half, 26.0))
    }

    pub fn cut(scale: Scale, Mask { mut image, corner }: Mask) -> Self {
        let (mut runs, mut dots) = (Vec::new(), Vec::new());
        image.iter_mut().for_each(|pixel| *pixel = halves(*pixel));
        for (y, row) in (corner.1..).zip(image.chunks(image.width() as usize)) {
            let mut offset = y * scale.width() as i32 + corner.0;
            for alike in row.chunk_by(PartialEq::eq) {
                match alike[0] {
                    0 => {}
                    SOLID if alike.len() >= SHORTEST_RUN => runs.push((offset, alike.len() as u16)),
                    _ => dots.extend((offset..).zip(alike.iter().copied())),
                }
                offset += alike.len() as i32;
            }
        }
        Self { runs: runs.into(), dots: dots.into() }
    }

    pub fn stamp(&self, canvas: &mut Canvas, at: Pixel, ink: Ink) {
        let (anchor, solid) = (canvas.offset(at), ink.0[usize::from(SOLID)][0]);
        for &(offset, length) in &self.runs {
            let rest = canvas.pixels.get_mut((anchor + offset) as usize..);
            if let Some(run) = rest.and_then(|rest| rest.get_mut(..length.into())) {
                run.fill(solid);
            }
        }
        for &(offset, coverage) in &self.dots {
            if let Some(pixel) = canvas.pixels.get_mut((anchor + offset) as usize) {
                *pixel = ink.0[usize::from(coverage)][usize::from(*pixel)];
            }
        }
    }
}

/// A shape with an edge in a second colour, which sets it off from whatever lies under it.
pub struct Outlined {
    pub edge: Stencil,
    pub core: Stencil,
}

/// The colours of an [`Outlined`].
#[derive(Clone, Copy)]
pub struct Pen {
    pub edge: Ink,
    pub core: Ink,
}

impl Pen {
    pub fn new(core: Rgb, edge: Rgb) -> Self {
        Self { edge: Ink::new(edge), core: Ink::new(core) }
    }
}

impl Outlined {
    pub fn new(scale: Scale, shape: &Shape, edge: f32) -> Self {
        Self { edge: Stencil::new(scale, &shape.grown(edge)), core: Stencil::new(scale, shape) }
    }

    pub fn ring(scale: Scale, radius: f32, half_width: f32, edge: f32) -> Self {
        Self::new(scale, &Shape::ring(radius, half_width), edge)
    }

    /// The shape a few pixels wider, to be stamped over.
    pub fn halo(&self, canvas: &mut Canvas, (x, y): Pixel, ink: Ink) {
        for (right, down) in [(-3, 0), (3, 0), (0, -3), (0, 3)] {
            self.edge.stamp(canvas, (x + right, y + down), ink);
        }
    }

    pub fn stamp(&self, canvas: &mut Canvas, at: Pixel, pen: Pen) {
        self.edge.stamp(canvas, at, pen.edge);
        self.core.stamp(canvas, at, pen.core);
    }
}
