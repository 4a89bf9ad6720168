//! The best of three.

use super::*;

fn cup(players: usize) -> Club {
    Club::started_for(Terms { best_of: Some(3), ..terms(Format::Cup, 2) }, players)
}

#[test]
fn two_wins_decide_and_the_first_move_goes_in_turns() {
    for winners in [&[0, 0][..], &[1, 1], &[0, 1, 0], &[0, 1, 1], &[1, 0, 0], &[1, 0, 1]] {
        let (mut club, mut openers) = (cup(2), Vec::new());
        for &winner in winners {
            club.play_round(|table| {
                openers.push(table[0]);
                table.iter().map(|&it| placed(if it == winner { 1 } else { 2 })).collect()
            });
        }
        assert_eq!(club.cup.winners(), winners[winners.len() - 1..]);
        assert!(openers.windows(2).all(|pair| pair[0] != pair[1]), "{openers:?}");
    }
}

#[test]
fn every_cup_of_matches_ends_as_one_of_single_games_would() {
    for players in 2..=MAX_ENTRANTS {
        let (club, single) =
            (cup(players).played_out(), Club::started(Format::Cup, players, 2).played_out());
        assert_eq!((club.order(), club.games), (single.order(), 2 * single.games));
    }
}

#[test]
fn whoever_leaves_a_match_loses_it_and_silence_wins_no_cup() {
    let mut club = cup(2);
    club.play_round(favourites_win);
    club.act(&by(0), Action::Leave);
    assert_eq!(club.cup.podium(), [(1, 1)]);

    let mut club = cup(2);
    let silent = |place| SeatResult { has_moved: false, was_dropped: place == 2, ..placed(place) };
    (0..3).for_each(|_| club.play_round(|_| vec![silent(2), silent(1)]));
    assert!(!club.cup.is_live() && club.cup.podium().is_empty());
}
