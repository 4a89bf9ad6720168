//! Discs, rings, lines and polygons. Imageproc draws them with hard edges, so they are drawn larger
//! and then reduced.

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;

use super::canvas::Pixel;
use super::geometry::{Scale, Spot};

/// A shape that spans more pixels than this is drawn twice as large, and a smaller one four times.
const LARGE: u32 = 60_000;
/// The rows that are drawn at a time, so that a large shape takes little memory.
const BAND: usize = 96;

/// All that lies within some margin of its parts.
#[derive(Clone)]
pub struct Shape(Vec<(Part, f32)>);

#[derive(Clone)]
enum Part {
    /// One spot alone gives a disc.
    Line(Vec<Spot>),
    Polygon(Vec<Spot>),
    /// A circle around the anchor. It clears what lies inside it.
    Circle(f32),
}

/// What imageproc draws.
enum Figure {
    Disc(Spot, f32, Luma<u8>),
    Polygon(Vec<Spot>),
}

const SET: Luma<u8> = Luma([1]);

/// How much of each pixel a shape covers, from 0 to 255.
pub struct Mask {
    pub image: GrayImage,
    /// Where the image's first pixel lies, from the anchor.
    pub corner: Pixel,
}

impl Shape {
    pub fn disc(middle: Spot, radius: f32) -> Self {
        Self::line(&[middle], radius)
    }

    pub fn ring(radius: f32, half_width: f32) -> Self {
        Self(vec![(Part::Circle(radius), half_width)])
    }

    /// With round ends and joints.
    pub fn line(spots: &[Spot], half_width: f32) -> Self {
        Self(vec![(Part::Line(spots.to_vec()), half_width)])
    }

    pub fn polygon(corners: &[Spot]) -> Self {
        Self(vec![(Part::Polygon(corners.to_vec()), 0.0)])
    }

    pub fn rounded_box(middle: Spot, half: Spot, radius: f32) -> Self {
        let Spot(x, y) = half - Spot(radius, radius);
        Self::polygon(&[Spot(-x, -y), Spot(x, -y), Spot(x, y), Spot(-x, y)].map(|it| middle + it))
            .grown(radius)
    }

    /// Wider on every side, which also rounds its corners.
    #[must_use]
    pub fn grown(&self, by: f32) -> Self {
        Self(self.0.iter().map(|(part, margin)| (part.clone(), margin + by)).collect())
    }

    fn figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        for &(ref part, margin) in &self.0 {
            let course = match part {
                Part::Circle(radius) => {
                    figures.push(Figure::Disc(Spot::ZERO, radius + margin, SET));
                    figures.push(Figure::Disc(Spot::ZERO, radius - margin, Luma([0])));
                    continue;
                }
                Part::Line(spots) => spots.clone(),
                Part::Polygon(corners) => {
                    figures.push(Figure::Polygon(corners.clone()));
                    [corners, &corners[..1]].concat()
                }
            };
            if margin > 0.0 {
                figures.extend(course.iter().map(|&joint| Figure::Disc(joint, margin, SET)));
                figures.extend(course.windows(2).filter(|it| it[0] != it[1]).map(|it| {
                    let side = (it[1] - it[0]).across().unit() * margin;
                    Figure::Polygon(vec![it[0] + side, it[1] + side, it[1] - side, it[0] - side])
                }));
            }
        }
        figures
    }

    pub fn mask(&self, scale: Scale) -> Mask {
        let figures = self.figures();
        let [first, last] =
            bounds(figures.iter().flat_map(Figure::bounds)).map(|it| scale.pixel(it));
        let corner = (first.0 - 1, first.1 - 1);
        let mut image =
            GrayImage::new((last.0 - corner.0 + 1) as u32, (last.1 - corner.1 + 1) as u32);
        match image.width() * image.height() {
            ..LARGE => draw::<4>(&figures, scale, corner, &mut image),
            _ => draw::<2>(&figures, scale, corner, &mut image),
        }
        Mask { image, corner }
    }
}

