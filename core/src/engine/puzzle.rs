//! Puzzles: ends of self-played games, in which one side gets home while the others stand still.
//!
//! Only integers decide, so a seed gives the same puzzle on every machine.

use fastrand::Rng;

use super::evaluator::Evaluator;
use super::proof::Prover;
use super::shortlist::Shortlist;
use super::weights::{MOVE, TableKind, Weights};
use crate::game::Options;
use crate::rules::{Move, Pieces, Point, Position, Race, Setup, seat_all};

/// From Monday to Sunday.
const PARS: [u32; 7] = [3, 4, 4, 5, 5, 6, 6];
const MOST_FIRST_MOVES: usize = 3;
/// How many moves of a solution may bring no piece home. Each one multiplies the proof's work.
const MOST_SLACK: u32 = 2;
/// A side by itself has so few ways to finish this quickly that they would soon come again.
const SHORT: u32 = 5;
/// By how much the players misjudge a move, so that no two games are alike.
const BLUR: i32 = MOVE / 2;
const MOST_ROUNDS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver has the first seat.
    pub setup: Setup,
    /// Its length is the par.
    pub solution: Vec<Move>,
}

/// The puzzle of a day, counted from 1 January 1970, which was a Thursday.
pub fn of_day(day: i64) -> Puzzle {
    make(day as u64, PARS[(day + 3).rem_euclid(7) as usize])
}

/// A puzzle with a par from three to six.
pub fn make(seed: u64, par: u32) -> Puzzle {
    let (par, mut rng) = (par.clamp(PARS[0], PARS[6]), Rng::with_seed(seed));
    loop {
        let races = self_play(&mut rng);
        if let Some(puzzle) = races.iter().rev().find_map(|race| puzzle_in(race, par)) {
            return puzzle;
        }
    }
}

/// The first move of a shortest finish. `None` if that is too far off to prove as quickly as a puzzle is made.
pub fn hint(position: &Position, seat: Point) -> Option<Move> {
    let (outside, mut prover) = (position.outside(seat).count_holes(), Prover::new(seat));
    let most = (outside + MOST_SLACK).clamp(PARS[1], PARS[6] + 1);
    let (from, to) =
        (outside.max(1)..=most).find_map(|moves| prover.first_moves(position, moves).next())?;
    position.resolve(seat, &[from, to]).ok()
}

/// Each position of a game, until somebody has finished.
fn self_play(rng: &mut Rng) -> Vec<Race> {
    let seats = seat_all(&vec![None; [2, 3, 4, 6][rng.u8(..4) as usize]]);
    let variant = Options::default().variant(Pieces::Ten);
    let weights = Weights::fitted(variant, TableKind::of(&seats));
    let Ok(start) = Race::new(&Setup::new(seats, variant)) else {
        return Vec::new();
    };
    let mut evaluator = Evaluator::new(*start.position(), weights, start.seats()).without_network();
    let next = |&(mut race): &Race| {
        let seat = race.turn()?;
        let mut list = Shortlist::new(&evaluator, seat, None, 8);
        let chosen = list.candidates().iter().max_by_key(|it| it.worth + rng.i32(0..BLUR))?;
        race.play(&race.move_between(chosen.from, chosen.to).ok()?);
        evaluator.shift(seat, chosen.from, chosen.to);
        race.finishers().is_empty().then_some(race)
    };
    std::iter::successors(Some(start), next).take(MOST_ROUNDS * start.seats().len()).collect()
}

/// The puzzle for the player on turn, if the position makes a good one with this par.
fn puzzle_in(race: &Race, par: u32) -> Option<Puzzle> {
    let (seat, position) = (race.turn()?, *race.position());
    let missing = position.goal(seat) - position.pieces(seat);
    let is_promising =
        (par.saturating_sub(MOST_SLACK).max(2)..par).contains(&missing.count_holes());
    if !is_promising || !(missing & position.occupied()).is_empty() {
        return None;
    }
    // These two take far less work than the proof.
    let is_plain = |length| longest_moves_finish(&position, seat, par, length);
    if is_plain(Move::gain) || is_plain(|played| played.jumps() as i32) {
        return None;
    }
    let mut prover = Prover::new(seat);
    if prover.can_finish(&position, par - 1) {
        return None;
    }
    let first_moves = prover.first_moves(&position, par).take(MOST_FIRST_MOVES + 1).count();
    if !(1..=MOST_FIRST_MOVES).contains(&first_moves) {
        return None;
    }
    let solution = prover.solution(&position, par)?;
    if par <= SHORT && !meets_others(position, &solution) {
        return None;
    }
    let placement = Some(Point::ALL.map(|point| position.pieces(point)));
    let setup = Setup { placement, ..Setup::new(race.playing_from_turn(), position.variant()) };
    Some(Puzzle { setup, solution })
}

/// Whether a solution needs another player's piece to jump over.
fn meets_others(mut position: Position, solution: &[Move]) -> bool {
    solution.iter().any(|played| {
        let mut alone = position;
        Point::ALL.into_iter().filter(|&it| it != played.seat()).for_each(|it| alone.remove(it));
        position.shift(played.seat(), played.from(), played.to());
        !alone.reach(played.seat()).of(played.from()).contains(played.to())
    })
}

/// Whether always taking a move of the greatest `length` can finish, however ties are broken.
fn longest_moves_finish(
    position: &Position,
    seat: Point,
    moves: u32,
    length: fn(&Move) -> i32,
) -> bool {
    let outside = position.outside(seat).count_holes();
    if outside == 0 || outside > moves {
        return outside == 0;
    }
    let reach = position.reach(seat);
    let legal: Vec<Move> =
        reach.ends().filter_map(|(from, to)| position.resolve(seat, &[from, to]).ok()).collect();
    let longest = legal.iter().map(length).max();
    legal.iter().filter(|played| Some(length(played)) == longest).any(|played| {
        longest_moves_finish(
            &position.after(seat, played.from(), played.to()),
            seat,
            moves - 1,
            length,
        )
    })
}
