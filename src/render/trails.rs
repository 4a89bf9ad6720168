//! Moves, drawn as arcs from a hollow start.

use std::sync::OnceLock;

use super::canvas::Canvas;
use super::colours::{self, TRAIL, WHITE};
use super::geometry::{PITCH, Scale, Spot, View};
use super::sprite::Sprite;
use super::{marbles, wood};
use crate::rules::{Hole, Move, Point};

#[derive(Clone, Copy, PartialEq)]
pub enum Age {
    Earlier,
    Latest,
}

pub struct Trails {
    scale: Scale,
    /// By age, and the hop's letters and rows, each from -2 to 2.
    arcs: [[[OnceLock<Sprite>; 5]; 5]; 2],
    /// By age and seat.
    starts: [[OnceLock<Sprite>; 6]; 2],
    end: Sprite,
}

impl Trails {
    pub fn new(scale: Scale) -> Self {
        let end = ring(scale, marbles::RADIUS + 1.0, 2.8, TRAIL, WHITE);
        Self { scale, arcs: Default::default(), starts: Default::default(), end }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View, played: &Move, age: Age) {
        let at = |hole: Hole| self.scale.pixel(view.spot(hole));
        self.start(played.seat(), age).stamp(canvas, at(played.from()));
        if age == Age::Latest {
            self.end.stamp(canvas, at(played.to()));
        }
        for hop in played.path().windows(2) {
            let ((x, y), (to_x, to_y)) = (hop[0].seen_from(view.0), hop[1].seen_from(view.0));
            let steps = (to_x - x, to_y - y);
            let slot = &self.arcs[age as usize][(steps.0 + 2) as usize][(steps.1 + 2) as usize];
            slot.get_or_init(|| arc(self.scale, Spot::of_steps(steps), age))
                .stamp(canvas, at(hop[0]));
        }
    }

    /// A ring in the mover's colour, where the piece stood.
    fn start(&self, seat: Point, age: Age) -> &Sprite {
        self.starts[age as usize][seat.index()].get_or_init(|| match age {
            Age::Latest => ring(self.scale, wood::HOLE_RADIUS + 1.0, 2.8, TRAIL, WHITE),
            Age::Earlier => {
                ring(self.scale, wood::HOLE_RADIUS, 1.6, colours::marble(seat), colours::HOLE_INK)
            }
        })
    }
}

fn ring(
    scale: Scale,
    radius: f32,
    half_width: f32,
    colour: colours::Rgb,
    edge: colours::Rgb,
) -> Sprite {
    Sprite::paint(scale, Spot(radius + 8.0, radius + 8.0), |spot, paint| {
        let line = (spot.length() - radius).abs() - half_width;
        paint.fill(line - 0.6 * half_width, edge).fill(line, colour)
    })
}

/// The point at `share` of the way along a hop. It bows upwards, around the jumped piece's name.
pub fn along(hop: Spot, share: f32) -> Spot {
    let side = hop.across().unit();
    let upwards = if side.1 > 0.0 { side * -1.0 } else { side };
    let bow = if hop.length() > 1.5 * PITCH { 33.0 } else { 20.0 };
    hop * share + upwards * (4.0 * bow * share * (1.0 - share))
}

fn arc(scale: Scale, hop: Spot, age: Age) -> Sprite {
    let (half_width, head, halo) =
        if age == Age::Latest { (3.8, 21.0, 2.2) } else { (1.9, 14.0, 1.3) };
    let curve = (0..=48).map(|i| along(hop, i as f32 / 48.0));
    let clear_of_names = |spot: &Spot| spot.length() > 26.0 && (*spot - hop).length() > 19.0;
    let mut curve: Vec<Spot> = curve.filter(clear_of_names).collect();
    let tip = curve.last().copied().unwrap_or(hop);
    curve.retain(|&spot| (spot - tip).length() > 0.8 * head);
    let heading = (tip - curve.last().copied().unwrap_or(Spot::ZERO)).unit();
    let (base, wing) = (tip - heading * head, heading.across() * (0.52 * head));
    let reach = Spot(hop.0.abs() + 50.0, hop.1.abs() + 50.0);
    Sprite::paint(scale, reach, |spot, paint| {
        if spot.to_segment(Spot::ZERO, hop) > 50.0 {
            return paint;
        }
        let line = curve.windows(2).map(|pair| spot.to_segment(pair[0], pair[1]) - half_width);
        let shape = line.fold(spot.to_triangle([tip, base + wing, base - wing]), f32::min);
        paint.fill(shape - halo, WHITE).fill(shape, TRAIL)
    })
}
