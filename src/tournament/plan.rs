//! What the organiser chose.

use serde::{Deserialize, Serialize};

use crate::game::Name;

pub const MAX_ENTRANTS: usize = 64;
pub const MAX_ROUNDS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Everybody plays every round, for points.
    Series { rounds: Option<u32> },
    /// The best of each table go on.
    Cup,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Plan {
    pub name: Name,
    pub format: Format,
    /// The most that sit at one table.
    pub table_size: u32,
    pub seconds_per_move: i64,
}

impl Plan {
    pub(super) fn within_limits(mut self) -> Self {
        self.table_size = self.seats() as u32;
        if let Format::Series { rounds: Some(rounds) } = &mut self.format {
            *rounds = (*rounds).clamp(1, MAX_ROUNDS);
        }
        self
    }

    pub(super) fn seats(&self) -> usize {
        self.table_size.clamp(2, 6) as usize
    }

    /// The fewest tables that hold `players`, as even as they can be and the smallest first.
    pub(super) fn table_sizes(&self, players: usize) -> Vec<usize> {
        let tables = players.div_ceil(self.seats());
        (0..tables).map(|table| (players + table) / tables).collect()
    }
}
