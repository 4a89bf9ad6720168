//! The finishes that count, and streaks.

use super::{Day, PuzzleId};

/// A person's first finish of a daily puzzle, on its own day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub day: Day,
    pub moves: u32,
    /// The days in a row that end with this one.
    pub streak: u32,
}

impl Solve {
    /// What a finish in `moves` earns today, for somebody whose `latest` solve is given.
    pub fn earned(puzzle: PuzzleId, moves: u32, today: Day, latest: Option<Self>) -> Option<Self> {
        let counts = puzzle == PuzzleId::Daily(today) && latest.is_none_or(|it| it.day < today);
        let before = latest.filter(|it| it.day.next() == today).map_or(0, |it| it.streak);
        counts.then_some(Self { day: today, moves, streak: before + 1 })
    }
}
