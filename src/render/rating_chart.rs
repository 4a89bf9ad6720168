//! A player's rating, game by game.

use super::canvas::Canvas;
use super::colours::{INK, OFFER};
use super::geometry::Spot;
use super::plot::{Axis, Plot, SCALE};
use super::stencil::{Outlined, Pen};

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
        let dot = Outlined::around(SCALE, 18.0, 2.0, |spot| spot.length() - 11.0);
        let dots = if spots.len() <= MOST_DOTS { spots.len() } else { 1 };
        for &spot in spots.iter().rev().take(dots) {
            dot.stamp(&mut plot.canvas, SCALE.pixel(spot), Pen::new(OFFER, INK));
        }
        plot.canvas
    }
}
