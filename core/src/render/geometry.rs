//! Where things are, in the units of a picture that is 1000 wide.

use std::ops::{Add, Mul, Sub};

use super::canvas::Pixel;
use crate::rules::{Hole, Point};

pub const WIDTH: f32 = 1000.0;
pub const HEIGHT: f32 = 1120.0;
pub const MIDDLE: Spot = Spot(500.0, 556.0);
/// Between two neighbouring holes.
pub const PITCH: f32 = 72.0;
const ROW: f32 = 62.0;

/// Right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot(pub f32, pub f32);

/// Pixels for each unit.
#[derive(Clone, Copy)]
pub struct Scale(pub f32);

impl Scale {
    pub fn pixel(self, spot: Spot) -> Pixel {
        ((spot.0 * self.0).round() as i32, (spot.1 * self.0).round() as i32)
    }

    /// The middle of a pixel.
    pub fn spot(self, (x, y): Pixel) -> Spot {
        Spot(x as f32 + 0.5, y as f32 + 0.5) * self.0.recip()
    }

    pub fn width(self) -> usize {
        (WIDTH * self.0) as usize
    }
}

/// The board, turned so that one point is at the bottom.
#[derive(Clone, Copy)]
pub struct View(pub Point);

impl View {
    /// Where a point appears.
    pub fn point(self, point: Point) -> Point {
        point.clockwise(6 - self.0.index())
    }

    pub fn spot(self, hole: Hole) -> Spot {
        MIDDLE + Spot::of_steps(hole.seen_from(self.0))
    }
}

impl Spot {
    pub const ZERO: Self = Self(0.0, 0.0);

    /// How far these many letters and rows lead.
    pub fn of_steps((x, y): (i8, i8)) -> Self {
        Self((f32::from(x) - f32::from(y) / 2.0) * PITCH, -f32::from(y) * ROW)
    }

    /// One unit away, clockwise from straight up.
    pub fn at_angle(radians: f32) -> Self {
        Self(radians.sin(), -radians.cos())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    pub fn across(self) -> Self {
        Self(self.1, -self.0)
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Spot {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
