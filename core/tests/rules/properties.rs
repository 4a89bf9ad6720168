//! Seeded random games and texts.

use std::collections::{BTreeMap, BTreeSet};

use kinaschack_core::game::record::{self, Record};
use kinaschack_core::game::{Entry, History, Name};
use kinaschack_core::rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::{self, Model, Rules, Terms};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(121);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn setups() -> impl Strategy<Value = Setup> {
    let seats = prop::sample::subsequence(Point::ALL.to_vec(), 2..=6).prop_shuffle();
    (seats, any::<[bool; 6]>(), prop::option::of(1..=2u32), any::<u64>()).prop_map(
        |(seats, flags, foreign_limit, seed)| {
            let [fifteen, notched, forced_jumps, leave_goal, play_on, long_jumps] = flags;
            let variant = Variant {
                edition: Edition::LATEST,
                board: if notched { Board::Notched } else { Board::Star },
                pieces: if fifteen && !has_neighbours(&seats) {
                    Pieces::Fifteen
                } else {
                    Pieces::Ten
                },
                house: HouseRules { forced_jumps, leave_goal, foreign_limit, long_jumps },
                play_on,
            };
            let mut rng = fastrand::Rng::with_seed(seed);
            let count = if rng.bool() { seats.len() } else { rng.usize(2..=seats.len()) };
            let sides = Sides::of(
                (0..count)
                    .map(|side| Vec::from_iter(seats.iter().copied().skip(side).step_by(count))),
            );
            let (mut head_starts, has_any) = ([None; 6], rng.u8(..3) == 0);
            for &seat in seats.iter().filter(|_| has_any) {
                head_starts[seat] = HeadStart::with_turns(rng.u8(..5));
            }
            Setup { sides, head_starts, ..Setup::new(seats, variant) }
        },
    )
}

fn model_of(setup: &Setup) -> Model {
    let Variant { board, pieces, house, play_on, .. } = setup.variant;
    let rules = Rules {
        pieces: pieces.count() as usize,
        notches: board == Board::Notched,
        forced_jumps: house.forced_jumps,
        leave_goal: house.leave_goal,
        long_jumps: house.long_jumps,
        foreign_limit: house.foreign_limit.map(|limit| limit as usize),
        play_on,
    };
    let terms = Terms {
        sides: Point::ALL.map(|seat| setup.sides.side_of(seat).next().unwrap().index()),
        doubles: setup.head_starts.map(|it| it.map(|size| size.turns().into())),
    };
    Model::new(&setup.seats.iter().map(|seat| seat.index()).collect::<Vec<_>>(), rules, terms)
}

/// Mostly forward, so that games reach the goals; now and then any move, or giving up.
fn next_entry(race: &Race, rng: &mut fastrand::Rng) -> Entry {
    if rng.u32(..400) == 0 {
        return Entry::Resign(rng.choice(race.playing().collect::<Vec<_>>()).unwrap());
    }
    let noise = if rng.u32(..8) == 0 { 1000 } else { 30 };
    let worth = |played: &Move| {
        played.gain() * 20 + played.seat().steps_left(played.from()) as i32 * 3 + rng.i32(0..noise)
    };
    Entry::Move(race.legal_moves().into_iter().max_by_key(worth).unwrap())
}

fn assert_same(race: &Race, model: &Model) {
    assert_eq!(race.turn().map(Point::index), model.turn);
    let places = race.standings().into_iter().map(|row| (row.seat.index(), row.place as usize));
    assert_eq!(places.collect::<BTreeMap<_, _>>(), model.places());
    let position = race.position();
    let owner = |hole: Hole| (hole.to_string(), position.owner(hole).unwrap().index());
    let board: BTreeSet<_> = position.occupied().into_iter().map(owner).collect();
    assert_eq!(board, model.board.iter().map(|(&at, &seat)| (model::name(at), seat)).collect());

    let Some(seat) = race.turn() else { return };
    let reach = position.reach(seat);
    let ends: BTreeSet<_> = reach.ends().map(|(a, b)| (a.to_string(), b.to_string())).collect();
    let expected = model.moves(seat.index()).into_iter();
    assert_eq!(ends, expected.map(|(a, b)| (model::name(a), model::name(b))).collect());
    assert_eq!(race.perft(1), model.perft(1));
}

/// A typed move is accepted exactly when it is among the legal ones, and its path is real jumps.
fn assert_resolves(race: &Race, model: &Model, rng: &mut fastrand::Rng) {
    let (position, seat) = (race.position(), race.turn().unwrap());
    let from = rng.choice(position.pieces(seat).in_reading_order()).unwrap();
    let legal = position.reach(seat).of(from);
    for to in position.variant().board.holes() {
        let resolved = race.move_between(from, to);
        assert_eq!(resolved.is_ok(), legal.contains(to), "{from}>{to}");
        for played in resolved.iter().filter(|played| played.jumps() > 0) {
            let path: Vec<String> = played.path().iter().map(Hole::to_string).collect();
            assert!(model.is_chain(&path), "{played}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whole_games_agree_with_the_plain_model(setup in setups(), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut race, mut model) = (Race::new(&setup).unwrap(), model_of(&setup));
        while race.turn().is_some() {
            assert_same(&race, &model);
            assert_resolves(&race, &model, &mut rng);
            let entry = next_entry(&race, &mut rng);
            entry.apply_to(&mut race);
            match entry {
                Entry::Move(played) => model.play(&played.from().to_string(), &played.to().to_string()),
                Entry::Resign(seat) => model.resign(seat.index()),
                Entry::Stop => unreachable!(),
            }
        }
        assert_same(&race, &model);
    }

    #[test]
    fn a_record_survives_writing_and_reading(
        setup in setups(),
        seed: u64,
        length in 0..150,
        stop: bool,
        name in r#"[a-zå"”\\\]\[{}#' 李]{0,12}|.{0,40}"#,
    ) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut names: [Option<Name>; 6] = Default::default();
        names[setup.seats[0].index()] = Name::new(&name);
        let mut history = History::new(setup).unwrap();
        for _ in 0..length {
            if history.race().turn().is_some() {
                history.push(next_entry(history.race(), &mut rng));
            }
        }
        if stop && history.race().turn().is_some() {
            history.push(Entry::Stop);
        }
        let written = Record { history, names };
        let occasion = record::Occasion { date: Some("2027-01-31".into()), tournament: Some(("\"Cup\"]", 2)) };
        assert_eq!(record::read(written.export(occasion).as_bytes()).as_ref(), Ok(&written));
        prop_assert_eq!(record::read(written.to_string().as_bytes()), Ok(written));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_a_move_or_a_refusal(text in r"([a-mw-z0-9 >.,→å-]|till|to|\PC){0,30}") {
        match Written::parse(&text, Board::Star) {
            Ok(written) => prop_assert!((1..=MAX_HOLES).contains(&written.holes().len())),
            Err(refusal) => prop_assert!(["unreadable", "no-such-hole"].contains(&refusal.cause())),
        }
    }

    #[test]
    fn any_text_is_a_record_or_a_fault_on_one_of_its_lines(
        text in r#"(\[|\]|"|\\|\{|\}|#|\n| |Seats|Position|S|N|:|resign|d4>d5|12\.|>|\PC){0,24}"#,
    ) {
        if let Err(error) = record::read(text.as_bytes()) {
            prop_assert!((1..=text.lines().count()).contains(&error.line));
        }
    }
}
