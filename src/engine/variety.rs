//! Chance in the choice of a move, so that no two games are alike.

use fastrand::Rng;

use super::evaluator::Candidate;
use super::weights::MOVE;
use crate::game::History;
use crate::rules::Point;

/// By how much a first move may fall short of the best one, and a move after the opening.
const AT_FIRST: i32 = MOVE / 4;
const LATER: i32 = MOVE / 32;
const OPENING_MOVES: i32 = 6;

/// A move that the player on turn may make.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub candidate: Candidate,
    /// Drawn by the seed, and added to whatever a search finds the move worth.
    pub liking: i32,
}

/// The most that even the best player's liking for a move may be.
pub fn leeway(history: &History, seat: Point) -> i32 {
    let own = history.moves().filter(|played| played.seat() == seat);
    let made = own.take(OPENING_MOVES as usize).count() as i32;
    // A game from a set position has no opening.
    let to_go = if history.setup().placement.is_some() { 0 } else { OPENING_MOVES - made };
    LATER + (AT_FIRST - LATER) * to_go / OPENING_MOVES
}

/// The best first, liking included.
pub fn choices(candidates: &[Candidate], leeway: i32, rng: &mut Rng) -> Vec<Choice> {
    let choice = |&candidate| Choice { candidate, liking: rng.i32(0..=leeway) };
    let mut choices: Vec<Choice> = candidates.iter().map(choice).collect();
    choices.sort_by_key(|choice| -choice.candidate.worth - choice.liking);
    choices
}
