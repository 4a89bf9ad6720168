//! A short, seeded arena by work done, which fails if the engine becomes weak, blocks or idles.

mod arena;

use arena::{Player, races};
use kinaschack::internals::engine::evaluator::Evaluator;
use kinaschack::internals::engine::weights::{Company, Weights, values};
use kinaschack::internals::engine::{
    self, fingerprint,
    review::{judge_moves, review, turning_points},
};
use kinaschack::internals::game::{Entry, History, Level, record};
use kinaschack::internals::rules::{Ending, Move, Pieces, Point};

fn at(level: Level) -> impl Fn(&History, u64) -> Move + Sync {
    move |game, seed| engine::choose(game, level, seed, None).unwrap()
}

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
fn the_lower_levels_keep_their_distance() {
    assert!((40..=100).contains(&wins(&at(Level::Easy), &arena::greedy, DUEL, 200)));
    assert!(wins(&at(Level::Medium), &at(Level::Easy), DUEL, 40) >= 30);
    assert!(wins(&at(Level::Hard), &at(Level::Medium), DUEL, 12) >= 9);
}

#[test]
fn computers_finish_their_games_under_all_rules() {
    let stuck =
        (0..40).filter(|&seed| arena::self_play(seed).race().ending() != Some(Ending::Decided));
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
fn a_blocked_computer_packs_its_goal_and_wins_by_the_standstill() {
    let blocker = |game: &History, _| {
        let moves = game.race().legal_moves().into_iter().filter(|it| it.from() != Point::N.tip());
        moves.max_by_key(|it| it.gain()).unwrap()
    };
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let game = arena::play(&arena::setup(2, Pieces::Ten), &[&at(level), &blocker], 1);
        let race = game.race();
        assert_eq!((race.ending(), race.standings()[0].seat), (Some(Ending::Standstill), Point::S));
        assert_eq!(race.position().remaining(Point::S), 4, "{level:?}: all but the tip is filled");
    }
}

#[test]
fn the_running_evaluation_equals_a_fresh_one() {
    let game = arena::self_play(4);
    let (seats, weights) = (&game.setup().seats, Weights::fitted(Pieces::Ten, Company::Crowd));
    let mut evaluator = Evaluator::new(*game.until(0).race().position(), weights, seats);
    for (race, played) in game.replay_moves() {
        let (fresh, seat) = (Evaluator::new(*race.position(), weights, seats), played.seat());
        assert!(seats.iter().all(|&seat| evaluator.cost(seat) == fresh.cost(seat)));
        let candidate = evaluator
            .candidates(seat, None)
            .into_iter()
            .find(|it| it.ends() == (played.from(), played.to()));
        evaluator.shift(seat, played.from(), played.to());
        assert_eq!(candidate.unwrap().worth, fresh.cost(seat) - evaluator.cost(seat));
    }
}

#[test]
fn the_review_finds_a_blunder_and_what_was_better() {
    let mut game = record::read(b"[Pieces 10]").unwrap().history;
    for number in 0..30 {
        let backwards = || game.race().legal_moves().into_iter().min_by_key(Move::gain).unwrap();
        let chosen = if number == 20 { backwards() } else { at(Level::Hard)(&game, 1) };
        game.push(Entry::Move(chosen));
    }
    let moves = judge_moves(&game);
    assert!(turning_points(&moves).contains(&20));
    let red = &review(&[Point::S], &moves)[0];
    let blunder = red.costliest.as_ref().unwrap();
    assert!(blunder.number == 21 && blunder.better.gain() > 0 && red.best.played.gain() >= 4);
}

#[test]
fn the_fit_starts_from_distance() {
    let weights = arena::untuned_weights(Pieces::Ten);
    let weights = Weights::new(|id| (weights[usize::from(id)] * 512.0) as i16);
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
    assert_eq!(paths.len(), 6);
    for path in paths {
        let mut file = std::fs::read(&path).unwrap();
        let now = fingerprint::fingerprint();
        assert!(fingerprint::fits(&file), "{path:?} is not for features {now:x}: run examples/fit");
        assert_eq!(fingerprint::stamped(values(&file)), file);
        file[0] ^= 1;
        assert!(!fingerprint::fits(&file));
    }
}
