//! A short, seeded arena by work done, which fails if the engine becomes weak, blocks or idles.

mod analysis;
#[path = "../arena/mod.rs"]
#[allow(dead_code, reason = "the arena and the fit use the rest")]
mod arena;
#[path = "../../examples/fit/fingerprint.rs"]
mod fingerprint;
mod puzzles;
mod sides;

use arena::planners::{HELD_OUT, SPARRING};
use arena::{Player, at, races, variety};
use kinaschack_core::engine::evaluator::Evaluator;
use kinaschack_core::engine::finish::has_clear_way;
use kinaschack_core::engine::network::Wait;
use kinaschack_core::engine::weights::{MOVE, TableKind, Weights, values};
use kinaschack_core::game::{History, LadderPosition, Level, Rung, record};
use kinaschack_core::rules::{Ending, Pieces, Point};

fn wins(
    one: Player<'_>,
    others: Player<'_>,
    (players, pieces): (usize, Pieces),
    games: u64,
) -> usize {
    (0..games)
        .filter(|&game| arena::wins(&arena::setup(players, pieces), one, others, game))
        .count()
}

const DUEL: (usize, Pieces) = (2, Pieces::Ten);

#[test]
fn the_hard_level_beats_the_yardsticks() {
    let hard = at(Level::Hard);
    assert_eq!(wins(&hard, &arena::greedy, DUEL, 10), 10);
    assert_eq!(wins(&hard, &arena::greedy, (2, Pieces::Fifteen), 6), 6);
    assert!(wins(&hard, &arena::four_ply, DUEL, 6) >= 5);
    assert!(wins(&hard, &arena::greedy, (3, Pieces::Fifteen), 12) >= 11);
    assert!(wins(&hard, &arena::greedy, (6, Pieces::Ten), 36) >= 18);
    assert!(wins(&hard, &at(Level::Medium), (3, Pieces::Ten), 24) >= 16);
}

#[test]
fn in_a_crowd_it_beats_players_of_other_kinds_more_often_than_chance() {
    let planner = |game: &History, seed| SPARRING[0].1.choose(game, seed);
    let stranger = |game: &History, seed| HELD_OUT[0].1.choose(game, seed);
    let strong = at(Rung::from(i64::from(Rung::HARD) + 1));
    assert!(wins(&strong, &planner, (6, Pieces::Ten), 36) >= 11);
    assert!(wins(&strong, &stranger, (3, Pieces::Ten), 9) >= 6);
    assert!(wins(&strong, &arena::strangers::searcher, (3, Pieces::Ten), 18) >= 9);
    assert!(wins(&strong, &arena::strangers::erratic, (6, Pieces::Ten), 18) >= 7);
}

#[test]
fn the_lower_rungs_rise_by_steps_that_are_no_cliffs() {
    assert!((40..=100).contains(&wins(&at(Level::Easy), &arena::greedy, DUEL, 200)));
    for rung in 2..=12 {
        let won = wins(&at(Rung::from(rung)), &at(Rung::from(rung - 1)), DUEL, 40);
        assert!((21..=35).contains(&won), "rung {rung} wins {won} of 40");
    }
}

#[test]
fn a_beginner_is_slow_but_never_moves_backwards_in_open_play() {
    let player = at(Rung::LOWEST);
    for seed in 0..10 {
        let game = arena::play(&arena::setup(2, Pieces::Ten), &[&player, &player], seed);
        assert!(game.moves().take(60).all(|played| played.gain() > 0), "game {seed}");
    }
}

#[test]
fn a_beginner_leaves_home_before_it_is_walled_in() {
    let setup = arena::setup(2, Pieces::Fifteen);
    for rung in [1, 4, 6].map(Rung::from) {
        let walled_in = (0..100).find(|&game| arena::company::gets_walled_in(&setup, rung, game));
        assert_eq!(walled_in, None, "rung {rung}");
    }
}

#[test]
fn the_adaptive_level_gives_a_weak_player_an_even_game() {
    for rung in [Rung::LOWEST, Rung::from(6)] {
        let won = arena::against_adaptive(rung, 1).skip(5).take(40).filter(|&won| won).count();
        assert!((15..=25).contains(&won), "rung {rung} wins {won} of 40");
    }
}

#[test]
fn five_results_reach_either_end_of_the_ladder() {
    let after = |won| (0..5).fold(LadderPosition::default(), |climb, _| climb.after(won));
    assert_eq!((after(false).rung(), after(true).rung()), (Rung::LOWEST, Rung::TOP));
    assert_eq!(after(false).after(true).rung(), Rung::from(2));
}

#[test]
fn seeds_open_differently_and_a_win_cannot_be_replayed() {
    assert!(variety::openings(Rung::from(19), 20) >= 10);
    assert_eq!(variety::crowds(Rung::from(18), 10), 10);
    let recorded = variety::recorded_win(Rung::HARD, 1);
    assert!(variety::wins_again(&recorded, Rung::HARD, 1), "the same seed repeats the game");
    assert!(!(2..8).any(|seed| variety::wins_again(&recorded, Rung::HARD, seed)));
}

#[test]
fn it_plays_long_jumps_well() {
    let mut setup = arena::setup(2, Pieces::Ten);
    setup.variant.house.long_jumps = true;
    assert!((0..6).all(|game| arena::wins(&setup, &at(Level::Hard), &arena::greedy, game)));
}

