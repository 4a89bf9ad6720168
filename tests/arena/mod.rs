//! Matches between players of any kind, for the arena, the tests and the fit.

pub mod races;
mod yardsticks;

use fastrand::Rng;
use kinaschack::internals::engine::{self, features::FEATURES};
use kinaschack::internals::game::{Entry, History, Level};
use kinaschack::internals::rules::{
    Board, Edition, HouseRules, Move, Pieces, Point, Setup, Variant, seat_all,
};
pub use yardsticks::{four_ply, greedy};

/// Is given the game so far and a seed.
pub type Player<'a> = &'a (dyn Fn(&History, u64) -> Move + Sync);

/// Each seat begins with this many random moves forward.
const OPENING_MOVES: usize = 2;

pub fn setup(players: usize, pieces: Pieces) -> Setup {
    let variant = Variant {
        edition: Edition::LATEST,
        board: Board::Star,
        pieces,
        house: HouseRules::default(),
        play_on: false,
    };
    Setup { seats: seat_all(&vec![None; players]), variant, placement: None }
}

/// Game number `seed` of a series among the three lower levels, which goes through all numbers of
/// players and all rules.
pub fn self_play(seed: u64) -> History {
    let (players, mut rng) = (2 + seed as usize % 5, Rng::with_seed(seed));
    let mut setup =
        setup(players, if players <= 3 && rng.bool() { Pieces::Fifteen } else { Pieces::Ten });
    let foreign_limit = [None, Some(1), Some(2)][rng.usize(..3)];
    setup.variant.house = HouseRules {
        forced_jumps: rng.bool(),
        leave_goal: rng.bool(),
        foreign_limit,
        long_jumps: false,
    };
    setup.variant.board = if rng.bool() { Board::Star } else { Board::Notched };
    setup.variant.play_on = true;
    let levels = Point::ALL.map(|_| Level::ALL[rng.usize(..3)]);
    let computer = |game: &History, seed| {
        let level = levels[game.race().turn().unwrap().index()];
        engine::choose(game, level, seed, None).unwrap()
    };
    play(&setup, &vec![&computer as Player<'_>; players], seed)
}

/// A whole game from a random opening. `players` are in turn order.
pub fn play(setup: &Setup, players: &[Player<'_>], seed: u64) -> History {
    let (mut history, mut rng) = (History::new(setup.clone()).unwrap(), Rng::with_seed(seed));
    while let Some(seat) = history.race().turn() {
        let chosen = if history.entries().len() < OPENING_MOVES * players.len() {
            let mut moves = history.race().legal_moves();
            moves.retain(|it| it.gain() > 0);
            rng.choice(moves).unwrap()
        } else {
            players[setup.seats.iter().position(|&it| it == seat).unwrap()](&history, rng.u64(..))
        };
        history.push(Entry::Move(chosen));
    }
    history
}

/// Whether `one` comes first by itself in game number `game`. Each opening is played from every seat.
pub fn wins(setup: &Setup, one: Player<'_>, others: Player<'_>, game: u64) -> bool {
    let seats = setup.seats.len();
    let (mut players, own) = (vec![others; seats], game as usize % seats);
    players[own] = one;
    let standings = play(setup, &players, game / seats as u64).race().standings();
    standings[0].seat == setup.seats[own] && standings[1].place > 1
}

/// Where the fit starts: distance, the middle line and the straggler, in moves.
pub fn untuned_weights(pieces: Pieces) -> Vec<f32> {
    let mut weights = vec![0.0; FEATURES.count];
    let full_goal =
        Point::S.goal(pieces).into_iter().map(|hole| Point::S.steps_left(hole)).sum::<u32>();
    for hole in Board::Notched.holes() {
        let ((x, y), steps) = (hole.coordinates(), Point::S.steps_left(hole) as f32);
        let weight = 0.2 * (steps - full_goal as f32 / pieces.count() as f32)
            + 0.02 * f32::from((2 * x - y).abs());
        weights[usize::from(FEATURES.piece[FEATURES.cell(Point::S, hole)])] = weight;
    }
    for (lag, id) in FEATURES.hindmost.into_iter().enumerate() {
        weights[usize::from(id)] = 0.3 * lag as f32;
    }
    weights
}
