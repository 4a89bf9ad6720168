//! Charts: who led a race and by how much, and a player's rating or rung game by game.

use std::sync::LazyLock;

use super::canvas::Canvas;
use super::colours::{self, INK, OFFER};
use super::geometry::Spot;
use super::marbles::{Form, Marble, Marbles};
use super::names::drawable;
use super::plot::{self, Axis, Plot, SCALE};
use super::shape::Shape;
use super::stencil::{Ink, Outlined, Pen};
use crate::rules::Point;

const LEGEND_ROW: f32 = 76.0;
const MARBLE: f32 = 29.0;

static MARBLES: LazyLock<Marbles> = LazyLock::new(|| Marbles::shaded(SCALE, MARBLE));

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
    /// The colour in two letters. They stand on the curve, so that hue is not all that tells it from the others.
    pub letters: String,
    /// At the start and after each of the player's moves. Only the leader's is above zero.
    pub leads: Vec<f32>,
}

impl Chart {
    pub fn draw(&self) -> Canvas {
        let rounds = self.curves.iter().map(|it| it.leads.len()).max().unwrap_or(0) as i32 - 1;
        let widened = |(least, most): (i32, i32), lead: &f32| {
            (least.min(lead.floor() as i32), most.max(lead.ceil() as i32))
        };
        let (least, most) = self.curves.iter().flat_map(|it| &it.leads).fold((-1, 1), widened);
        let columns = if matches!(self.curves.len(), 1 | 2 | 4) { 2 } else { 3 };
        let mut plot = Plot::new(
            &self.title,
            &Axis { label: &self.x_label, range: 0..=rounds },
            &Axis { label: &self.y_label, range: least..=most },
            LEGEND_ROW * self.curves.len().div_ceil(columns) as f32 + 16.0,
        );
        let spots = |it: &Curve| {
            (0..).zip(&it.leads).map(|(x, &y)| plot.spot_between_ticks(x, y)).collect()
        };
        let lines: Vec<Vec<Spot>> = self.curves.iter().map(spots).collect();
        for (curve, line) in self.curves.iter().zip(&lines) {
            plot.curve(line, colours::marble(curve.seat));
        }
        let (mut taken, width) = (Vec::new(), 950.0 / columns as f32);
        for (index, curve) in self.curves.iter().enumerate() {
            if let Some(at) = clearest(&lines, index, &taken) {
                marble(&mut plot, curve, at);
                taken.push(at);
            }
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            let at = Spot(58.0 + width * column, plot::HEIGHT + LEGEND_ROW * (row + 0.5));
            legend(&mut plot, curve, at, width - 72.0);
        }
        plot.canvas
    }
}

/// Where line `index` is furthest from the other lines and from the marbles that are `taken`.
fn clearest(lines: &[Vec<Spot>], index: usize, taken: &[Spot]) -> Option<Spot> {
    let clearance = |(round, &spot): (usize, &Spot)| {
        let others = lines.iter().enumerate().filter(|&(other, _)| other != index);
        let to_lines =
            others.filter_map(|(_, line)| line.get(round)).map(|&it| (it - spot).length());
        let to_marbles = taken.iter().map(|&it| (it - spot).length() - 2.0 * MARBLE);
        (to_lines.chain(to_marbles).fold(f32::MAX, f32::min), spot)
    };
    let spots = lines.get(index)?.iter().enumerate().map(clearance);
    spots.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, spot)| spot)
}

fn marble(plot: &mut Plot, curve: &Curve, at: Spot) {
    MARBLES
        .sprite(Marble { colour: curve.seat, form: Form::Round })
        .stamp(&mut plot.canvas, SCALE.pixel(at));
    let ink = Ink::new(colours::on_marble(curve.seat));
    plot.text.at(38.0).write_centred(&mut plot.canvas, &curve.letters, at, ink);
}

fn legend(plot: &mut Plot, curve: &Curve, at: Spot, room: f32) {
    marble(plot, curve, at);
    let name = curve.name.as_deref().and_then(drawable).unwrap_or_else(|| curve.colour.clone());
    let (lettering, lines) = plot.text.lines(&name, room, (42.0, 34.0), (34.0, 28.0));
    for (line, down) in lettering.stacked(&lines) {
        lettering.write(&mut plot.canvas, line, at + Spot(40.0, down), Ink::new(INK));
    }
}

/// More dots than this would hide the line.
const MOST_DOTS: usize = 25;

pub struct RatingChart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    /// The oldest first. It stands at zero, as the rating before the first game.
    pub ratings: Vec<i32>,
    /// Kept free above and below, so that a small change does not look like a landslide.
    pub margin: i32,
}

impl RatingChart {
    pub fn draw(&self) -> Canvas {
        let least = self.ratings.iter().copied().min().unwrap_or(self.margin);
        let most = self.ratings.iter().copied().max().unwrap_or(self.margin);
        let mut plot = Plot::new(
            &self.title,
            &Axis { label: &self.x_label, range: 0..=self.ratings.len() as i32 - 1 },
            &Axis { label: &self.y_label, range: least - self.margin..=most + self.margin },
            8.0,
        );
        let spots: Vec<Spot> = (0..).zip(&self.ratings).map(|(x, &y)| plot.spot(x, y)).collect();
        plot.curve(&spots, OFFER);
        let dot = Outlined::new(SCALE, &Shape::disc(Spot::ZERO, 11.0), 2.0);
        let dots = if spots.len() <= MOST_DOTS { spots.len() } else { 1 };
        for &spot in spots.iter().rev().take(dots) {
            dot.stamp(&mut plot.canvas, SCALE.pixel(spot), Pen::new(OFFER, INK));
        }
        plot.canvas
    }
}
