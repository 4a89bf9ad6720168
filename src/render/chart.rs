//! The race as a chart: each player's remaining distance, round by round.

use image::{GrayImage, Luma};

use super::canvas::Canvas;
use super::colours::{self, HOLE, INK, WOOD};
use super::geometry::{Scale, Spot};
use super::lettering::{Lettering, drawable};
use super::marbles;
use super::palette::PALETTE;
use super::sprite::{Ink, Stencil};
use crate::rules::Point;

const SCALE: Scale = Scale(1.0);
const HEIGHT: usize = 900;
/// The corners of the plot: no distance in round 0, and the most in the last round.
const ORIGIN: Spot = Spot(110.0, 680.0);
const FAR: Spot = Spot(950.0, 110.0);

pub struct Chart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    pub curves: Vec<Curve>,
}

pub struct Curve {
    pub seat: Point,
    pub name: Option<String>,
    pub colour: String,
    /// Stands on the curve, so that hue is not all that tells it from the others.
    pub letter: String,
    /// By round, from the start.
    pub values: Vec<u32>,
}

struct Plot {
    canvas: Canvas,
    lettering: Lettering,
    /// The last round and the greatest distance.
    most: (f32, f32),
}

impl Chart {
    pub fn draw(&self) -> Canvas {
        let rounds =
            self.curves.iter().map(|curve| curve.values.len()).max().unwrap_or(0).max(2) - 1;
        let distance =
            self.curves.iter().flat_map(|curve| &curve.values).fold(1, |most, &it| it.max(most));
        let mut plot = Plot {
            canvas: Canvas {
                width: SCALE.width(),
                pixels: vec![PALETTE.nearest(WOOD[0]); SCALE.width() * HEIGHT],
            },
            lettering: Lettering::new(SCALE, 40.0),
            most: (rounds as f32, distance as f32),
        };
        plot.write(&self.title, Spot(500.0, 50.0));
        plot.grid(rounds, distance as usize);
        for curve in &self.curves {
            let spots: Vec<Spot> = (0..)
                .zip(&curve.values)
                .map(|(round, &left)| plot.spot(round, left as usize))
                .collect();
            plot.line(&spots, 6.0, INK);
            plot.line(&spots, 4.0, colours::marble(curve.seat));
        }
        for (index, curve) in self.curves.iter().enumerate() {
            // Each marble has a stretch of the race to itself.
            let round = curve.values.len() * (index + 1) / (self.curves.len() + 1);
            if let Some(&left) = curve.values.get(round) {
                plot.marble(curve, plot.spot(round, left as usize));
            }
            plot.legend(
                curve,
                Spot(60.0 + 315.0 * (index % 3) as f32, 790.0 + 66.0 * (index / 3) as f32),
            );
        }
        plot.canvas
    }
}

impl Plot {
    fn spot(&self, round: usize, distance: usize) -> Spot {
        let Spot(width, height) = FAR - ORIGIN;
        ORIGIN + Spot(width * round as f32 / self.most.0, height * distance as f32 / self.most.1)
    }

    fn write(&mut self, text: &str, middle: Spot) {
        self.lettering.write_centred(&mut self.canvas, text, middle, Ink::new(INK));
    }

    fn grid(&mut self, rounds: usize, distance: usize) {
        for mark in marks(distance) {
            let ends = [self.spot(0, mark), self.spot(rounds, mark)];
            self.line(&ends, 1.5, HOLE);
            self.write(&mark.to_string(), ends[0] - Spot(52.0, 0.0));
        }
        for mark in marks(rounds) {
            let ends = [self.spot(mark, 0), self.spot(mark, distance)];
            self.line(&ends, 1.5, HOLE);
            self.write(&mark.to_string(), ends[0] + Spot(0.0, 42.0));
        }
    }

    fn line(&mut self, spots: &[Spot], half_width: f32, colour: colours::Rgb) {
        let mut mask = GrayImage::new(SCALE.width() as u32, HEIGHT as u32);
        for pair in spots.windows(2) {
            let span =
                |a: f32, b: f32| (a.min(b) - half_width) as u32..=(a.max(b) + half_width) as u32;
            for y in span(pair[0].1, pair[1].1) {
                for x in span(pair[0].0, pair[1].0) {
                    let distance = SCALE.spot((x as i32, y as i32)).to_segment(pair[0], pair[1]);
                    if let Some(Luma([light])) = mask.get_pixel_mut_checked(x, y) {
                        *light =
                            (*light).max((255.0 * SCALE.coverage(distance - half_width)) as u8);
                    }
                }
            }
        }
        Stencil::cut(SCALE, &mask, (0, 0)).stamp(&mut self.canvas, (0, 0), Ink::new(colour));
    }

    fn marble(&mut self, curve: &Curve, at: Spot) {
        marbles::marble(SCALE, curve.seat, 25.0).stamp(&mut self.canvas, SCALE.pixel(at));
        let ink = Ink::new(colours::on_marble(curve.seat));
        self.lettering.write_centred(&mut self.canvas, &curve.letter, at, ink);
    }

    fn legend(&mut self, curve: &Curve, at: Spot) {
        self.marble(curve, at);
        let name = curve.name.as_deref().and_then(drawable).unwrap_or_else(|| curve.colour.clone());
        let name = self.lettering.fit(&name, 240.0);
        self.lettering.write(&mut self.canvas, &name, at + Spot(38.0, 0.0), Ink::new(INK));
    }
}

/// At most seven round numbers from 0 to `most`.
fn marks(most: usize) -> impl Iterator<Item = usize> {
    let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    (0..=most).step_by(steps.find(|step| most / step <= 6).unwrap_or(most))
}
