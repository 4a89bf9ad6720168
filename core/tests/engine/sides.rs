//! The computer plays for its side, and knows of double moves.

use kinaschack_core::engine::analysis::Analyst;
use kinaschack_core::engine::hint;
use kinaschack_core::game::{Entry, Rung, record};
use kinaschack_core::rules::{Ending, HeadStart, Point};

use crate::arena::judging::is_faulted;
use crate::arena::sides::{head_start_wins, self_play, team_wins};

#[test]
fn a_team_beats_colours_that_play_for_themselves() {
    let won = (0..16).filter(|&game| team_wins(2 + game as usize / 8, 300, game)).count();
    assert!(won >= 12, "{won} of 16");
}

#[test]
fn games_with_sides_get_finished() {
    assert!((0..6).all(|seed| self_play(seed).race().ending() == Some(Ending::Decided)));
}

#[test]
fn a_head_start_beats_an_equal() {
    let rung = Rung::from(14);
    assert!((0..10).all(|game| head_start_wins(HeadStart::Small, (rung, rung), game)));
}

#[test]
fn the_hint_builds_with_the_first_of_two_moves_what_a_rival_would_spoil() {
    let tags = "[Pieces 10] [DoubleMoves S:1] [Position \"S:a1,a2,b2,a3,b3,c3,b4,c6,f8,h10 N:i17,h16,i16,g15,h15,i15,f14,g14,h14,f9\"]";
    let mut game = record::read(tags.as_bytes()).unwrap().history;
    let gains = [(); 2].map(|()| {
        let best = hint(&game).unwrap();
        game.push(Entry::Move(best.clone()));
        best.gain()
    });
    assert!(gains[0] + gains[1] >= 8 && game.race().turn() == Some(Point::N), "{gains:?}");
}

#[test]
fn a_step_that_is_lost_while_the_partner_is_slower_is_no_mistake() {
    let faults = |sides: &str| {
        let text = format!(
            "[Seats \"S NW N\"] [Pieces 10] {sides} [Position \"S:i17,h16,i16,g15,h15,i15,g14,h14,i14,f13
            NW:i5,h5,i6,g5,h6,i7,f5,g6,h7,c9 N:a1,a2,b2,a3,b3,c3,a4,b4,c4,h9\"] f13>e13"
        );
        let game = record::read(text.replace('\n', "").as_bytes()).unwrap().history;
        let analysis = Analyst::new(&game, |_| true).finish();
        (is_faulted(analysis.verdict(0)), analysis.leads(Point::N).is_empty())
    };
    assert_eq!([faults(""), faults("[Sides \"S+N NW\"]")], [(true, false), (false, true)]);
}
