//! Single rules, each in a small scene.

use kinaschack_core::rules::{Ending, Obstacle, Point, Refusal};

use crate::{attempt, race};

const OPENING: &str = "[Pieces 10] d4>d5 f14>f13";
/// Red's piece on `i17` has no step and no jump, and the others may not leave the goal.
const RED_IS_STUCK: &str = r#"[Pieces 10] [Seats "N S"]
    [Position "S:a1,i17,h16,i16,g15,h15,i15,f14,g14,h14 N:i14,a2,b2,a3,c3,e9,e8,e7,e6,e5"]"#;

#[test]
fn missing_hops_are_filled_in() {
    assert_eq!(attempt(&race(OPENING), "a3 e5").unwrap().to_string(), "a3>c5>e5");
}

#[test]
fn a_chain_may_cross_its_own_start() {
    let played = attempt(&race(OPENING), "a3>a5>a3>c5>e5").unwrap();
    assert_eq!(played.to_string(), "a3>a5>a3>c5>e5");
}

#[test]
fn a_hop_over_nothing_is_accepted_when_a_longer_way_joins_its_holes() {
    assert_eq!(attempt(&race(OPENING), "a3>a5>c5").unwrap().to_string(), "a3>a5>a3>c5");
}

#[test]
fn a_refusal_gives_the_plain_reason() {
    let obstacle = |text| match attempt(&race(OPENING), text) {
        Err(Refusal::NoWay { obstacle, .. }) => obstacle,
        other => panic!("{other:?}"),
    };
    assert!(
        matches!(obstacle("a4>a6"), Some(Obstacle::NothingToJump(over)) if over.to_string() == "a5")
    );
    assert_eq!(obstacle("a3>c5>c6"), Some(Obstacle::StepInChain));
    assert_eq!(obstacle("a1>e9"), None);
}

#[test]
fn a_move_names_at_most_64_holes() {
    let shuttle = |times| "a3>c5>".repeat(times);
    assert_eq!(attempt(&race(OPENING), &shuttle(32)).unwrap().path().len(), 64);
    assert_eq!(attempt(&race(OPENING), &(shuttle(32) + "e5")), Err(Refusal::Unreadable));
}

#[test]
fn a_path_too_long_for_a_record_is_shortened() {
    assert_eq!(attempt(&race(OPENING), &"a3>e5>".repeat(30)).unwrap().to_string(), "a3>c5>e5");
}

#[test]
fn a_player_with_no_move_passes() {
    let mut race = race(RED_IS_STUCK);
    let aftermath = race.play(&attempt(&race, "e9>f9").unwrap());
    assert_eq!((aftermath.passed, race.turn()), (vec![Point::S], Some(Point::N)));
}

#[test]
fn twenty_idle_rounds_end_the_game_after_five_of_warning() {
    let shuffle = |rounds: usize| {
        let both = ["d4>e5 f14>e13 ", "e5>d4 e13>f14 "];
        race(&format!(
            "[Pieces 10] {}",
            (0..rounds).map(|round| both[round % 2]).collect::<String>()
        ))
    };
    assert_eq!(shuffle(15).standstill_in(), None);
    assert_eq!(shuffle(16).standstill_in(), Some(5));
    assert_eq!(shuffle(20).standstill_in(), Some(1));
    let mut last = shuffle(20);
    last.play(&attempt(&last, "d4>e5").unwrap());
    assert_eq!(last.ending(), Some(Ending::Standstill));
}
