//! Which point each chip stands beside. It follows its marbles, and keeps away from the others'.

use super::scene::Scene;
use crate::rules::{ByPoint, Pieces, Point};

/// For each chip, its point.
pub fn points(scene: &Scene) -> Vec<Point> {
    let costs = |seat| Point::ALL.map(|point| cost(scene, seat, point));
    let costs: Vec<_> = scene.chips.iter().map(|chip| costs(chip.seat)).collect();
    let mut cheapest = (u32::MAX, Vec::new());
    search(&costs, 0, &mut Vec::new(), &mut cheapest);
    cheapest.1
}

/// Worst is a point that is mostly somebody else's, and then one with any stranger. Among the rest
/// its own marbles at home and in the goal decide, and then a fixed order, so that it seldom moves.
fn cost(scene: &Scene, seat: Point, point: Point) -> u32 {
    let count = |seat: Point| (scene.pieces[seat] & point.home(Pieces::Ten)).count_holes();
    let (own, all) = (count(seat), Point::ALL.map(count).iter().sum::<u32>());
    let strangers = match all - own {
        0 => 0,
        others if others < own => 1_000,
        others => 10_000 + 100 * (others - own),
    };
    let order = [0, 3, 2, 4, 1, 5].map(|turns| seat.clockwise(turns));
    let at_home_or_goal = if order[..2].contains(&point) { own } else { 0 };
    strangers
        + 10 * (10 - at_home_or_goal)
        + order.iter().take_while(|&&it| it != point).count() as u32
}

/// Tries every way to give the remaining chips a point each, of which there are at most 720.
fn search(
    costs: &[ByPoint<u32>],
    spent: u32,
    taken: &mut Vec<Point>,
    cheapest: &mut (u32, Vec<Point>),
) {
    if spent >= cheapest.0 {
        return;
    }
    let Some(next) = costs.get(taken.len()) else { return *cheapest = (spent, taken.clone()) };
    for point in Point::ALL {
        if !taken.contains(&point) {
            taken.push(point);
            search(costs, spent + next[point], taken, cheapest);
            taken.pop();
        }
    }
}
