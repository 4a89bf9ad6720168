//! The easiest level plays like a beginner: it takes the longest way forward that it happens to see.
//! It overlooks pieces, loses track of long chains, and plans nothing.

use fastrand::Rng;

use super::evaluator::Candidate;
use crate::rules::{Holes, Race};

/// The chance of looking at a piece at all, and of seeing each further hop of a chain.
const NOTICES: f32 = 0.6;
const FOLLOWS: f32 = 0.55;

pub fn choose(race: &Race, candidates: &[Candidate], rng: &mut Rng) -> Option<Candidate> {
    let seat = race.turn()?;
    let pieces = race.position().pieces(seat).into_iter();
    let noticed: Holes = pieces.filter(|_| rng.f32() < NOTICES).collect();
    let appeal = |candidate: &&Candidate| {
        let played = race.move_between(candidate.from, candidate.to).ok()?;
        let seen =
            noticed.contains(candidate.from) && (1..played.jumps()).all(|_| rng.f32() < FOLLOWS);
        Some((
            played.gain() > 0,
            seen,
            played.gain(),
            seat.steps_left(candidate.from),
            candidate.worth,
        ))
    };
    candidates.iter().max_by_key(appeal).copied()
}
