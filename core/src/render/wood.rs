//! The wooden star, its painted goals and its holes.

use std::collections::HashMap;

use super::canvas::Canvas;
use super::colours::{BACKGROUND, HOLE, HOLE_SHADE, RIM, SIDE, WOOD};
use super::geometry::{HEIGHT, PITCH, Scale, Spot, View};
use super::palette::PALETTE;
use super::shape::Shape;
use super::sprite::{Paint, Sprite};
use super::stencil::Stencil;
use crate::rules::{Board, Pieces, Point};

/// From the outermost holes to the board's edge.
const MARGIN: f32 = 48.0;
const RIM_WIDTH: f32 = 7.0;
const THICKNESS: f32 = 8.0;
/// How far along each edge an inner corner is rounded.
const FILLET: f32 = 22.0;
pub const HOLE_RADIUS: f32 = 29.0;

pub fn board(scale: Scale, board: Board) -> Canvas {
    let [top, face] = [MARGIN, MARGIN - RIM_WIDTH].map(|margin| star(board, margin).mask(scale));
    let (width, height, thickness) =
        (scale.width(), scale.pixel(Spot(0.0, HEIGHT)).1, scale.pixel(Spot(0.0, THICKNESS)).1);
    let (mut pixels, mut inks) = (Vec::with_capacity(width * height as usize), HashMap::new());
    for y in 0..height {
        let layers = |x| [top.at((x, y - thickness)), top.at((x, y)), face.at((x, y))];
        let mut x = 0;
        while x < width as i32 {
            let here @ [side, top, face] = layers(x);
            let run = (x..width as i32).take_while(|&x| layers(x) == here).count();
            let paint =
                Paint::CLEAR.fill(255, BACKGROUND).fill(side, SIDE).fill(top, RIM).fill(face, WOOD);
            let ink = inks.entry(paint.colour).or_insert_with(|| PALETTE.nearest(paint.colour));
            pixels.resize(pixels.len() + run, *ink);
            x += run as i32;
        }
    }
    Canvas { width, pixels }
}

/// All within `margin` of the holes.
fn star(board: Board, margin: f32) -> Shape {
    let spot = |hole| View(Point::S).spot(hole);
    let tip = |point: Point, turns| spot(point.clockwise(turns).tip());
    // Each edge of a point runs towards the tip two points away, and ends a third of the way there.
    let corner = |point| tip(point, 0) + (tip(point, 2) - tip(point, 0)) * (1.0 / 3.0);
    let outline = Point::ALL.map(|point| [tip(point, 0), corner(point)]);
    let mut parts = vec![Shape::polygon(outline.as_flattened()).grown(margin)];
    for point in Point::ALL {
        let [one, other] = [0, 1].map(|turns| (tip(point, turns) - corner(point)).unit());
        if board == Board::Star {
            let edge = corner(point) + (one + other) * (margin / 60_f32.to_radians().sin());
            parts.push(fillet(edge, [one, other], corner(point)));
            continue;
        }
        let notch = corner(point) + (one + other) * PITCH;
        parts.push(Shape::disc(notch, margin));
        for (along, away) in [(one, other), (other, one)] {
            // The notch lies a row from each edge's holes, so its disc crosses that edge.
            let out = (away - along * away.dot(along)).unit();
            let depth = (notch - corner(point)).dot(out) - margin;
            let edge = notch + along * (margin.powi(2) - depth.powi(2)).sqrt() - out * depth;
            parts.push(fillet(edge, [along, out], corner(point)));
        }
    }
    parts.into_iter().collect()
}

/// Rounds the inner corner at `edge`, from which the outline leaves in these directions.
fn fillet(edge: Spot, [one, other]: [Spot; 2], inside: Spot) -> Shape {
    let shares = (0..=8).map(|step| step as f32 / 8.0);
    let bend = shares.map(|it| edge + (one * (1.0 - it).powi(2) + other * it.powi(2)) * FILLET);
    Shape::polygon(&Vec::from_iter(bend.chain([inside])))
}

/// The paint on a goal that appears at `point`, anchored at the picture's corner.
pub fn goal(scale: Scale, point: Point, pieces: Pieces) -> Stencil {
    let tip = View(Point::S).spot(point.tip());
    let rows = if pieces == Pieces::Ten { 3.0 } else { 4.0 };
    // Each edge of a point runs to the tip two points away, twelve holes off.
    let [left, right] = [2, 4]
        .map(|turn| tip + (View(Point::S).spot(point.clockwise(turn).tip()) - tip) * (rows / 12.0));
    Stencil::new(scale, &Shape::polygon(&[tip, left, right]).grown(34.0))
}

pub fn hole(scale: Scale) -> Sprite {
    let [edge, floor] =
        [0.0, 4.0].map(|down| Shape::disc(Spot(0.0, down), HOLE_RADIUS).mask(scale));
    Sprite::paint(scale, Spot(32.0, 32.0), |pixel| {
        let edge = edge.at(pixel);
        Paint::CLEAR.fill(edge, HOLE_SHADE).fill(edge.min(floor.at(pixel)), HOLE)
    })
}
