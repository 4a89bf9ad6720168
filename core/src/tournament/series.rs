//! The series: how many rounds it has, and how each is paired.

use std::cmp::Reverse;

use super::history::PairingHistory;
use super::{Format, Round, Table, Tournament, mixing, schedules};

/// Latecomers do not change it.
pub fn round_count(series: &Tournament) -> usize {
    let players = starters(series);
    match (series.terms.format, series.terms.seats()) {
        (Format::Series { rounds: Some(rounds) }, _) => rounds as usize,
        (_, 2) => schedules::round_robin_length(players),
        // Enough to meet everybody, but a round can take weeks.
        (_, seats) => (players - 1).div_ceil(seats - 1).clamp(3, 5),
    }
}

fn starters(series: &Tournament) -> usize {
    series.entrants.iter().filter(|it| it.rounds_missed.is_none()).count().max(2)
}

pub fn next_round(series: &Tournament) -> Option<Round> {
    let present = series.present();
    if present.len() < 2 || series.rounds.len() >= round_count(series) {
        return None;
    }
    // Where all are to meet, the schedule outlasts those who leave. Otherwise a game is better
    // than a walkover.
    let keeps_schedule = series.terms.format == Format::Series { rounds: None }
        || present.len() == series.entrants.len();
    // It has room for one latecomer, in the place of the bye.
    let [now, at_first] =
        [series.entrants.len(), starters(series)].map(schedules::round_robin_length);
    let is_scheduled = series.terms.seats() == 2 && keeps_schedule && now == at_first;
    Some(if is_scheduled { scheduled(series) } else { mixed(series, present) })
}

fn by_lot(series: &Tournament) -> Vec<usize> {
    let mut entrants: Vec<usize> = (0..series.entrants.len()).collect();
    entrants.sort_by_key(|&entrant| series.entrants[entrant].lot);
    entrants
}

fn scheduled(series: &Tournament) -> Round {
    let by_lot = by_lot(series);
    let (pairs, bye) = schedules::round_robin(by_lot.len(), series.rounds.len());
    let is_present = |&entrant: &usize| !series.entrants[entrant].has_left;
    let pairs = pairs.into_iter().map(|pair| pair.map(|lot| by_lot[lot]));
    let pairs = pairs.filter(|pair| pair.iter().any(is_present));
    Round {
        tables: pairs.map(|pair| Table::of(pair.into())).collect(),
        byes: bye.map(|lot| by_lot[lot]).into_iter().filter(is_present).collect(),
        quota: 0,
    }
}

fn mixed(series: &Tournament, mut players: Vec<usize>) -> Round {
    let history = PairingHistory::of(&series.rounds, series.entrants.len());
    let round = series.rounds.len() as u64;
    let mut rng = fastrand::Rng::with_seed(series.random_seed.wrapping_add(round + 1));
    rng.shuffle(&mut players);
    let byes = if series.terms.seats() == 2 { players.len() % 2 } else { 0 };
    // A latecomer has had a round off already.
    let rests = |entrant: usize| {
        history.byes[entrant] + i32::from(series.entrants[entrant].rounds_missed.is_some())
    };
    players.sort_by_key(|&entrant| (rests(entrant), Reverse(history.first_moves[entrant])));
    let byes = players.drain(..byes).collect();
    let count = series.terms.table_sizes(players.len()).len();
    let is_whole = players.len() == series.entrants.len();
    let mut tables = schedules::lattice(&by_lot(series), count, series.rounds.len())
        .filter(|tables| is_whole && history.is_ideal(tables))
        .unwrap_or_else(|| mixing::tables(players, count, &history, &mut rng));
    for table in &mut tables {
        // Stable, so that in a lattice a whole row moves first, and the next row in the next round.
        table.sort_by_key(|&entrant| history.first_moves[entrant]);
        rng.shuffle(&mut table[1..]);
    }
    Round { tables: tables.into_iter().map(Table::of).collect(), byes, quota: 0 }
}
