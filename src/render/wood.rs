//! The wooden star, its painted goals and its holes.

use super::canvas::Canvas;
use super::colours::{self, BACKGROUND, HOLE, HOLE_SHADE, RIM, SIDE, WOOD};
use super::geometry::{HEIGHT, MIDDLE, Scale, Spot, View};
use super::palette::PALETTE;
use super::sprite::{Paint, Sprite};
use super::stencil::Stencil;
use crate::rules::{Board, Pieces, Point};

/// From the outermost holes to the board's edge.
const MARGIN: f32 = 48.0;
const RIM_WIDTH: f32 = 7.0;
const THICKNESS: f32 = 8.0;
pub const HOLE_RADIUS: f32 = 29.0;

pub fn board(scale: Scale, board: Board) -> Canvas {
    let upright = View(Point::S);
    let triangles =
        [0, 1].map(|first| [0, 2, 4].map(|i| upright.spot(Point::ALL[first + i].tip())));
    let notches: Vec<Spot> =
        (board.holes() - Board::Star.holes()).into_iter().map(|hole| upright.spot(hole)).collect();
    let to_edge = |spot: Spot| {
        let star = rounded_union(spot.to_triangle(triangles[0]), spot.to_triangle(triangles[1]));
        notches.iter().fold(star, |star, &notch| rounded_union(star, (spot - notch).length()))
            - MARGIN
    };

    let width = scale.width();
    let mut latest = (BACKGROUND, PALETTE.nearest(BACKGROUND));
    let mut probe = |spot: Spot| {
        let top = to_edge(spot);
        let near_edge = (-1.0..THICKNESS + 2.0).contains(&top);
        let side = if near_edge { to_edge(spot - Spot(0.0, THICKNESS)) } else { top };
        let (mut paint, mut reach) =
            (Paint::clear(scale).fill(-1.0, BACKGROUND), top - THICKNESS - 2.0);
        if reach < 0.0 {
            let (wood, streak) = grain(spot);
            paint = paint.fill(side, SIDE).fill(top, RIM).fill(top + RIM_WIDTH, wood);
            reach = streak.min(-top - RIM_WIDTH - 2.0);
        }
        if paint.colour != latest.0 {
            latest = (paint.colour, PALETTE.nearest(paint.colour));
        }
        (latest.1, reach)
    };
    let rows = (0..(HEIGHT * scale.0) as i32).map(|y| scale.row(y, 0..width as i32, &mut probe));
    Canvas { width, pixels: rows.collect::<Vec<_>>().concat() }
}

/// The nearer of two shapes, with the corner between them filled in.
fn rounded_union(one: f32, other: f32) -> f32 {
    const REACH: f32 = 20.0;
    let overlap = (REACH - (one - other).abs()).max(0.0) / REACH;
    one.min(other) - overlap * overlap * REACH / 4.0
}

/// Long, calm streaks along the rows, since runs of one colour compress well. Also gives how far
/// along the row the colour is sure to hold: `streak` changes by less than a 59th for each unit.
fn grain(Spot(x, y): Spot) -> (colours::Rgb, f32) {
    let bent = y + 9.0 * (x / 210.0 + y / 130.0).sin();
    let streak = (bent / 7.3).sin() + (bent / 17.0 + 1.0).sin() + 0.6 * (bent / 3.1).sin();
    let reach = 59.0 * (streak + 0.6).abs().min((streak - 0.9).abs());
    (WOOD[usize::from(streak > -0.6) + usize::from(streak > 0.9)], reach)
}

/// The paint on a goal that appears at `point`, anchored at the picture's corner.
pub fn goal(scale: Scale, point: Point, pieces: Pieces) -> Stencil {
    let tip = View(Point::S).spot(point.tip());
    let rows = if pieces == Pieces::Ten { 3.0 } else { 4.0 };
    // Each edge of a point runs to the tip two points away, twelve holes off.
    let [left, right] = [2, 4]
        .map(|turn| tip + (View(Point::S).spot(point.clockwise(turn).tip()) - tip) * (rows / 12.0));
    let middle = MIDDLE + (tip - MIDDLE) * 0.75;
    Stencil::along(scale, [middle; 2], 260.0, |spot| spot.to_triangle([tip, left, right]) - 34.0)
}

pub fn hole(scale: Scale) -> Sprite {
    Sprite::paint(scale, Spot(32.0, 32.0), |spot, paint| {
        let edge = spot.length() - HOLE_RADIUS;
        let floor = (spot - Spot(0.0, 4.0)).length() - HOLE_RADIUS;
        paint.fill(edge, HOLE_SHADE).fill(edge.max(floor), HOLE)
    })
}
