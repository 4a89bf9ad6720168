//! A series that is too short for all to meet.

use super::pairing::meetings;
use super::*;

/// The ratings say nothing of who is strong.
fn played_out_unseeded(players: usize, seats: u32, seed: u64) -> Club {
    let opened = Tournament::open(terms(USUAL_SERIES, seats), person(ORGANISER), seed, Time(0));
    let mut club = Club { cup: opened.tournament, told: Vec::new(), games: 0 };
    (0..players).for_each(|id| _ = club.act(&by(id), Action::Enter));
    club.act(&by(ORGANISER), Action::Start(Vec::new()));
    club.played_out()
}

#[test]
fn beyond_eight_it_has_the_rounds_that_single_out_a_winner_and_one_more() {
    let planned = |(players, seats)| Club::started(USUAL_SERIES, players, seats).cup.round_count();
    let fields =
        [(8, 2), (9, 2), (16, 2), (17, 2), (25, 2), (64, 2), (27, 3), (28, 3), (64, 4), (36, 6)];
    assert_eq!(fields.map(planned), [7, 5, 5, 6, 6, 7, 4, 5, 4, 3]);
}

#[test]
fn at_tables_of_two_the_strongest_is_first_alone_and_nobody_meets_twice() {
    for (players, seed) in (4..=MAX_ENTRANTS).flat_map(|it| (0..5).map(move |seed| (it, seed))) {
        let club = played_out_unseeded(players, 2, seed);
        let rows = club.cup.standings();
        assert!(rows[0].entrant == 0 && rows[0].half_points > rows[1].half_points, "{players}");
        assert!(meetings(&club.cup).values().all(|&times| times == 1), "{players}");
        let mut byes: Vec<usize> =
            club.cup.rounds().iter().flat_map(|it| it.byes.clone()).collect();
        byes.sort_unstable();
        assert!(byes.windows(2).all(|pair| pair[0] != pair[1]), "{players}");
    }
}

#[test]
fn at_larger_tables_the_leaders_meet_and_the_strongest_wins() {
    let (mut wins, mut all) = (0, 0);
    for (players, seats) in fields().filter(|&(players, seats)| players > 8 && seats > 2) {
        let club = played_out_unseeded(players, seats, players as u64);
        for round in club.cup.rounds() {
            assert_eq!(taking_part(round), Vec::from_iter(0..players));
        }
        wins += usize::from(club.cup.winners() == [0]);
        all += 1;
    }
    assert!(wins * 100 >= all * 90, "{wins} of {all}");
}

#[test]
fn with_results_by_chance_each_round_is_paired_by_score() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (players, seats) in fields().filter(|&(players, _)| players >= 24) {
        let mut club = Club::started(rounds(3), players, seats);
        club.play_round(|table| {
            let mut places: Vec<SeatResult> = (1..=table.len() as u32).map(placed).collect();
            rng.shuffle(&mut places);
            places
        });
        let tables = club.round().tables.iter();
        let points =
            |table: &Table| Vec::from_iter(table.entrants.iter().map(|&it| club.half_points(it)));
        let points: Vec<Vec<u32>> = tables.map(points).collect();
        let is_in_order = |pair: &[Vec<u32>]| pair[0].iter().min() >= pair[1].iter().max();
        assert!(points.windows(2).all(is_in_order), "{players} at {seats}: {points:?}");
    }
}
