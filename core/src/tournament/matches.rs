//! The best of three, at a cup's table of two.

use super::{Entrant, SeatResult, Table, cup};

impl Table {
    /// The entrants in the order of the game that is on or next. They take turns to move first.
    pub(super) fn order_of_play(&self) -> Vec<usize> {
        let mut order = self.entrants.clone();
        if self.winners.len() % 2 == 1 {
            order.reverse();
        }
        order
    }

    /// The games of the match that the entrant has won.
    pub fn wins(&self, entrant: usize) -> usize {
        self.winners.iter().filter(|&&it| it == entrant).count()
    }

    /// Counts one of at most `games`, and returns whether the match needs another.
    pub(super) fn count_game(
        &mut self,
        seats: &[SeatResult],
        entrants: &[Entrant],
        games: u32,
    ) -> bool {
        let winner = cup::ranking(self, seats, entrants)[0];
        self.winners.push(winner);
        let is_won = 2 * self.wins(winner) > games as usize;
        !is_won && self.entrants.iter().all(|&it| !entrants[it].has_left)
    }
}
