//! What each entrant has had so far, which the next round evens out.

use super::Round;

pub struct Tally {
    pub first_moves: Vec<i32>,
    pub byes: Vec<i32>,
    /// For each two entrants, the games that they have shared.
    pub meetings: Vec<Vec<i32>>,
}

impl Tally {
    pub fn of(rounds: &[Round], entrants: usize) -> Self {
        let zeros = vec![0; entrants];
        let mut tally = Self {
            first_moves: zeros.clone(),
            byes: zeros.clone(),
            meetings: vec![zeros; entrants],
        };
        for round in rounds {
            round.byes.iter().for_each(|&entrant| tally.byes[entrant] += 1);
            for table in round.tables.iter().filter(|table| table.game.is_some()) {
                for (seat, &one) in table.entrants.iter().enumerate() {
                    tally.first_moves[one] += i32::from(seat == 0);
                    for &other in &table.entrants {
                        tally.meetings[one][other] += i32::from(one != other);
                    }
                }
            }
        }
        tally
    }
}
