//! About how long a tournament takes.

use super::{Format, Tournament};

/// Of one player in one game, at any size of table.
const MOVES_EACH: usize = 50;
/// People seldom use all their time. The card says that this is assumed.
const MOVES_IN_ONE_PERIOD: i64 = 4;

impl Tournament {
    /// In seconds, with the entrants that it has now. Without threads the tables take turns.
    pub fn expected_length(&self, has_threads: bool) -> i64 {
        let players = self.entrants.len().max(2);
        let largest_table = self.terms.table_sizes(players).into_iter().max().unwrap_or(2);
        let seats_in_a_row = match self.terms.format {
            _ if has_threads => self.round_count() * largest_table,
            Format::Series { .. } => self.round_count() * players,
            // Each round has about half of the one before.
            Format::Cup => 2 * (players - 1),
        };
        let mut moves = seats_in_a_row * MOVES_EACH;
        if self.terms.best_of.is_some() {
            moves = moves * 5 / 2;
        }
        moves as i64 * self.terms.seconds_per_move / MOVES_IN_ONE_PERIOD
    }
}
