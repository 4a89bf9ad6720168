//! Seats a round by score, so that the leaders meet each other.

use std::cmp::Reverse;

use super::history::PairingHistory;

/// Bounds the time of the search for pairs who have not met. Few rounds need a second try at any pair.
const MOST_TRIES: usize = 20_000;

pub struct Swiss<'a> {
    pub half_points: &'a [u32],
    pub history: &'a PairingHistory,
}

impl Swiss<'_> {
    /// Tables of these sizes, the leaders' first. `players` are in random order.
    pub fn tables(&self, mut players: Vec<usize>, sizes: &[usize]) -> Vec<Vec<usize>> {
        players.sort_by_key(|&player| Reverse(self.half_points[player]));
        let mut tries = MOST_TRIES;
        if sizes.iter().all(|&size| size == 2)
            && let Some(pairs) = self.pairs_of_strangers(&players, &mut tries)
        {
            return pairs;
        }
        let mut tables = Vec::new();
        for &size in sizes {
            let mut table = vec![players.remove(0)];
            while table.len() < size {
                let next = self.by_fitness(&players, &table)[0];
                players.retain(|&player| player != next);
                table.push(next);
            }
            tables.push(table);
        }
        tables
    }

    /// Each leader gets the fittest opponent that leaves strangers for all below.
    fn pairs_of_strangers(&self, players: &[usize], tries: &mut usize) -> Option<Vec<Vec<usize>>> {
        let Some((&leader, others)) = players.split_first() else { return Some(Vec::new()) };
        for opponent in self.by_fitness(others, &[leader]) {
            if self.history.meetings[leader][opponent] > 0 {
                continue;
            }
            *tries = tries.checked_sub(1)?;
            let rest: Vec<usize> = others.iter().copied().filter(|&it| it != opponent).collect();
            if let Some(mut pairs) = self.pairs_of_strangers(&rest, tries) {
                pairs.insert(0, vec![leader, opponent]);
                return Some(pairs);
            }
        }
        None
    }

    /// For joining `table`: the most points, then the fewest earlier meetings, and then whoever
    /// makes it clearest who is to move first.
    fn by_fitness(&self, players: &[usize], table: &[usize]) -> Vec<usize> {
        let PairingHistory { first_moves, meetings, .. } = self.history;
        let mut players = players.to_vec();
        players.sort_by_key(|&player| {
            let met: i32 = table.iter().map(|&other| meetings[player][other]).sum();
            let contrast = first_moves[player].abs_diff(first_moves[table[0]]);
            (Reverse(self.half_points[player]), met, Reverse(contrast))
        });
        players
    }
}
