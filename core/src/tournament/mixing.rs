//! Seats a round with as few repeated meetings as a short tabu search can find.
//!
//! The search begins with one of those who have moved first least at each table, and makes no
//! swap that would spoil that. So first moves are always even, and meetings as even as they allow.

use fastrand::Rng;

use super::history::PairingHistory;

/// Bounds the time. Most rounds need a few swaps, and then have no repeats.
const MOST_SWAPS: usize = 500;

/// Tables of even sizes, each in random order.
pub fn tables(
    mut players: Vec<usize>,
    count: usize,
    history: &PairingHistory,
    rng: &mut Rng,
) -> Vec<Vec<usize>> {
    rng.shuffle(&mut players);
    players.sort_by_key(|&player| history.first_moves[player]);
    let mut seating = Seating::dealt(&players, count, history);
    let (mut least, mut best) = (seating.repeats, seating.tables.clone());
    // A player who has just moved rests, or the search would undo its way out of a dead end.
    let mut rests_until = vec![0; history.meetings.len()];
    for step in 0..MOST_SWAPS {
        if least == 0 || count == 1 {
            break;
        }
        rng.shuffle(&mut players);
        let rested = players.iter().copied().filter(|&player| rests_until[player] <= step);
        let Some(pair) = seating.best_swap(&rested.collect::<Vec<_>>()) else { continue };
        seating.swap(pair);
        for player in pair {
            rests_until[player] = step + rng.usize(1..=3);
        }
        if seating.repeats < least {
            (least, best) = (seating.repeats, seating.tables.clone());
        }
    }
    best.iter_mut().for_each(|table| rng.shuffle(table));
    best
}

struct Seating<'a> {
    history: &'a PairingHistory,
    tables: Vec<Vec<usize>>,
    table_of: Vec<usize>,
    /// For each table and entrant, the entrant's earlier meetings with those who sit there.
    met: Vec<Vec<i32>>,
    /// The earlier meetings of all who share a table.
    repeats: i32,
}

impl<'a> Seating<'a> {
    fn dealt(players: &[usize], count: usize, history: &'a PairingHistory) -> Self {
        let entrants = history.meetings.len();
        let mut seating = Self {
            history,
            tables: vec![Vec::new(); count],
            table_of: vec![0; entrants],
            met: vec![vec![0; entrants]; count],
            repeats: 0,
        };
        for (index, &player) in players.iter().enumerate() {
            seating.sit(player, index % count);
        }
        seating
    }

    fn sit(&mut self, player: usize, table: usize) {
        self.tables[table].push(player);
        self.table_of[player] = table;
        self.count(player, 1);
    }

    /// Adds the player's meetings to their table's, or takes them away.
    fn count(&mut self, player: usize, sign: i32) {
        let met = &mut self.met[self.table_of[player]];
        self.repeats += sign * met[player];
        met.iter_mut().zip(&self.history.meetings[player]).for_each(|(sum, it)| *sum += sign * it);
    }

    fn swap(&mut self, [one, other]: [usize; 2]) {
        let (here, there) = (self.table_of[one], self.table_of[other]);
        for (player, from, to) in [(one, here, there), (other, there, here)] {
            self.count(player, -1);
            self.tables[from].retain(|&it| it != player);
            self.sit(player, to);
        }
    }

    /// The best even if it makes things worse, and the first of equals.
    fn best_swap(&self, players: &[usize]) -> Option<[usize; 2]> {
        let (mut least, mut best) = (i32::MAX, None);
        for &one in players {
            let here = self.table_of[one];
            let (met_here, meetings) = (&self.met[here], &self.history.meetings[one]);
            if met_here[one] == 0 {
                continue;
            }
            for &other in players {
                let there = self.table_of[other];
                let met_there = &self.met[there];
                let after = met_there[one] + met_here[other] - 2 * meetings[other];
                let change = after - met_here[one] - met_there[other];
                if change < least && here != there && self.keeps_first_moves_even(one, other) {
                    (least, best) = (change, Some([one, other]));
                }
            }
        }
        best
    }

    fn keeps_first_moves_even(&self, one: usize, other: usize) -> bool {
        let first_moves = &self.history.first_moves;
        let fewest = |leaving: usize, coming: usize| {
            let staying = self.tables[self.table_of[leaving]].iter().filter(|&&it| it != leaving);
            staying.map(|&it| first_moves[it]).fold(first_moves[coming], i32::min)
        };
        fewest(one, other) + fewest(other, one) <= fewest(one, one) + fewest(other, other)
    }
}
