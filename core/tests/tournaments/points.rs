//! Points and tie-breaks in a series.

use super::*;

#[test]
fn the_average_is_the_same_at_every_table() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (players, seats) in fields() {
        let mut club = Club::started(rounds(1), players, seats);
        club.play_round(|table| table.iter().map(|_| placed(rng.u32(1..4))).collect());
        let tables = club.round().tables.iter().map(|table| &table.entrants);
        let average = tables.clone().map(Vec::len).max().unwrap() as u32 - 1;
        for group in tables {
            let sum: u32 = group.iter().map(|&it| club.half_points(it)).sum();
            assert_eq!(sum, average * group.len() as u32, "{players} at {seats}");
        }
    }
}

#[test]
fn a_point_for_each_one_beaten_and_a_half_for_a_shared_place() {
    let mut club = Club::started(rounds(1), 4, 4);
    club.play_round(|table| table.iter().map(|&it| placed([2, 2, 1, 4][it])).collect());
    assert_eq!([0, 1, 2, 3].map(|it| club.half_points(it)), [3, 3, 6, 0]);
    assert_eq!(club.order(), [(2, 1), (0, 2), (1, 2), (3, 4)]);
}

/// All meet, and the first of each pair wins. The others tie.
fn after(players: usize, wins: &[[usize; 2]]) -> Club {
    let mut club = Club::started(USUAL_SERIES, players, 2);
    let place = |one, other| placed(1 + u32::from(wins.contains(&[other, one])));
    while club.cup.is_live() {
        club.play_round(|table| vec![place(table[0], table[1]), place(table[1], table[0])]);
    }
    club
}

fn tie_breaks(club: &Club) -> Vec<Option<TieBreak>> {
    club.cup.standings().iter().map(|row| row.tie_break).collect()
}

#[test]
fn equal_points_are_parted_by_their_meeting_and_then_by_whom_they_beat() {
    use TieBreak::*;
    let club = after(4, &[[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]]);
    assert_eq!(club.order(), [(1, 1), (0, 2), (2, 3), (3, 4)]);
    assert_eq!(tie_breaks(&club), [Some(Meetings), None, Some(Meetings), None]);
    let club = after(5, &[[1, 2], [3, 1], [2, 3], [2, 4], [0, 4], [2, 0], [1, 4], [0, 3], [4, 3]]);
    assert_eq!(club.order()[..3], [(2, 1), (1, 2), (0, 3)]);
    assert_eq!(tie_breaks(&club)[..3], [None, Some(Opponents), None]);
    let club = after(3, &[[0, 1], [1, 2], [2, 0]]);
    assert_eq!((club.order(), tie_breaks(&club)), (vec![(0, 1), (1, 1), (2, 1)], vec![None; 3]));
}

#[test]
fn those_who_have_not_played_come_last_and_silence_wins_no_series() {
    let mut club = Club::started(USUAL_SERIES, 5, 2);
    let (game, table) = (club.seat(1), club.round().tables[1].entrants.clone());
    club.act(&Actor::Bot, Action::Result { game, seats: vec![placed(2), placed(1)] });
    assert_eq!(club.order()[..2], [(table[1], 1), (table[0], 2)]);
    assert!(club.order()[2..].iter().all(|&(_, place)| place == 0) && club.cup.podium().is_empty());

    let mut club = Club::started(USUAL_SERIES, 4, 2);
    let silent = |place| SeatResult { has_moved: false, was_dropped: place == 2, ..placed(place) };
    while club.cup.is_live() {
        club.play_round(|_| vec![silent(2), silent(1)]);
    }
    assert_eq!(club.cup.podium(), []);
}

#[test]
fn a_walkover_is_a_win_but_no_game() {
    let mut club = Club::started(USUAL_SERIES, 4, 2);
    club.act(&by(0), Action::Leave);
    let rows = club.played_out().cup.standings();
    let rows: Vec<_> = rows.iter().map(|row| (row.entrant, row.half_points, row.games)).collect();
    assert_eq!(rows, [(1, 6, 2), (2, 4, 2), (3, 2, 2), (0, 0, 0)]);
}
