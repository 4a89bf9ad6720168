//! Looking back on a game: each player's best move and costliest one.

use super::evaluator::{Candidate, Evaluator};
use super::guess::long_move;
use super::weights::{MOVE, TableKind, Weights};
use crate::game::History;
use crate::rules::{Move, Point, Race};

/// How many other moves each is compared with.
const ALTERNATIVES: usize = 12;
const TURNING_POINTS: usize = 6;
const GUESSES: u64 = 12;
/// A longer game gets a shallower look, which bounds the work.
const LONG_GAME: usize = 1000;
/// A smaller loss than this is within the evaluation's own error.
const NOTABLE: i32 = MOVE / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    /// Among all the game's moves, from 1.
    pub number: usize,
    /// How many entries of the history come before it.
    pub entry: usize,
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
    pub fn is_costly(&self) -> bool {
        self.loss >= NOTABLE
    }

    /// What the move cost, to the nearest whole move.
    pub fn moves_lost(&self) -> i32 {
        (self.loss + MOVE / 2) / MOVE
    }
}

pub fn judge_moves(history: &History) -> Vec<Judged> {
    let depth = if history.entries().len() > LONG_GAME { 1 } else { 3 };
    let moves = history
        .replay()
        .enumerate()
        .filter_map(|(entry, (race, it))| Some((entry, race, it.as_move()?)));
    moves
        .zip(1..)
        .filter_map(|((entry, race, played), number)| judge(&race, played, number, entry, depth))
        .collect()
}

/// One for each of the seats that has moved.
pub fn review(seats: &[Point], moves: &[Judged]) -> Vec<Review> {
    let of_seat = |&seat: &Point| {
        let own = moves.iter().filter(|it| it.played.seat() == seat);
        let best =
            own.clone().max_by_key(|it| (!it.is_costly(), it.played.gain(), it.edge))?.clone();
        let costly = own.filter(|it| it.is_costly() && it.number != best.number);
        Some(Review { seat, costliest: costly.max_by_key(|it| it.loss).cloned(), best })
    };
    seats.iter().filter_map(of_seat).collect()
}

/// The indices of the costliest moves, in the game's order.
pub fn turning_points(moves: &[Judged]) -> Vec<usize> {
    let mut costly: Vec<usize> = (0..moves.len()).filter(|&it| moves[it].is_costly()).collect();
    costly.sort_by_key(|&it| -moves[it].loss);
    costly.truncate(TURNING_POINTS);
    costly.sort_unstable();
    costly
}

fn judge(race: &Race, played: &Move, number: usize, entry: usize, depth: usize) -> Option<Judged> {
    let seats = race.playing_from_turn();
    let weights = Weights::fitted(race.position().variant(), TableKind::of(&seats));
    let evaluator = &Evaluator::new(*race.position(), weights, &seats[..1]);
    let candidates = evaluator.candidates(played.seat(), None);
    let own =
        *candidates.iter().find(|candidate| candidate.ends() == (played.from(), played.to()))?;
    let cost = |candidate: Candidate| {
        let outcomes = (0..GUESSES).map(|seed| playout(evaluator, &seats, candidate, depth, seed));
        (outcomes.sum::<i32>() / GUESSES as i32, candidate)
    };
    let mut others: Vec<_> =
        candidates.iter().take(ALTERNATIVES).map(|&candidate| cost(candidate)).collect();
    others.sort_by_key(|&(cost, _)| cost);
    let (own, (least, better), (ordinary, _)) = (cost(own).0, others[0], others[others.len() / 2]);
    let better = race.move_between(better.from, better.to).ok()?;
    Some(Judged {
        number,
        entry,
        played: played.clone(),
        better,
        loss: own - least,
        edge: ordinary - own,
    })
}

/// The cost to the first of `seats` after `depth` own moves that begin with `candidate`.
fn playout(
    start: &Evaluator<'_>,
    seats: &[Point],
    mut candidate: Candidate,
    depth: usize,
    seed: u64,
) -> i32 {
    let (mut evaluator, me) = (*start, seats[0]);
    for to_go in (0..depth).rev() {
        if candidate.finishes() {
            return -(to_go as i32) * MOVE;
        }
        evaluator.shift(me, candidate.from, candidate.to);
        if to_go == 0 {
            break;
        }
        for &seat in &seats[1..] {
            if let Some((from, to)) =
                long_move(evaluator.position(), seat, seed << 3 | to_go as u64)
            {
                evaluator.shift(seat, from, to);
            }
        }
        let Some(best) = evaluator.best_candidate(me, None) else { break };
        candidate = best;
    }
    evaluator.cost(me).max(MOVE)
}
