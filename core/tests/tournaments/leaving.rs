//! Nobody can stop a tournament by going away.

use super::*;

/// One of all that can happen, at random.
fn step(club: &mut Club, rng: &mut fastrand::Rng, leaving: f32) {
    let (waiting, running) = (club.cup.tables_to_start(), club.cup.running_games());
    assert!(!waiting.is_empty() || !running.is_empty(), "nothing will ever happen");
    for new in &waiting {
        let has_left = |it: &Person| club.cup.entrants()[it.id.0 as usize].has_left;
        assert!(new.players.len() >= 2 && !new.players.iter().any(has_left));
        assert_eq!(new.players.len(), club.round().tables[new.table].entrants.len());
    }
    let newcomer = by(club.cup.entrants().len());
    if rng.u8(..8) == 0 && club.denial(&newcomer, Action::Enter).is_none() {
        club.act(&newcomer, Action::Enter);
    } else if rng.f32() < leaving {
        let entrant = rng.usize(..club.cup.entrants().len());
        let forgets = club.cup.entrants()[entrant].has_left || rng.bool();
        let is_known = club.cup.entrants()[entrant].person.is_some();
        let removal = Action::Remove(person(entrant).id);
        if rng.u8(..3) == 0 && club.denial(&by(ORGANISER), removal.clone()).is_none() {
            club.act(&by(ORGANISER), removal);
            return;
        }
        club.act(&by(entrant), if forgets || !is_known { Action::Forget } else { Action::Leave });
    } else if let Some(&game) = running.get(rng.usize(..running.len() + waiting.len())) {
        let table = club.round().tables.iter().find(|table| table.game == Some(game)).unwrap();
        let seat = |_| SeatResult {
            has_moved: true,
            place: rng.u32(1..4),
            gave_up: rng.f32() < leaving,
            was_dropped: rng.f32() < 2.0 * leaving,
            steps_left: rng.u32(..2),
        };
        let seats = table.entrants.iter().map(seat).collect();
        club.act(&Actor::Bot, Action::Result { game, seats });
    } else {
        club.seat(waiting[rng.usize(..waiting.len())].table);
    }
}

#[test]
fn any_pattern_of_leaving_ends_the_tournament() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (players, seats) in fields() {
        for format in [Format::Cup, USUAL_SERIES, rounds(3)] {
            let (starts_at, best_of) = (rng.bool().then_some(WallTime(9)), rng.bool().then_some(3));
            let mut club =
                Club::started_for(Terms { starts_at, best_of, ..terms(format, seats) }, players);
            let (planned, leaving) = (club.cup.round_count(), [0.05, 0.2, 0.6][rng.usize(..3)]);
            while club.cup.is_live() {
                step(&mut club, &mut rng, leaving);
            }
            assert!(club.cup.rounds().len() <= planned && club.cup.running_games().is_empty());
            let once = |it: &Notice| club.told.iter().filter(|&other| other == it).count() == 1;
            assert!(club.told.iter().filter(|&&it| it != Notice::EntryChanged).all(once));
            assert_eq!(club.told.last(), Some(&Notice::Finished));
            for round in club.cup.rounds() {
                assert!(taking_part(round).windows(2).all(|pair| pair[0] < pair[1]));
            }
            let rows = club.cup.standings();
            assert!(rows.len() >= players && rows.iter().filter_map(|row| row.place).is_sorted());
            let podium = club.cup.podium();
            assert!(podium.iter().all(|it| it.1 <= 3 && !club.cup.entrants()[it.0].has_left));
            assert!(format != Format::Cup || rows[1..].iter().all(|row| row.is_out));
        }
    }
}

#[test]
fn a_waiting_table_shrinks_and_a_running_one_does_not() {
    let mut club = Club::started(rounds(2), 4, 4);
    assert_eq!(club.act(&by(3), Action::Leave), [Notice::Left(3)]);
    assert_eq!(club.cup.tables_to_start()[0].players.len(), 3);
    let game = club.seat(0);
    club.act(&by(2), Action::Leave);
    assert_eq!((club.round().tables[0].entrants.len(), club.cup.running_games()), (3, vec![game]));
}

#[test]
fn whoever_is_dropped_twice_in_a_row_has_left() {
    let mut club = Club::started(rounds(9), 3, 3);
    for was_dropped in [true, false, true, true] {
        assert!(!club.cup.entrants()[2].has_left);
        let seat = |&it: &usize| SeatResult { was_dropped: was_dropped && it == 2, ..placed(1) };
        club.play_round(|table| table.iter().map(seat).collect());
    }
    assert!(club.told.ends_with(&[Notice::Left(2), Notice::Round(4)]));
    assert_eq!(taking_part(club.round()), [0, 1]);
}

#[test]
fn a_result_counts_once_also_if_it_lacks_seats() {
    let mut club = Club::started(rounds(2), 2, 2);
    let result = Action::Result { game: club.seat(0), seats: Vec::new() };
    assert_eq!(club.act(&Actor::Bot, result.clone()), [Notice::Round(1)]);
    let before = club.cup.clone();
    assert!(club.act(&Actor::Bot, result).is_empty() && club.cup == before);
}
