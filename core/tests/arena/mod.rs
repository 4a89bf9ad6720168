//! Matches between players of any kind, for the arena, the tests and the fit.

pub mod company;
pub mod judging;
pub mod planners;
pub mod races;
pub mod sides;
pub mod strangers;
pub mod variety;
mod yardsticks;

use fastrand::Rng;
use kinaschack_core::engine::features::FEATURES;
use kinaschack_core::engine::{self};
use kinaschack_core::game::{Entry, History, LadderPosition, Rung};
use kinaschack_core::rules::{
    Board, Edition, HouseRules, Move, Pieces, Point, Race, Setup, Variant, seat_all,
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
    Setup::new(seat_all(&vec![None; players]), variant)
}

/// Game number `seed` of a series among the rungs up to `svår`, which goes through all numbers of
/// players and all rules.
pub fn self_play(seed: u64, long_jumps: bool) -> History {
    let (players, mut rng) = (2 + seed as usize % 5, Rng::with_seed(seed));
    let mut setup =
        setup(players, if players <= 3 && rng.bool() { Pieces::Fifteen } else { Pieces::Ten });
    setup.variant.house = any_house_rules(&mut rng, long_jumps);
    setup.variant.board = if rng.bool() { Board::Star } else { Board::Notched };
    setup.variant.play_on = true;
    let rungs = Point::ALL.map(|_| Rung::from(rng.i64(1..=Rung::HARD.into())));
    let computer = |game: &History, seed| {
        engine::choose(game, rungs[game.race().turn().unwrap().index()], seed, None).unwrap()
    };
    play(&setup, &vec![&computer as Player<'_>; players], seed)
}

fn any_house_rules(rng: &mut Rng, long_jumps: bool) -> HouseRules {
    let foreign_limit = [None, Some(1), Some(2)][rng.usize(..3)];
    HouseRules { forced_jumps: rng.bool(), leave_goal: rng.bool(), foreign_limit, long_jumps }
}

/// A whole game from a random opening. `players` are in turn order.
pub fn play(setup: &Setup, players: &[Player<'_>], seed: u64) -> History {
    let (mut history, mut rng) = (History::new(setup.clone()).unwrap(), Rng::with_seed(seed));
    for _ in 0..OPENING_MOVES * players.len() {
        let mut moves = history.race().legal_moves();
        moves.retain(|it| it.gain() > 0);
        history.push(Entry::Move(rng.choice(moves).unwrap()));
    }
    play_on(history, players, usize::MAX, &mut rng)
}

/// Goes on until the game ends or has `length` moves.
pub fn play_on(mut game: History, players: &[Player<'_>], length: usize, rng: &mut Rng) -> History {
    while let Some(seat) = game.race().turn().filter(|_| game.entries().len() < length) {
        let player = players[game.setup().seats.iter().position(|&it| it == seat).unwrap()];
        game.push(Entry::Move(player(&game, rng.u64(..))));
    }
    game
}

pub fn at(rung: impl Into<Rung>) -> impl Fn(&History, u64) -> Move + Sync {
    let rung = rung.into();
    move |game, seed| engine::choose(game, rung, seed, None).unwrap()
}

/// Whether a player of one rung wins each of its games against the adaptive level.
pub fn against_adaptive(rung: Rung, career: u64) -> impl Iterator<Item = bool> {
    (0..).scan(LadderPosition::default(), move |climb, game: u64| {
        let won =
            wins(&setup(2, Pieces::Ten), &at(rung), &at(climb.rung()), 1001 * career + 3 * game);
        *climb = climb.after(won);
        Some(won)
    })
}

/// Game number `game` of a match, and `one`'s seat in it. Each opening is played from every seat,
/// and `others` take the rest in turn.
pub fn match_game(
    setup: &Setup,
    one: Player<'_>,
    others: &[Player<'_>],
    game: u64,
) -> (Race, Point) {
    let (players, seats) = (seating(setup, one, others, game), setup.seats.len() as u64);
    (*play(setup, &players, game / seats).race(), setup.seats[(game % seats) as usize])
}

/// Who sits where in that game, in turn order.
pub fn seating<T: Copy>(setup: &Setup, one: T, others: &[T], game: u64) -> Vec<T> {
    let (seats, game) = (setup.seats.len(), game as usize);
    let others = others.iter().copied().cycle().skip(game / seats % others.len());
    let mut players: Vec<_> = others.take(seats - 1).collect();
    players.insert(game % seats, one);
    players
}

/// Whether the seat's side came first by itself.
pub fn has_won(race: &Race, seat: Point) -> bool {
    let standings = race.side_standings();
    race.sides().are_together(standings[0].seat, seat) && standings[1].place > 1
}

/// In steps, over the best of the others.
pub fn lead(race: &Race, seat: Point) -> i32 {
    let others = race.seats().iter().filter(|&&other| other != seat);
    others.map(|&other| race.remaining(other)).min().unwrap() as i32 - race.remaining(seat) as i32
}

pub fn wins(setup: &Setup, one: Player<'_>, others: Player<'_>, game: u64) -> bool {
    let (race, seat) = match_game(setup, one, &[others], game);
    has_won(&race, seat)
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
