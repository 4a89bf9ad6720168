//! A game ends before its record would pass the reader's limit.

use kinaschack_core::game::record::{self, MAX_BYTES, MAX_MOVES, Record};
use kinaschack_core::game::*;

use crate::dawdling::Dawdlers;
use crate::scene::{Scene, by, person};

fn import(history: History) -> Result<Change, Denial> {
    let opening = Opening::new(Place::TERMINAL, person(0), Options::default());
    Game::import(opening, Record { history, names: <_>::default() }, Time(0))
}

/// An imported game among people, a few moves short of one of the limits.
fn nearly_full(pads: bool) -> (Scene, Dawdlers) {
    let (history, dawdlers) = Dawdlers::game(pads, MAX_MOVES - 10, (MAX_BYTES - 6000) / 4);
    let mut scene = Scene { game: import(history).unwrap().game, now: Time(0) };
    for number in 1..scene.game.race().unwrap().playing().count() as u64 {
        scene.must(&by(number), Action::Join(None));
    }
    (scene, dawdlers)
}

fn dawdle(scene: &mut Scene, dawdlers: &mut Dawdlers) -> Vec<Notice> {
    let (seat, action) = match dawdlers.next(scene.game.race().unwrap()) {
        Entry::Move(chosen) => (chosen.seat(), Action::Type(chosen.to_string())),
        Entry::Resign(seat) => (seat, Action::Resign),
        Entry::Stop => unreachable!(),
    };
    let who = scene.game.table().person_at(seat).unwrap().clone();
    scene.must(&Actor::Person(who), action)
}

fn assert_told_once_as_too_long(notices: &[Notice]) {
    assert!(matches!(notices, [Notice::News { cause: Some(Cause::TooLong), .. }]), "{notices:?}");
}

fn assert_ends_while_readable(pads: bool) {
    let (mut scene, mut dawdlers) = nearly_full(pads);
    let mut notices = Vec::new();
    for _ in 0..200 {
        if scene.game.is_live() {
            notices = dawdle(&mut scene, &mut dawdlers);
        }
    }
    assert_told_once_as_too_long(&notices);
    let history = scene.game.history().unwrap().clone();
    assert_eq!(history.entries().len() == MAX_MOVES, !pads);
    let names = std::array::from_fn(|_| Name::new(&"界".repeat(200)));
    let text = Record { history: history.clone(), names }.to_string();
    assert!(record::read(text.as_bytes()).unwrap().history == history);
    let unstopped = history.until(history.entries().len() - 1);
    assert_eq!(import(unstopped).err(), Some(Denial::RecordFull));
}

#[test]
fn a_game_ends_before_its_record_has_too_many_moves() {
    assert_ends_while_readable(false);
}

#[test]
fn a_game_ends_before_its_record_has_too_many_bytes() {
    assert_ends_while_readable(true);
}

#[test]
fn a_verdict_that_fills_the_record_is_told_once() {
    let (mut scene, mut dawdlers) = nearly_full(false);
    while scene.game.history().unwrap().entries().len() < MAX_MOVES - 2 {
        dawdle(&mut scene, &mut dawdlers);
    }
    scene.now = scene.game.last_call();
    let judge = scene.game.table().person_at(scene.game.waiting()[0]).unwrap().clone();
    assert_told_once_as_too_long(&scene.must(&Actor::Person(judge), Action::Judge(Verdict::Drop)));
}
