//! Chance in the choice of a move, so that no two games are alike.

use fastrand::Rng;

use super::evaluator::Candidate;
use super::weights::MOVE;
use crate::game::History;

/// The most that each of a seat's first moves may fall short of the best one, and any later move, in
/// 512ths of a move. The mean loss is far less. A poor first move is costly and a fair one soon leads
/// back into the one best line, so the leeway comes late, when many moves are about as good.
const OPENING: [i32; 5] = [64, 128, 192, 448, 640];
const LATER: i32 = 16;

/// A move that the player on turn may make.
#[derive(Clone, Copy, Debug)]
pub struct NoisyMove {
    pub candidate: Candidate,
    /// A bonus that is drawn by the seed, and added to whatever a search finds the move worth.
    pub noise: i32,
}

/// The best first, noise included.
pub fn varied(history: &History, candidates: &[Candidate], rng: &mut Rng) -> Vec<NoisyMove> {
    let made =
        history.moves().filter(|played| Some(played.seat()) == history.race().turn()).count();
    // A game from a set position has no opening.
    let opening = OPENING.get(made).filter(|_| history.setup().placement.is_none());
    let leeway = opening.unwrap_or(&LATER) * MOVE / 512;
    let choice = |&candidate| NoisyMove { candidate, noise: rng.i32(0..=leeway) };
    let mut choices: Vec<NoisyMove> = candidates.iter().map(choice).collect();
    choices.sort_by_key(|choice| -choice.candidate.worth - choice.noise);
    choices
}

pub fn plain(candidates: &[Candidate]) -> Vec<NoisyMove> {
    candidates.iter().map(|&candidate| NoisyMove { candidate, noise: 0 }).collect()
}
