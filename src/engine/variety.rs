//! Chance in the choice of a move, so that no two games are alike.

use fastrand::Rng;

use super::evaluator::Candidate;
use super::weights::MOVE;
use crate::game::History;
use crate::rules::{Point, Setup};

/// The most that each of a seat's first moves may fall short of the best one, and any later move, in
/// 512ths of a move. The mean loss is far less. A duel needs much, and late: a small early deviation
/// is soon led back into the one best line. In a crowd the others' moves see to the variety.
const DUEL_OPENING: [i32; 6] = [512, 600, 750, 900, 950, 34];
const CROWD_OPENING: [i32; 6] = [128, 109, 90, 72, 53, 34];
const LATER: i32 = 16;

/// A move that the player on turn may make.
#[derive(Clone, Copy, Debug)]
pub struct NoisyMove {
    pub candidate: Candidate,
    /// A bonus that is drawn by the seed, and added to whatever a search finds the move worth.
    pub noise: i32,
}

/// The most that even the best player's noise for a move may be.
pub fn leeway(history: &History, seat: Point) -> i32 {
    let own = history.moves().filter(|played| played.seat() == seat);
    let opening: &[i32] = match history.setup() {
        // A game from a set position has no opening.
        Setup { placement: Some(_), .. } => &[],
        Setup { seats, .. } if seats.len() == 2 => &DUEL_OPENING,
        _ => &CROWD_OPENING,
    };
    opening.get(own.take(opening.len()).count()).unwrap_or(&LATER) * MOVE / 512
}

/// The best first, noise included.
pub fn choices(candidates: &[Candidate], leeway: i32, rng: &mut Rng) -> Vec<NoisyMove> {
    let choice = |&candidate| NoisyMove { candidate, noise: rng.i32(0..=leeway) };
    let mut choices: Vec<NoisyMove> = candidates.iter().map(choice).collect();
    choices.sort_by_key(|choice| -choice.candidate.worth - choice.noise);
    choices
}
