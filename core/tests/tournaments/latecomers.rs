//! Entering a series that has begun.

use super::*;

#[test]
fn a_latecomer_plays_from_the_next_round_with_no_points_until_half_have_begun() {
    for (players, seats) in fields().filter(|it| it.0 <= 12) {
        for format in [USUAL_SERIES, rounds(4), rounds(5)] {
            let mut club = Club::started(format, players, seats);
            let planned = club.cup.round_count();
            while club.cup.is_live() {
                let (late, begun) = (club.cup.entrants().len(), club.cup.rounds().len());
                let is_open = (begun as f32) < planned as f32 / 2.0;
                assert_eq!(
                    club.denial(&by(late), Action::Enter),
                    (!is_open).then_some(Denial::AlreadyStarted)
                );
                if is_open {
                    assert_eq!(club.act(&by(late), Action::Enter), [Notice::Joined(late)]);
                }
                club.play_round(favourites_win);
                if is_open {
                    assert_eq!(
                        (club.half_points(late), taking_part(club.round())),
                        (0, Vec::from_iter(0..=late))
                    );
                }
            }
            assert_eq!(club.cup.rounds().len(), planned, "{players} at {seats}");
        }
    }
    assert_eq!(
        Club::started(Format::Cup, 16, 2).denial(&by(16), Action::Enter),
        Some(Denial::AlreadyStarted)
    );
}

#[test]
fn in_an_odd_field_one_latecomer_takes_the_byes_and_all_others_still_meet() {
    let mut club = Club::started(USUAL_SERIES, 7, 2);
    club.act(&by(7), Action::Enter);
    let club = club.played_out();
    let tables = club.cup.rounds().iter().flat_map(|round| &round.tables);
    let pairs: std::collections::BTreeSet<_> =
        tables.map(|it| (it.entrants.iter().min(), it.entrants.iter().max())).collect();
    assert_eq!(pairs.len(), 21 + 6);
}

#[test]
fn a_passer_by_changes_nothing() {
    for (players, seats) in fields().filter(|it| (4..=20).contains(&it.0)) {
        let mut club = Club::started(USUAL_SERIES, players, seats);
        club.act(&by(players), Action::Enter);
        club.act(&by(players), Action::Leave);
        let [with, without] =
            [club, Club::started(USUAL_SERIES, players, seats)].map(|it| it.played_out().cup);
        assert_eq!((with.rounds(), with.standings()), (without.rounds(), without.standings()));
    }
}

#[test]
fn one_who_takes_the_byes_place_and_leaves_is_worth_as_much_as_the_bye() {
    let mut club = Club::started(USUAL_SERIES, 7, 2);
    club.act(&by(7), Action::Enter);
    club.play_round(favourites_win);
    club.act(&by(7), Action::Leave);
    let [with, without] = [club, Club::started(USUAL_SERIES, 7, 2)].map(Club::played_out);
    assert!((0..7).all(|entrant| with.half_points(entrant) == without.half_points(entrant)));
}
