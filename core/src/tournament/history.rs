//! What each entrant has had so far, which the next round evens out.

use super::Round;

pub struct PairingHistory {
    pub first_moves: Vec<i32>,
    pub byes: Vec<i32>,
    /// For each two entrants, the games that they have shared.
    pub meetings: Vec<Vec<i32>>,
}

impl PairingHistory {
    pub fn of(rounds: &[Round], entrants: usize) -> Self {
        let zeros = vec![0; entrants];
        let mut history = Self {
            first_moves: zeros.clone(),
            byes: zeros.clone(),
            meetings: vec![zeros; entrants],
        };
        for round in rounds {
            round.byes.iter().for_each(|&entrant| history.byes[entrant] += 1);
            for table in round.tables.iter().filter(|table| table.game.is_some()) {
                for (seat, &one) in table.entrants.iter().enumerate() {
                    history.first_moves[one] += i32::from(seat == 0);
                    for &other in &table.entrants {
                        history.meetings[one][other] += i32::from(one != other);
                    }
                }
            }
        }
        history
    }

    /// Whether nobody meets again at `tables`, and those who have moved first least can all do so.
    pub fn is_ideal(&self, tables: &[Vec<usize>]) -> bool {
        let are_strangers = |table: &Vec<usize>| {
            table.iter().all(|&one| table.iter().all(|&other| self.meetings[one][other] == 0))
        };
        let first_moves = |&entrant: &usize| self.first_moves[entrant];
        let mut all: Vec<i32> = tables.iter().flatten().map(first_moves).collect();
        all.sort_unstable();
        let fewest = tables.iter().filter_map(|table| table.iter().map(first_moves).min());
        tables.iter().all(are_strangers)
            && fewest.sum::<i32>() == all.iter().take(tables.len()).sum::<i32>()
    }
}
