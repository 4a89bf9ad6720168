//! The cup: who sits where, and who goes on. Each round is seeded anew among those who remain.

use super::history::PairingHistory;
use super::{Entrant, Round, SeatResult, Table, Terms, Tournament};

/// A round before anybody is seated.
struct RoundShape {
    sizes: Vec<usize>,
    byes: usize,
    quota: usize,
}

impl RoundShape {
    fn of(terms: &Terms, players: usize) -> Self {
        // Only tables of two cannot be made smaller. All byes come at once, and none in a late round.
        let byes = if terms.seats() == 2 { players.next_power_of_two() - players } else { 0 };
        let sizes = terms.table_sizes(players - byes);
        let quota = match sizes[..] {
            [smallest, _, ..] => smallest.div_ceil(2).min(terms.seats() / 2),
            _ => 1,
        };
        Self { sizes, byes, quota }
    }

    fn survivors(&self) -> usize {
        self.sizes.len() * self.quota + self.byes
    }
}

pub fn round_count(cup: &Tournament) -> usize {
    let mut players = cup.rounds.last().map_or(cup.entrants.len().max(2), |round| {
        let undecided = round.tables.iter().filter(|table| table.places.is_none());
        remaining(cup).len() + undecided.count() * round.quota
    });
    let mut rounds = cup.rounds.len();
    while players > 1 {
        players = RoundShape::of(&cup.terms, players).survivors();
        rounds += 1;
    }
    rounds
}

/// Those who are through to the next round so far, and have not left.
fn remaining(cup: &Tournament) -> Vec<usize> {
    let Some(round) = cup.rounds.last() else { return cup.present() };
    round.going_on().filter(|&entrant| !cup.entrants[entrant].has_left).collect()
}

pub fn next_round(cup: &Tournament) -> Option<Round> {
    let mut players = Some(remaining(cup)).filter(|players| players.len() > 1)?;
    let RoundShape { sizes, byes, quota } = RoundShape::of(&cup.terms, players.len());
    let history = PairingHistory::of(&cup.rounds, cup.entrants.len());
    players.sort_by_key(|&entrant| (history.byes[entrant], cup.entrants[entrant].seed));
    let byes = players.drain(..byes).collect();
    players.sort_by_key(|&entrant| cup.entrants[entrant].seed);
    let mut tables = deal(&players, sizes.len());
    for table in &mut tables {
        table.sort_by_key(|&entrant| (history.first_moves[entrant], cup.entrants[entrant].lot));
    }
    Some(Round {
        tables: tables.into_iter().map(Table::of).collect(),
        byes,
        quota,
        ..Round::default()
    })
}

/// Back and forth, so that the tables are equally strong. The top seeds get the smaller ones.
fn deal(by_seed: &[usize], tables: usize) -> Vec<Vec<usize>> {
    let mut dealt = vec![Vec::new(); tables];
    for (pass, players) in by_seed.chunks(tables).enumerate() {
        for (index, &player) in players.iter().enumerate() {
            let table =
                if pass % 2 == 0 { tables - players.len() + index } else { tables - 1 - index };
            dealt[table].push(player);
        }
    }
    dealt
}

/// The table's entrants with all ties broken, the best first.
pub fn ranking(table: &Table, seats: &[SeatResult], entrants: &[Entrant]) -> Vec<usize> {
    let mut order: Vec<_> = table.entrants.iter().copied().zip(seats).collect();
    order.sort_by_key(|&(entrant, seat)| {
        let Entrant { has_left, seed, .. } = entrants[entrant];
        (has_left, seat.gave_up || seat.was_dropped, seat.place, seat.steps_left, seed)
    });
    order.into_iter().map(|(entrant, _)| entrant).collect()
}

/// Notes who goes on.
pub fn rank(table: &mut Table, seats: &[SeatResult], entrants: &[Entrant], quota: usize) {
    table.ranking = ranking(table, seats, entrants);
    let best = table.ranking.iter().copied().take(quota);
    table.going_on = best.filter(|&entrant| !entrants[entrant].has_left).collect();
}
