//! The series: how many rounds it has, and how each is paired.

use std::cmp::Reverse;

use super::history::PairingHistory;
use super::swiss::Swiss;
use super::{Format, Round, Table, Tournament, mixing, schedules};

/// In a field no larger, all meet unless the organiser has chosen fewer rounds.
const SMALL_FIELD: usize = 8;
/// As for a walkover.
const HALF_POINTS_FOR_A_BYE: u32 = 2;

/// Latecomers do not change it.
pub fn round_count(series: &Tournament) -> usize {
    let players = starters(series);
    let seats = series.terms.seats();
    match series.terms.format {
        Format::Series { rounds: Some(rounds) } => rounds as usize,
        _ if players > SMALL_FIELD => {
            let rounds_to_one_winner = 1 + (players - 1).ilog(seats) as usize;
            rounds_to_one_winner + 1
        }
        _ if seats == 2 => rounds_for_all_to_meet(series),
        _ => rounds_for_all_to_meet(series).max(3),
    }
}

fn rounds_for_all_to_meet(series: &Tournament) -> usize {
    match series.terms.seats() {
        2 => schedules::round_robin_length(starters(series)),
        seats => (starters(series) - 1).div_ceil(seats - 1),
    }
}

fn starters(series: &Tournament) -> usize {
    series.entrants.iter().filter(|it| it.rounds_missed.is_none()).count().max(2)
}

impl Tournament {
    /// Whether it is a series that is too short for all to meet, and so is paired by score.
    pub fn is_swiss(&self) -> bool {
        self.terms.format != Format::Cup && round_count(self) < rounds_for_all_to_meet(self)
    }
}

pub fn next_round(series: &Tournament) -> Option<Round> {
    let present = series.present();
    if present.len() < 2 || series.rounds.len() >= round_count(series) {
        return None;
    }
    let mut by_lot = series.field();
    by_lot.sort_by_key(|&entrant| series.entrants[entrant].lot);
    // A schedule outlasts those who leave, and has room for one latecomer in the place of the bye.
    let is_scheduled = series.terms.seats() == 2
        && !series.is_swiss()
        && schedules::round_robin_length(by_lot.len()) == rounds_for_all_to_meet(series);
    let mut round =
        if is_scheduled { scheduled(series, &by_lot) } else { drawn(series, present, &by_lot) };
    if !round.byes.is_empty() {
        round.half_points_for_a_bye = HALF_POINTS_FOR_A_BYE;
    }
    Some(round)
}

fn scheduled(series: &Tournament, by_lot: &[usize]) -> Round {
    let (pairs, bye) = schedules::round_robin(by_lot.len(), series.rounds.len());
    let is_present = |&entrant: &usize| !series.entrants[entrant].has_left;
    let pairs = pairs.into_iter().map(|pair| pair.map(|lot| by_lot[lot]));
    let pairs = pairs.filter(|pair| pair.iter().any(is_present));
    Round {
        tables: pairs.map(|pair| Table::of(pair.into())).collect(),
        byes: bye.map(|lot| by_lot[lot]).into_iter().filter(is_present).collect(),
        ..Round::default()
    }
}

/// By score in a Swiss, and otherwise with as few repeated meetings as can be found.
fn drawn(series: &Tournament, mut players: Vec<usize>, by_lot: &[usize]) -> Round {
    let history = PairingHistory::of(&series.rounds, series.entrants.len());
    let half_points = series.half_points();
    let round = series.rounds.len();
    let mut rng = fastrand::Rng::with_seed(series.random_seed.wrapping_add(round as u64 + 1));
    rng.shuffle(&mut players);

    let mut byes = Vec::new();
    if series.terms.seats() == 2 && players.len() % 2 == 1 {
        let claim_to_play = |&entrant: &usize| {
            // A latecomer has had a round off already.
            let is_late = series.entrants[entrant].rounds_missed.is_some();
            let rests = history.byes[entrant] + i32::from(is_late);
            (rests, half_points[entrant], Reverse(history.first_moves[entrant]))
        };
        byes.extend(players.iter().copied().min_by_key(claim_to_play));
        players.retain(|player| !byes.contains(player));
    }

    let mut sizes = series.terms.table_sizes(players.len());
    let mut tables = if series.is_swiss() {
        // The larger tables have more points to give, so the leaders sit there.
        sizes.reverse();
        Swiss { half_points: &half_points, history: &history }.tables(players, &sizes)
    } else {
        let is_whole = players.len() == by_lot.len();
        schedules::lattice(by_lot, sizes.len(), round)
            .filter(|tables| is_whole && history.is_ideal(tables))
            .unwrap_or_else(|| mixing::tables(players, sizes.len(), &history, &mut rng))
    };
    for table in &mut tables {
        // Stable, so that in a lattice a whole row moves first, and the next row in the next round.
        table.sort_by_key(|&entrant| history.first_moves[entrant]);
        rng.shuffle(&mut table[1..]);
    }
    Round { tables: tables.into_iter().map(Table::of).collect(), byes, ..Round::default() }
}
