//! The finishing order.

use super::{Point, Race};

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
    /// How the game would end now: finishers, then the rest by remaining distance, then those who
    /// gave up. Equal distances share a place.
    pub fn standings(&self) -> Vec<Standing> {
        let position = self.position();
        let mut on_the_way: Vec<Point> = self.playing().collect();
        on_the_way.sort_by_key(|&seat| position.remaining(seat));

        let mut standings: Vec<Standing> = Vec::new();
        let mut add = |seat, status| {
            let tied = standings.last().filter(|last| is_tie(last.status, status));
            let place = tied.map_or(standings.len() as u32 + 1, |last| last.place);
            standings.push(Standing { place, seat, status });
        };
        self.finishers().iter().for_each(|&seat| add(seat, Status::Finished));
        for seat in on_the_way {
            let (in_goal, remaining) = (position.in_goal(seat), position.remaining(seat));
            add(seat, Status::OnTheWay { in_goal, remaining });
        }
        self.resigned.as_slice().iter().rev().for_each(|&seat| add(seat, Status::Resigned));
        standings
    }
}

fn is_tie(one: Status, other: Status) -> bool {
    matches!(
        (one, other),
        (Status::OnTheWay { remaining: a, .. }, Status::OnTheWay { remaining: b, .. }) if a == b
    )
}
