//! Shapes that get their colour when they are stamped, so that one serves all six players.

use image::GrayImage;

use super::canvas::{Canvas, Pixel};
use super::colours::Rgb;
use super::geometry::{Scale, Spot};
use super::palette::{Blends, PALETTE, SOLID, quarters};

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
    /// What `shape`, a distance to an edge, covers within `margin` of the box from `one` to `other`.
    pub fn along(
        scale: Scale,
        [one, other]: [Spot; 2],
        margin: f32,
        shape: impl Fn(Spot) -> f32,
    ) -> Self {
        let margin = Spot(margin, margin);
        let first = scale.pixel(Spot(one.0.min(other.0), one.1.min(other.1)) - margin);
        let last = scale.pixel(Spot(one.0.max(other.0), one.1.max(other.1)) + margin);
        Self::of_rows(scale, first, last, |y| {
            scale.row(y, first.0..last.0 + 1, |spot| {
                let distance = shape(spot);
                (quarters(scale.coverage(distance)), distance.abs() - 2.0)
            })
        })
    }

    /// What `shape` covers within `reach` of the anchor.
    pub fn around(scale: Scale, reach: f32, shape: impl Fn(Spot) -> f32) -> Self {
        Self::along(scale, [Spot::ZERO; 2], reach, shape)
    }

    /// A box with rounded corners, around the anchor.
    pub fn plate(scale: Scale, half: Spot) -> Self {
        Self::along(scale, [half * -1.0, half], 2.0, |spot| spot.to_box(half, 26.0))
    }

    /// The light parts of `mask`, anchored at its pixel `origin`.
    pub fn cut(scale: Scale, mask: &GrayImage, origin: Pixel) -> Self {
        let last = (mask.width() as i32 - origin.0, mask.height() as i32 - origin.1);
        Self::of_rows(scale, (-origin.0, -origin.1), last, |y| {
            let light = |x| mask.get_pixel_checked((x + origin.0) as u32, (y + origin.1) as u32);
            (-origin.0..=last.0)
                .map(|x| quarters(light(x).map_or(0.0, |it| f32::from(it[0]) / 255.0)))
                .collect()
        })
    }

    fn of_rows(scale: Scale, first: Pixel, last: Pixel, covered: impl Fn(i32) -> Vec<u8>) -> Self {
        let (mut runs, mut dots) = (Vec::new(), Vec::new());
        for y in first.1..=last.1 {
            let mut offset = y * scale.width() as i32 + first.0;
            for alike in covered(y).chunk_by(PartialEq::eq) {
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
    /// As [`Stencil::along`], with an edge that is `edge` wide.
    pub fn along(
        scale: Scale,
        ends: [Spot; 2],
        margin: f32,
        edge: f32,
        shape: impl Fn(Spot) -> f32,
    ) -> Self {
        Self {
            edge: Stencil::along(scale, ends, margin, |spot| shape(spot) - edge),
            core: Stencil::along(scale, ends, margin, shape),
        }
    }

    pub fn around(scale: Scale, reach: f32, edge: f32, shape: impl Fn(Spot) -> f32) -> Self {
        Self::along(scale, [Spot::ZERO; 2], reach, edge, shape)
    }

    pub fn ring(scale: Scale, radius: f32, half_width: f32, edge: f32) -> Self {
        let ring = |spot: Spot| (spot.length() - radius).abs() - half_width;
        Self::around(scale, radius + half_width + edge + 2.0, edge, ring)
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
