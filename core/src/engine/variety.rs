//! Chance in the choice of a move, so that no two games are alike.

use fastrand::Rng;

use super::book;
use super::evaluator::Candidate;
use super::weights::MOVE;
use crate::game::History;

/// The most that each of a seat's first moves may fall short of the best one, and any later move, in
/// 512ths of a move. The mean loss is far less. In a duel so little is soon led back into the one
/// best line, so there the book sees to the variety.
const OPENING: [i32; 6] = [128, 109, 90, 72, 53, 34];
const LATER: i32 = 16;
/// The search leaves the book only for a move that is this much better.
const BOOK_BONUS: i32 = MOVE;

/// A move that the player on turn may make.
#[derive(Clone, Copy, Debug)]
pub struct NoisyMove {
    pub candidate: Candidate,
    /// A bonus that is drawn by the seed, and added to whatever a search finds the move worth.
    pub noise: i32,
}

/// The best first, noise included.
pub fn varied(history: &History, candidates: &[Candidate], rng: &mut Rng) -> Vec<NoisyMove> {
    let own = history.moves().filter(|played| Some(played.seat()) == history.race().turn());
    let made = own.take(OPENING.len()).count();
    // A game from a set position has no opening.
    let opening = OPENING.get(made).filter(|_| history.setup().placement.is_none());
    let from_book = opening.and_then(|_| book::draw(history.race(), made, candidates, rng));
    let leeway = opening.filter(|_| from_book.is_none()).unwrap_or(&LATER) * MOVE / 512;
    let choice = |&candidate| {
        let bonus = if Some(candidate) == from_book { BOOK_BONUS } else { 0 };
        NoisyMove { candidate, noise: bonus + rng.i32(0..=leeway) }
    };
    let mut choices: Vec<NoisyMove> = candidates.iter().map(choice).collect();
    choices.sort_by_key(|choice| -choice.candidate.worth - choice.noise);
    choices
}

pub fn plain(candidates: &[Candidate]) -> Vec<NoisyMove> {
    candidates.iter().map(|&candidate| NoisyMove { candidate, noise: 0 }).collect()
}
