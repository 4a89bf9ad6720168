//! Points for the players who did not choose one.

use super::Point::{self, N, NE, NW, S, SE, SW};

/// Everybody's point, given each player's choice in the order they joined.
pub fn seat_all(choices: &[Option<Point>]) -> Vec<Point> {
    let mut taken: Vec<Point> = choices.iter().flatten().copied().collect();
    let pattern = covering_pattern(choices.len(), &taken);
    let mut next_free = || {
        let free = || pattern.iter().chain(&Point::ALL).filter(|point| !taken.contains(point));
        let lonely = free().find(|point| !taken.iter().any(|other| other.is_next_to(**point)));
        let point = *lonely.filter(|_| pattern.is_empty()).or_else(|| free().next())?;
        taken.push(point);
        Some(point)
    };
    choices.iter().filter_map(|choice| choice.or_else(&mut next_free)).collect()
}

/// The pattern for this many players, turned until it covers `chosen`. Empty if no turn does.
fn covering_pattern(players: usize, chosen: &[Point]) -> Vec<Point> {
    let pattern: &[Point] = match players {
        0..=2 => &[S, N],
        3 => &[S, NW, NE],
        4 => &[S, NW, N, SE],
        5 => &[S, SW, NW, N, NE],
        _ => &Point::ALL,
    };
    (0..6)
        .map(|turn| pattern.iter().map(|point| point.clockwise(turn)).collect::<Vec<_>>())
        .find(|turned| chosen.iter().all(|point| turned.contains(point)))
        .unwrap_or_default()
}

/// The side that a point is in at a table with sides of `size`, beginning with the point itself.
/// Two have opposite points and three every other one, so that the sides take turns.
pub fn usual_side(point: Point, size: usize) -> Vec<Point> {
    (0..size).map(|index| point.clockwise(index * 6 / size)).collect()
}

/// Like `seat_all`, for players who each take a whole side of `size`: everybody's first point.
pub fn seat_sides(choices: &[Option<Point>], size: usize) -> Vec<Point> {
    let mut taken: Vec<Point> = choices.iter().flatten().copied().collect();
    let pattern = covering_pattern(choices.len() * size, &taken);
    let mut next_free = || {
        let is_free =
            |point: &&Point| usual_side(**point, size).iter().all(|it| !taken.contains(it));
        let point = *pattern.iter().find(is_free)?;
        taken.push(point);
        Some(point)
    };
    choices.iter().filter_map(|choice| choice.or_else(&mut next_free)).collect()
}

/// Neighbouring 15-piece triangles share a hole, so such a seating needs 10 pieces.
pub fn has_neighbours(seats: &[Point]) -> bool {
    seats.iter().any(|seat| seats.contains(&seat.clockwise(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nobody_choosing_gives_the_pattern() {
        assert_eq!(seat_all(&[None; 2]), [S, N]);
        assert_eq!(seat_all(&[None; 3]), [S, NW, NE]);
        assert_eq!(seat_all(&[None; 4]), [S, NW, N, SE]);
        assert_eq!(seat_all(&[None; 5]), [S, SW, NW, N, NE]);
        assert_eq!(seat_all(&[None; 6]), Point::ALL);
    }

    #[test]
    fn the_pattern_turns_to_cover_a_choice() {
        assert_eq!(seat_all(&[None, Some(SW)]), [NE, SW]);
        assert_eq!(seat_all(&[None, Some(N), None]), [SW, N, SE]);
    }

    #[test]
    fn a_player_with_several_colours_gets_a_side_that_is_free() {
        assert_eq!(seat_sides(&[None; 2], 2), [S, NW]);
        assert_eq!(seat_sides(&[None; 3], 2), [S, SW, NW]);
        assert_eq!(seat_sides(&[None, Some(NE)], 3), [SW, NE]);
        assert_eq!(usual_side(NE, 3), [NE, S, NW]);
    }

    #[test]
    fn outside_any_pattern_points_without_a_neighbour_come_first() {
        assert_eq!(seat_all(&[Some(S), Some(SW), None]), [S, SW, N]);
        assert_eq!(seat_all(&[Some(S), Some(N), None]), [S, N, SW]);
    }
}
