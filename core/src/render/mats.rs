//! The mats under the marbles of a side with several colours. They differ in shape and in
//! lightness, so that what belongs together shows without hue.

use super::canvas::Canvas;
use super::colours::{INK, WHITE};
use super::geometry::{Scale, Spot};
use super::shape::Shape;
use super::stencil::{Outlined, Pen};

pub struct Mats {
    scale: Scale,
    /// For the first two sides. A third is known by having none.
    mats: [(Outlined, Pen); 2],
}

impl Mats {
    /// For marbles of this radius.
    pub fn new(scale: Scale, radius: f32) -> Self {
        let square = Shape::rounded_box(Spot::ZERO, Spot(radius + 2.0, radius + 2.0), 3.0);
        let round = Shape::disc(Spot::ZERO, radius + 7.0);
        let mats = [(square, Pen::new(INK, WHITE)), (round, Pen::new(WHITE, INK))];
        Self { scale, mats: mats.map(|(shape, pen)| (Outlined::new(scale, &shape, 2.0), pen)) }
    }

    /// The mats of one side run together.
    pub fn draw(&self, canvas: &mut Canvas, team: usize, spots: &[Spot]) {
        let Some((mat, pen)) = self.mats.get(team) else { return };
        spots.iter().for_each(|&spot| mat.edge.stamp(canvas, self.scale.pixel(spot), pen.edge));
        spots.iter().for_each(|&spot| mat.core.stamp(canvas, self.scale.pixel(spot), pen.core));
    }
}
