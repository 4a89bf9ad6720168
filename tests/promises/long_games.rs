//! A game ends before its record would pass the reader's limit.

use fastrand::Rng;
use kinaschack::internals::game::record::{self, MAX_BYTES, MAX_MOVES, Record};
use kinaschack::internals::game::*;
use kinaschack::internals::rules::{MAX_HOLES, Race, Written};

use crate::scene::{Scene, by, person};

/// Six players who mark time, while the first creeps forward just before each standstill.
struct Dawdlers {
    rng: Rng,
    /// By point: the remaining distance to keep to.
    targets: [u32; 6],
    /// Whether to make each jump as long as it may be written, by going back and forth.
    pads: bool,
}

impl Dawdlers {
    fn next(&mut self, race: &Race) -> Entry {
        let (seat, leader) = (race.turn().unwrap(), race.playing().next().unwrap());
        let (position, target) = (race.position(), &mut self.targets[seat.index()]);
        match race.standstill_in() {
            Some(1) => return Entry::Resign(leader),
            Some(_) if seat == leader => *target = (*target - 1).max(20),
            _ => {}
        }
        let wanted = position.remaining(seat) as i32 - *target as i32;
        let ends = position.reach(seat).ends().collect::<Vec<_>>();
        let best = ends.into_iter().min_by_key(|&(from, to)| {
            let miss = seat.gain(from, to) - wanted;
            (miss > 0, miss.abs(), self.pads && from.distance(to) == 1, self.rng.u16(..))
        });
        let chosen = best.map(|(from, to)| race.move_between(from, to).unwrap()).unwrap();
        let mut path: Vec<_> = chosen.path().iter().map(ToString::to_string).collect();
        while self.pads && chosen.jumps() > 0 && path.len() + 2 <= MAX_HOLES {
            path.extend_from_within(path.len() - 2..);
        }
        let written = Written::parse(&path.join(">"), position.variant().board).unwrap();
        Entry::Move(race.resolve(&written).unwrap())
    }
}

fn import(history: History) -> Result<Change, Denial> {
    let opening = Opening::new(Place::TERMINAL, person(0), Options::default());
    Game::import(opening, Record { history, names: <_>::default() }, Time(0))
}

/// An imported game among people, a few moves short of one of the limits.
fn nearly_full(pads: bool) -> (Scene, Dawdlers) {
    let mut history = record::read(b"[Seats \"S SW NW N NE SE\"]").unwrap().history;
    let start = history.race().position().remaining(history.race().seats()[0]);
    let mut dawdlers = Dawdlers { rng: Rng::with_seed(1), targets: [start - 3; 6], pads };
    let mut holes = 0;
    while history.entries().len() < MAX_MOVES - 10 && 4 * holes < MAX_BYTES - 6000 {
        let entry = dawdlers.next(history.race());
        holes += entry.as_move().map_or(3, |played| played.path().len());
        history.push(entry);
    }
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
