//! The lower rungs err as people do: they overlook pieces, lose track of long chains, and go far
//! rather than build. What they do play still leads towards the goal.

use fastrand::Rng;

use super::evaluator::Candidate;
use super::weights::MOVE;
use crate::rules::{Holes, Race};

/// What a step towards the goal is worth to one who only counts steps.
const STEP: i32 = MOVE / 3;

#[derive(Clone, Copy, Debug)]
pub struct BeginnerModel {
    /// In per cent: the chance of looking at a piece at all, and of seeing each further hop of a chain.
    pub notices: u8,
    pub follows: u8,
    /// In per cent: how much it goes by the evaluation rather than by the steps gained.
    pub insight: i32,
    /// By how much it may misjudge a move.
    pub blur: i32,
}

pub fn choose(
    race: &Race,
    model: BeginnerModel,
    candidates: &[Candidate],
    rng: &mut Rng,
) -> Option<Candidate> {
    let seat = race.turn()?;
    let pieces = race.position().pieces(seat).into_iter();
    let noticed: Holes = pieces.filter(|_| rng.u8(..100) < model.notices).collect();
    let appeal = |&&Candidate { from, to, worth }: &&Candidate| {
        let gain = seat.gain(from, to);
        let follows_to_the_end = |rng: &mut Rng| {
            let jumps = race.move_between(from, to).map_or(0, |played| played.jumps());
            (1..jumps).all(|_| rng.u8(..100) < model.follows)
        };
        // Only one who knows why will move sideways.
        let has_a_point = gain > 0 || (gain == 0 && model.insight > 0 && worth > MOVE / 2);
        let seen = has_a_point && noticed.contains(from) && follows_to_the_end(rng);
        let looks = (model.insight * worth + (100 - model.insight) * gain * STEP) / 100;
        (
            has_a_point,
            seen,
            looks + rng.i32(0..=model.blur),
            seat.steps_left(from),
            worth,
            rng.u8(..),
        )
    };
    candidates.iter().max_by_key(appeal).copied()
}
