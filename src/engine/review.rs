//! Looking back on a game: each player's best move and costliest one.

use super::budget::Budget;
use super::choice::Turn;
use super::evaluator::Candidate;
use super::playouts::Playouts;
use super::weights::{MOVE, Weights};
use crate::game::History;
use crate::rules::{Move, Point, Race};

/// How many other moves each is compared with.
const ALTERNATIVES: usize = 12;
const GUESSES: u64 = 12;
/// A longer game gets a shallower look, which bounds the work.
const LONG_GAME: usize = 1000;
/// A smaller loss than this is within the evaluation's own error.
const NOTABLE: i32 = MOVE / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    /// Among the player's own moves, from 1.
    pub number: usize,
    pub played: Move,
    pub better: Move,
    /// Compared with `better`, and with an ordinary alternative.
    loss: i32,
    edge: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub seat: Point,
    pub best: Judged,
    /// `None` if no move cost anything to speak of.
    pub costliest: Option<Judged>,
}

impl Judged {
    /// What the move cost, to the nearest whole move.
    pub fn moves_lost(&self) -> i32 {
        (self.loss + MOVE / 2) / MOVE
    }
}

/// One for each seat that has moved, in turn order.
pub fn review(history: &History) -> Vec<Review> {
    let depth = if history.entries().len() > LONG_GAME { 1 } else { 3 };
    let of_seat = |&seat: &Point| {
        let own = history.replay_moves().filter(|(_, played)| played.seat() == seat).zip(1..);
        let judged: Vec<_> = own
            .filter_map(|((race, played), number)| judge(&race, played, number, depth))
            .collect();
        let best =
            judged.iter().max_by_key(|it| (it.loss < NOTABLE, it.played.gain(), it.edge))?.clone();
        let costly = judged.into_iter().filter(|it| it.loss >= NOTABLE && it.number != best.number);
        Some(Review { seat, costliest: costly.max_by_key(|it| it.loss), best })
    };
    history.setup().seats.iter().filter_map(of_seat).collect()
}

fn judge(race: &Race, played: &Move, number: usize, depth: usize) -> Option<Judged> {
    let Turn { mut evaluator, seats, .. } = Turn::new(race, Weights::fitted)?;
    let candidates = evaluator.candidates(played.seat(), None);
    let own =
        *candidates.iter().find(|candidate| candidate.ends() == (played.from(), played.to()))?;
    let mut playouts = Playouts {
        evaluator: &mut evaluator,
        seats: &seats,
        budget: &mut Budget::new(u64::MAX, None),
    };
    let mut cost = |candidate: Candidate| {
        let outcomes = (0..GUESSES).filter_map(|guess| playouts.outcome(candidate, depth, guess));
        (outcomes.sum::<i32>() / GUESSES as i32, candidate)
    };
    let mut others: Vec<_> =
        candidates.iter().take(ALTERNATIVES).map(|&candidate| cost(candidate)).collect();
    others.sort_by_key(|&(cost, _)| cost);
    let (own, (least, better), (ordinary, _)) = (cost(own).0, others[0], others[others.len() / 2]);
    let better = race.move_between(better.from, better.to).ok()?;
    Some(Judged { number, played: played.clone(), better, loss: own - least, edge: ordinary - own })
}
