//! Who sits with whom in a series where all meet.

use std::collections::BTreeMap;

use super::*;

fn spread(counts: &[usize]) -> usize {
    counts.iter().max().unwrap() - counts.iter().min().unwrap()
}

pub fn meetings(cup: &Tournament) -> BTreeMap<(usize, usize), usize> {
    let mut meetings = BTreeMap::new();
    for table in cup.rounds().iter().flat_map(|round| &round.tables) {
        for &one in &table.entrants {
            for &other in table.entrants.iter().filter(|&&other| one < other) {
                *meetings.entry((one, other)).or_default() += 1;
            }
        }
    }
    meetings
}

fn assert_even_after_every_round(cup: &Tournament) {
    let (players, seats) = (cup.entrants().len(), cup.terms().table_size as usize);
    let (mut first_moves, mut byes) = (vec![0; players], vec![0; players]);
    for round in cup.rounds() {
        assert_eq!(taking_part(round), Vec::from_iter(0..players));
        assert_eq!(round.byes.len(), if seats == 2 { players % 2 } else { 0 });
        let sizes: Vec<usize> = round.tables.iter().map(|table| table.entrants.len()).collect();
        assert!(spread(&sizes) <= 1 && sizes.iter().all(|size| (2..=seats).contains(size)));
        round.tables.iter().for_each(|table| first_moves[table.entrants[0]] += 1);
        round.byes.iter().for_each(|&entrant| byes[entrant] += 1);
        assert!(spread(&first_moves) <= 1 && spread(&byes) <= 1, "{players} at {seats}");
    }
}

/// The fields in which all can meet within the most rounds that there may be.
fn small_fields() -> impl Iterator<Item = (usize, u32)> {
    fields().filter(|&(players, _)| players <= MAX_ROUNDS as usize)
}

#[test]
fn everybody_plays_every_round_and_byes_and_first_moves_are_even() {
    for (players, seats) in small_fields() {
        let club = Club::started(all_meet(players, seats), players, seats);
        let planned = club.cup.round_count();
        let cup = club.played_out().cup;
        assert_eq!(cup.rounds().len(), planned);
        assert_even_after_every_round(&cup);
    }
}

#[test]
fn first_moves_stay_even_through_the_longest_series() {
    for (players, seats) in fields().filter(|&(players, _)| players <= 13) {
        assert_even_after_every_round(&Club::started(rounds(20), players, seats).played_out().cup);
    }
}

#[test]
fn at_tables_of_two_everybody_meets_everybody_once() {
    let check = |players: usize| {
        let format = if players <= 8 { USUAL_SERIES } else { all_meet(players, 2) };
        let cup = Club::started(format, players, 2).played_out().cup;
        let meetings = meetings(&cup);
        assert_eq!(meetings.len(), players * (players - 1) / 2);
        assert!(meetings.values().all(|&times| times == 1));
        assert_even_after_every_round(&cup);
    };
    (2..=MAX_ROUNDS as usize).for_each(check);
}

/// No schedule has more different pairs than there are, or than it has meetings. And a table's
/// players come from only so many tables of any earlier round, so some of them have met there.
fn fewest_repeats(cup: &Tournament) -> usize {
    let pairs = |players: usize| players * players.saturating_sub(1) / 2;
    let tables = &cup.rounds()[0].tables;
    let sizes = || tables.iter().map(|table| table.entrants.len());
    let parts = |size: usize| (0..tables.len()).map(move |it| (size + it) / tables.len());
    let forced: usize = sizes().flat_map(parts).map(pairs).sum();
    let (rounds, meetings) = (cup.rounds().len(), sizes().map(pairs).sum::<usize>());
    (rounds * meetings).saturating_sub(pairs(cup.entrants().len())).max(forced * (rounds - 1))
}

#[test]
fn repeated_meetings_are_near_the_fewest_possible() {
    for (players, seats) in small_fields() {
        let cup = Club::started(all_meet(players, seats), players, seats).played_out().cup;
        let meetings = meetings(&cup);
        let all: usize = meetings.values().sum();
        let (repeats, bound) = (all - meetings.len(), fewest_repeats(&cup));
        // The bound is often out of reach where the tables are few for their size.
        let allowed = if seats == 2 { 0 } else { all.div_ceil(6) };
        assert!(repeats <= bound + allowed, "{players} at {seats}: {repeats} against {bound}");
    }
}

#[test]
fn in_a_square_field_all_meet_once() {
    for (players, seats, pairs) in [(9, 3, 36), (16, 4, 120)] {
        let cup = Club::started(all_meet(players, seats), players, seats).played_out().cup;
        assert_eq!(Vec::from_iter(meetings(&cup).into_values()), vec![1; pairs]);
    }
}

#[test]
fn rounds_are_one_to_twenty() {
    let planned = |asked| Club::started(rounds(asked), 4, 2).cup.round_count();
    assert_eq!([0, 7, 99].map(planned), [1, 7, 20]);
}