impl FromIterator<Self> for Shape {
    fn from_iter<All: IntoIterator<Item = Self>>(all: All) -> Self {
        Self(all.into_iter().flat_map(|shape| shape.0).collect())
    }
}

impl Figure {
    fn bounds(&self) -> [Spot; 2] {
        match self {
            Self::Disc(middle, radius, _) => [-radius, *radius].map(|it| *middle + Spot(it, it)),
            Self::Polygon(corners) => bounds(corners.iter().copied()),
        }
    }
}

/// The top left and the bottom right of the box around `spots`.
fn bounds(spots: impl Iterator<Item = Spot>) -> [Spot; 2] {
    let join = |[a, b]: [Spot; 2], [c, d]: [Spot; 2]| {
        [Spot(a.0.min(c.0), a.1.min(c.1)), Spot(b.0.max(d.0), b.1.max(d.1))]
    };
    spots.map(|spot| [spot; 2]).reduce(join).unwrap_or([Spot::ZERO; 2])
}

fn draw<const TIMES: usize>(
    figures: &[Figure],
    scale: Scale,
    corner: Pixel,
    image: &mut GrayImage,
) {
    let (width, factor) = (image.width() as usize, scale.0 * TIMES as f32);
    for (top, band) in (corner.1..).step_by(BAND).zip(image.chunks_mut(BAND * width)) {
        let mut large = GrayImage::new((TIMES * width) as u32, (TIMES * band.len() / width) as u32);
        let point = |spot: Spot| {
            let Spot(x, y) = spot * factor - Spot(corner.0 as f32, top as f32) * TIMES as f32;
            Point::new(x.floor() as i32, y.floor() as i32)
        };
        for figure in figures {
            let [first, last] = figure.bounds().map(point);
            match figure {
                _ if last.y < 0 || first.y >= large.height() as i32 => {}
                &Figure::Disc(middle, radius, colour) => {
                    let Point { x, y } = point(middle);
                    draw_filled_circle_mut(&mut large, (x, y), (radius * factor) as i32, colour);
                }
                Figure::Polygon(corners) => {
                    draw_polygon_mut(
                        &mut large,
                        &Vec::from_iter(corners.iter().map(|&it| point(it))),
                        SET,
                    );
                }
            }
        }
        for (row, lines) in band.chunks_mut(width).zip(large.chunks(TIMES * TIMES * width)) {
            for line in lines.chunks(TIMES * width) {
                let parts = line.as_chunks::<TIMES>().0.iter().map(|part| part.iter().sum::<u8>());
                row.iter_mut().zip(parts).for_each(|(pixel, part)| *pixel += part);
            }
            row.iter_mut().for_each(|pixel| {
                *pixel = (u16::from(*pixel) * 255 / (TIMES * TIMES) as u16) as u8
            });
        }
    }
}

impl Mask {
    pub fn at(&self, (x, y): Pixel) -> u8 {
        let pixel =
            self.image.get_pixel_checked((x - self.corner.0) as u32, (y - self.corner.1) as u32);
        pixel.map_or(0, |it| it[0])
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use super::*;

    #[test]
    fn a_mask_covers_the_area_that_geometry_gives_its_shape() {
        let shapes = [
            (Shape::disc(Spot(7.3, -90.0), 29.0), PI * 29.0 * 29.0),
            (Shape::ring(33.0, 4.0), 2.0 * PI * 33.0 * 8.0),
            (Shape::line(&[Spot::ZERO, Spot(30.0, 40.0)], 9.0), 50.0 * 18.0 + PI * 81.0),
            (
                Shape::rounded_box(Spot::ZERO, Spot(200.0, 150.0), 20.0),
                400.0 * 300.0 - (4.0 - PI) * 400.0,
            ),
        ];
        for (shape, area) in shapes {
            let covered =
                shape.mask(Scale(1.0)).image.iter().map(|&it| f32::from(it) / 255.0).sum::<f32>();
            assert!((covered / area - 1.0).abs() < 0.02, "{covered} against {area}");
        }
    }
}
