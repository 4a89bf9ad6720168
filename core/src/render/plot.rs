//! Two named axes with a grid, and lines between them. It knows nothing of what is plotted.

use std::ops::RangeInclusive;

use super::canvas::Canvas;
use super::colours::{HOLE, HOLE_INK, INK, Rgb, WOOD};
use super::geometry::{Scale, Spot, WIDTH};
use super::names::drawable;
use super::shape::Shape;
use super::stencil::{Ink, Stencil};
use super::typesetting::Typesetter;

pub const SCALE: Scale = Scale(1.0);
/// The corners of the grid: where both axes start, and where both end.
const START: Spot = Spot(124.0, 690.0);
const END: Spot = Spot(950.0, 176.0);
/// Down to the name of the x axis.
pub const HEIGHT: f32 = 812.0;

pub struct Axis<'a> {
    pub label: &'a str,
    pub range: RangeInclusive<i32>,
}

pub struct Plot {
    pub canvas: Canvas,
    pub text: Typesetter,
    x: Ticks,
    y: Ticks,
}

/// Round numbers along an axis.
#[derive(Clone, Copy)]
struct Ticks {
    least: i32,
    most: i32,
    step: i32,
}

impl Ticks {
    /// About seven at most.
    fn within(range: &RangeInclusive<i32>) -> Self {
        let least = *range.start();
        let most = (*range.end()).max(least + 1);
        let mut steps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let step = steps.find(|step| (most - least) / step <= 6).unwrap_or(most - least);
        Self { least, most, step }
    }

    /// So that the axis begins and ends on a tick.
    fn widened(self) -> Self {
        let down = |value: i32| value.div_euclid(self.step) * self.step;
        Self { least: down(self.least), most: -down(-self.most), ..self }
    }

    fn values(self) -> impl Iterator<Item = i32> {
        (self.widened().least..=self.most)
            .step_by(self.step as usize)
            .filter(move |&it| it >= self.least)
    }

    fn share(self, value: f32) -> f32 {
        (value - self.least as f32) / (self.most - self.least) as f32
    }
}

impl Plot {
    /// Leaves `footer` free under the plot, for a legend.
    pub fn new(title: &str, x: &Axis, y: &Axis, footer: f32) -> Self {
        let mut plot = Self {
            canvas: Canvas::filled(SCALE.width(), (HEIGHT + footer) as usize, WOOD),
            text: Typesetter::new(SCALE),
            x: Ticks::within(&x.range),
            y: Ticks::within(&y.range).widened(),
        };
        plot.write(title, Spot(WIDTH / 2.0, 52.0), 0.5, 60.0);
        // Level and above its axis, since nobody wants to turn a phone to read it.
        plot.write(y.label, Spot(28.0, END.1 - 52.0), 0.0, 42.0);
        plot.write(x.label, Spot((START.0 + END.0) / 2.0, START.1 + 92.0), 0.5, 42.0);
        plot.grid();
        plot
    }

    pub fn spot(&self, x: i32, y: i32) -> Spot {
        self.spot_between_ticks(x, y as f32)
    }

    pub fn spot_between_ticks(&self, x: i32, y: f32) -> Spot {
        let Spot(width, height) = END - START;
        START + Spot(width * self.x.share(x as f32), height * self.y.share(y))
    }

    /// `before` is the share of the text that stands to the left of `at`.
    fn write(&mut self, text: &str, at: Spot, before: f32, size: f32) {
        let text = drawable(text).unwrap_or_default();
        let (lettering, text) = self.text.line(&text, WIDTH - 90.0, (size, 31.0));
        let start = at - Spot(before * lettering.width(&text), 0.0);
        lettering.write(&mut self.canvas, &text, start, Ink::new(INK));
    }

    /// An axis that reaches below zero gets signs, and a strong line at zero.
    fn grid(&mut self) {
        let (x, y) = (self.x, self.y);
        for tick in x.values() {
            let ends = [self.spot(tick, y.least), self.spot(tick, y.most)];
            self.line(&ends, 1.5, HOLE);
            self.write(&tick.to_string(), ends[0] + Spot(0.0, 42.0), 0.5, 42.0);
        }
        for tick in y.values() {
            let ends = [self.spot(x.least, tick), self.spot(x.most, tick)];
            let (half_width, colour) = if tick == 0 { (2.5, HOLE_INK) } else { (1.5, HOLE) };
            self.line(&ends, half_width, colour);
            let label = match tick {
                ..=-1 => format!("–{}", -tick),
                1.. if y.least < 0 => format!("+{tick}"),
                _ => tick.to_string(),
            };
            self.write(&label, ends[0] - Spot(20.0, 0.0), 1.0, 42.0);
        }
    }

    /// In `colour`, with a dark edge that shows white and yellow on the wood.
    pub fn curve(&mut self, spots: &[Spot], colour: Rgb) {
        self.line(spots, 6.5, INK);
        self.line(spots, 4.5, colour);
    }

    fn line(&mut self, spots: &[Spot], half_width: f32, colour: Rgb) {
        Stencil::new(SCALE, &Shape::line(spots, half_width)).stamp(
            &mut self.canvas,
            (0, 0),
            Ink::new(colour),
        );
    }
}