#[test]
fn computers_finish_their_games_under_all_rules() {
    let ending = |seed| arena::self_play(seed, seed % 4 == 3).race().ending();
    let stuck = (0..40).filter(|&seed| ending(seed) != Some(Ending::Decided));
    assert!(stuck.count() <= 1, "the arena finds about one in 200");
}

#[test]
fn the_master_finds_the_fastest_finish() {
    for seed in 0..15 {
        let (game, fewest) = races::short_race(seed, 6);
        assert!(races::keeps_pace(&game, &at(Level::Master)(&game, seed), fewest), "race {seed}");
    }
    assert!(races::crossing(Level::Hard).len() <= 30);
}

#[test]
fn a_blocked_computer_holds_its_lead_until_the_standstill() {
    let mut standstills = 0;
    for pieces in [Pieces::Ten, Pieces::Fifteen] {
        for (seed, hole) in (0..).zip(Point::N.home(pieces)) {
            let blocker = |game: &History, _| arena::company::blocker(game, hole);
            let computer = at(Rung::from([4, 9, 17, 18][seed as usize % 4]));
            let game = arena::play(&arena::setup(2, pieces), &[&computer, &blocker], seed);
            let race = game.race();
            // The random opening may have moved the piece.
            if race.position().owner(hole) == Some(Point::N) {
                let end = (race.ending(), race.standings()[0].seat);
                assert_eq!(end, (Some(Ending::Standstill), Point::S), "{pieces:?}, {hole}");
                let last = game.moves().rev().filter(|played| played.seat() == Point::S).take(15);
                assert!(
                    last.filter(|played| played.gain() != 0).count() <= 1,
                    "{pieces:?}, {hole}"
                );
                standstills += 1;
            }
        }
    }
    assert!(standstills >= 20, "{standstills}");
}

#[test]
fn the_running_evaluation_equals_a_fresh_one() {
    let game = arena::self_play(4, false);
    let (seats, weights) =
        (&game.setup().seats, Weights::fitted(game.setup().variant, TableKind::Crowd));
    let mut evaluator = Evaluator::new(*game.until(0).race().position(), weights, seats);
    for (race, played) in game.replay_moves() {
        let (fresh, seat) = (Evaluator::new(*race.position(), weights, seats), played.seat());
        let judged =
            |it: &Evaluator<'_>, seat| (it.cost(seat), it.correction(seat, Wait::JustMoved));
        assert!(seats.iter().all(|&seat| judged(&evaluator, seat) == judged(&fresh, seat)));
        let candidate = evaluator
            .candidates(seat, None)
            .into_iter()
            .find(|it| it.ends() == (played.from(), played.to()));
        evaluator.shift(seat, played.from(), played.to());
        assert_eq!(candidate.unwrap().worth, fresh.cost(seat) - evaluator.cost(seat));
    }
}

#[test]
fn one_who_has_lost_a_duel_does_not_walk_backwards() {
    // It leaves a piece behind, so that the rival is in its way to the end.
    let careless = |game: &History, _| {
        let moves = game.race().legal_moves().into_iter();
        moves.max_by_key(|it| (it.gain(), -(it.seat().steps_left(it.from()) as i32))).unwrap()
    };
    let (hard, strong) = (at(Level::Hard), at(Rung::from(18)));
    let loser = |game: &History, seed| match game.race().position().remaining(Point::N) {
        25.. => careless(game, seed),
        _ => strong(game, seed),
    };
    for seed in 0..12 {
        let game = arena::play(&arena::setup(2, Pieces::Ten), &[&loser, &hard], seed);
        // With a clear way, the fastest finish may begin with a step back.
        let among_rivals = game
            .replay_moves()
            .filter(|(race, played)| played.seat() == Point::S && !has_clear_way(race, Point::S));
        let last =
            among_rivals.map(|(_, played)| played).collect::<Vec<_>>().into_iter().rev().take(3);
        assert_eq!(game.race().finishers(), [Point::N]);
        assert!(last.into_iter().all(|played| played.gain() >= 0), "game {seed}");
    }
}

#[test]
fn the_fit_starts_from_distance() {
    let weights = arena::untuned_weights(Pieces::Ten);
    let weights =
        Weights::new(&weights.iter().map(|it| (it * MOVE as f32) as i16).collect::<Vec<_>>());
    let game = record::read(b"[Pieces 10]").unwrap().history;
    let best = Evaluator::new(*game.race().position(), &weights, &[Point::S])
        .best_candidate(Point::S, None)
        .unwrap();
    assert_eq!(Point::S.gain(best.from, best.to), 2);
}

#[test]
fn the_weights_were_fitted_for_these_features() {
    let paths = std::fs::read_dir("assets/weights").unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.collect();
    assert_eq!(paths.len(), 12);
    for path in paths {
        let mut file = std::fs::read(&path).unwrap();
        let now = fingerprint::fingerprint();
        assert!(fingerprint::fits(&file), "{path:?} is not for features {now:x}: run examples/fit");
        assert_eq!(fingerprint::stamped(values(&file)), file);
        file[0] ^= 1;
        assert!(!fingerprint::fits(&file));
    }
}
