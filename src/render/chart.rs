//! Charts: who led a race and by how much, and a player's rating game by game.

use std::sync::LazyLock;

use super::canvas::Canvas;
use super::colours::{self, INK, OFFER};
use super::geometry::Spot;
use super::lettering::drawable;
use super::marbles;
use super::plot::{self, Axis, Plot, SCALE};
use super::shape::Shape;
use super::sprite::Sprite;
use super::stencil::{Ink, Outlined, Pen};
use crate::rules::{ByPoint, Point};

const LEGEND_ROW: f32 = 76.0;
const MARBLE: f32 = 25.0;

static MARBLES: LazyLock<ByPoint<Sprite>> = LazyLock::new(|| marbles::shaded(SCALE, MARBLE));

pub struct Chart {
    pub title: String,
    /// Names the rounds.
    pub x_label: String,
    /// Names the lead: steps ahead of the best of the others.
    pub y_label: String,
    pub curves: Vec<Curve>,
}

pub struct Curve {
    pub seat: Point,
    pub name: Option<String>,
    pub colour: String,
    /// Stands on the curve, so that hue is not all that tells it from the others.
    pub letter: String,
    /// Steps left, by round from the start. They end when the player finishes or gives up.
    pub values: Vec<u32>,
}

impl Curve {
    /// One who has finished stays in goal, and one who gave up is nowhere.
    fn steps_left(&self, round: usize) -> Option<u32> {
        self.values.get(round).or(self.values.last().filter(|&&left| left == 0)).copied()
    }
}

impl Chart {
    /// For each curve and round, the steps ahead of the best of the others. Only the leader is
    /// above zero, and the rest are as far below it as they are behind the leader.
    pub fn leads(&self) -> Vec<Vec<i32>> {
        let leads = |curve: &Curve| {
            let lead = |(round, &left): (usize, &u32)| {
                let others = self.curves.iter().filter(|other| other.seat != curve.seat);
                let best = others.filter_map(|other| other.steps_left(round)).min()?;
                Some(best as i32 - left as i32)
            };
            curve.values.iter().enumerate().map_while(lead).collect()
        };
        self.curves.iter().map(leads).collect()
    }

    pub fn draw(&self) -> Canvas {
        let leads = self.leads();
        let rounds = leads.iter().map(Vec::len).max().unwrap_or(0) as i32 - 1;
        let (least, most) = leads
            .iter()
            .flatten()
            .fold((-1, 1), |(least, most), &it| (it.min(least), it.max(most)));
        let columns = if matches!(self.curves.len(), 2 | 4) { 2 } else { 3 };
        let mut plot = Plot::new(
            &self.title,
            &Axis { label: &self.x_label, range: 0..=rounds },
            &Axis { label: &self.y_label, range: least..=most },
            LEGEND_ROW * self.curves.len().div_ceil(columns) as f32 + 16.0,
        );
        let spots = |leads: &Vec<i32>| (0..).zip(leads).map(|(x, &y)| plot.spot(x, y)).collect();
        let lines: Vec<Vec<Spot>> = leads.iter().map(spots).collect();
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
    MARBLES[curve.seat].stamp(&mut plot.canvas, SCALE.pixel(at));
    let ink = Ink::new(colours::on_marble(curve.seat));
    plot.text.at(42.0).write_centred(&mut plot.canvas, &curve.letter, at, ink);
}

fn legend(plot: &mut Plot, curve: &Curve, at: Spot, room: f32) {
    marble(plot, curve, at);
    let name = curve.name.as_deref().and_then(drawable).unwrap_or_else(|| curve.colour.clone());
    let (lettering, lines) = plot.text.lines(&name, room, (42.0, 34.0), (34.0, 28.0));
    for (line, down) in lettering.stacked(&lines) {
        lettering.write(&mut plot.canvas, line, at + Spot(38.0, down), Ink::new(INK));
    }
}

/// Kept free above and below, so that a few points do not look like a landslide.
const MARGIN: i32 = 5;
/// More dots than this would hide the line.
const MOST_DOTS: usize = 25;

pub struct RatingChart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    /// The oldest first. It stands at zero, as the rating before the first game.
    pub ratings: Vec<i32>,
}

impl RatingChart {
    pub fn draw(&self) -> Canvas {
        let least = self.ratings.iter().copied().min().unwrap_or(MARGIN);
        let most = self.ratings.iter().copied().max().unwrap_or(MARGIN);
        let mut plot = Plot::new(
            &self.title,
            &Axis { label: &self.x_label, range: 0..=self.ratings.len() as i32 - 1 },
            &Axis { label: &self.y_label, range: least - MARGIN..=most + MARGIN },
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
