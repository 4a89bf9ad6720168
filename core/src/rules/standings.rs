//! The finishing order.

use super::{Point, Race};

/// A side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Finished,
    OnTheWay { in_goal: u32, remaining: u32 },
    Resigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub place: u32,
    pub seat: Point,
    pub status: Status,
}

impl Race {
    /// How the game would end now, with a row for each colour. Partners share their side's place.
    pub fn standings(&self) -> Vec<Standing> {
        let rows = self.side_standings().into_iter();
        rows.flat_map(|row| self.side_of(row.seat).map(move |seat| Standing { seat, ..row }))
            .collect()
    }

    /// A row for each side, by its first colour: finishers, then the rest by remaining distance,
    /// then those who gave up. Equal distances share a place.
    pub fn side_standings(&self) -> Vec<Standing> {
        let firsts = |seats: &[Point]| self.sides().group(seats).into_iter().map(|side| side[0]);
        let mut on_the_way: Vec<Point> =
            firsts(self.seats()).filter(|&it| self.is_on_the_way(it)).collect();
        on_the_way.sort_by_key(|&seat| self.remaining(seat));

        let mut standings: Vec<Standing> = Vec::new();
        let mut add = |seat, status| {
            let tied = standings.last().filter(|last| is_tie(last.status, status));
            let place = tied.map_or(standings.len() as u32 + 1, |last| last.place);
            standings.push(Standing { place, seat, status });
        };
        firsts(self.finishers()).for_each(|seat| add(seat, Status::Finished));
        for seat in on_the_way {
            let in_goal = self.side_of(seat).map(|it| self.position().in_goal(it)).sum();
            add(seat, Status::OnTheWay { in_goal, remaining: self.remaining(seat) });
        }
        firsts(self.resigned.as_slice()).rev().for_each(|seat| add(seat, Status::Resigned));
        standings
    }
}

fn is_tie(one: Status, other: Status) -> bool {
    matches!(
        (one, other),
        (Status::OnTheWay { remaining: a, .. }, Status::OnTheWay { remaining: b, .. }) if a == b
    )
}
