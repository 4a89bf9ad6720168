//! Seeding, and who goes on.

use super::*;

fn tables(round: &Round) -> Vec<Vec<usize>> {
    let mut tables: Vec<_> = round.tables.iter().map(|table| table.entrants.clone()).collect();
    tables.iter_mut().for_each(|table| table.sort());
    tables
}

#[test]
fn every_cup_shrinks_to_one_final_with_the_top_seeds() {
    for (players, seats) in fields() {
        let club = Club::started(Format::Cup, players, seats);
        let planned = club.cup.round_count();
        let club = club.played_out();
        assert_eq!(club.cup.rounds().len(), planned, "{players} at {seats}");
        let (mut remaining, mut first_moves) = (players, vec![0; players]);
        for (index, round) in club.cup.rounds().iter().enumerate() {
            assert_eq!(taking_part(round), Vec::from_iter(0..remaining), "{players} at {seats}");
            assert_eq!(round.byes, Vec::from_iter(0..round.byes.len()));
            assert!(round.byes.is_empty() || (seats, index) == (2, 0));
            for table in round.tables.iter().map(|table| &table.entrants) {
                assert!((round.quota + 1..=seats as usize).contains(&table.len()));
                assert!(table.iter().all(|&it| first_moves[it] >= first_moves[table[0]]));
                first_moves[table[0]] += 1;
            }
            remaining = (0..players).filter(|&it| club.cup.goes_on(index, it)).count();
        }
        assert!(remaining == 1 && club.round().tables.len() == 1);
        assert_eq!(club.order()[..2], [(0, 1), (1, 2)]);
    }
}

#[test]
fn the_best_seed_meets_the_worst_and_gets_the_smaller_table() {
    let eight = Club::started(Format::Cup, 8, 2);
    assert_eq!(tables(eight.round()), [[0, 7], [1, 6], [2, 5], [3, 4]]);
    let eleven = Club::started(Format::Cup, 11, 3);
    assert_eq!(tables(eleven.round()), [&[0, 7][..], &[1, 6, 8], &[2, 5, 9], &[3, 4, 10]]);
}

#[test]
fn the_unrated_count_as_a_thousand() {
    let mut club = Club::entered(Format::Cup, 3, 2);
    club.act(&by(ORGANISER), Action::Start(vec![(UserId(0), 999), (UserId(2), 1001)]));
    assert_eq!(Vec::from_iter(club.cup.entrants().iter().map(|it| it.seed)), [2, 1, 0]);
    assert_eq!(club.round().byes, [2]);
}

#[test]
fn those_who_go_out_in_one_round_share_a_place() {
    let club = Club::started(Format::Cup, 5, 2).played_out();
    assert_eq!(club.order(), [(0, 1), (1, 2), (2, 3), (3, 3), (4, 5)]);
}

#[test]
fn a_tie_goes_to_whoever_played_on_then_to_fewer_steps_then_to_the_seed() {
    let winner = |seats: [SeatResult; 2]| {
        let mut club = Club::started(Format::Cup, 2, 2);
        club.play_round(|table| table.iter().map(|&it| seats[it]).collect());
        club.order()[0].0
    };
    assert_eq!(winner([placed(1), placed(1)]), 0);
    assert_eq!(winner([SeatResult { steps_left: 3, ..placed(1) }, placed(1)]), 1);
    assert_eq!(winner([SeatResult { gave_up: true, ..placed(1) }, placed(2)]), 1);
    assert_eq!(winner([SeatResult { was_dropped: true, ..placed(1) }, placed(2)]), 1);
}

#[test]
fn leaving_brings_back_nobody_who_is_out() {
    let mut club = Club::started(Format::Cup, 4, 2);
    club.play_round(favourites_win);
    assert_eq!(club.act(&by(0), Action::Leave), [Notice::Left(0), Notice::Finished]);
    assert_eq!(club.order(), [(1, 1), (0, 2), (2, 3), (3, 3)]);
}
