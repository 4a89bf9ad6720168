//! Quick guesses at what another player will do. The same `seed` gives the same guess, so that two
//! moves can be tried against the same opponents.

use super::evaluator::{Candidate, Evaluator};
use crate::rules::{Hole, Point};

/// A player values a step at from none to three times this, beside what the evaluation says. A
/// search that expects the others to judge as it does bets on ladders that they spoil.
const HASTE: i32 = 600;
/// Times 64, the most that chance adds to a move. A search that is too sure of a guess does the same.
const GUESS_NOISE: i32 = 30;

pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 32
}

/// From 0 to 63.
#[inline(always)]
pub fn chance(salt: u64, from: Hole, to: Hole) -> i32 {
    ((salt ^ (from.index() << 8 | to.index()) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 58)
        as i32
}

/// The move of a player somewhere between one who judges as we do and one who only counts steps.
pub fn likely_move(evaluator: &Evaluator<'_>, seat: Point, seed: u64) -> Option<Candidate> {
    let salt = scramble(seed);
    let haste = (salt >> 8 & 3) as i32 * HASTE;
    evaluator.best_by(seat, None, |&Candidate { from, to, worth }| {
        worth + haste * seat.gain(from, to) + GUESS_NOISE * chance(salt, from, to)
    })
}
