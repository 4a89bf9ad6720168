//! Three to six players, when the others simply take their longest move. Guarding against them would
//! be wasted, so each move is instead tried against many guesses at the next rounds.

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::weights::MOVE;
use crate::game::{Entry, History};
use crate::rules::{Hole, Point, Position};

const ROOT_WIDTH: usize = 12;
/// How many of the others' moves show how they play.
const WATCHED: usize = 8;
/// The budgets that afford a third own move, a fourth and a fifth.
const DEEPER_FROM: [u64; 3] = [1_000, 4_000, 400_000];

pub struct Playouts<'a, 'w> {
    pub evaluator: &'a mut Evaluator<'w>,
    /// In turn order, beginning with the searcher.
    pub seats: &'a [Point],
    pub budget: &'a mut Budget,
}

impl Playouts<'_, '_> {
    /// The best of `candidates`, which come best first. The worst drop out as the budget runs out.
    pub fn search(&mut self, candidates: &[Candidate]) -> Option<Candidate> {
        let whole = self.budget.left().max(1);
        let depth = 2 + DEEPER_FROM.iter().filter(|&&needs| needs <= whole).count();
        let mut totals: Vec<(Candidate, i64)> =
            candidates.iter().take(ROOT_WIDTH).map(|&it| (it, 0)).collect();
        for guess in 0.. {
            let mut costs = [0; ROOT_WIDTH];
            let mut tries = totals.iter().zip(&mut costs);
            let tried = tries.try_for_each(|(&(candidate, _), cost)| {
                self.outcome(candidate, depth, guess).map(|it| *cost = it)
            });
            if tried.is_none() {
                break;
            }
            totals.iter_mut().zip(costs).for_each(|((_, total), cost)| *total += i64::from(cost));
            totals.sort_by_key(|&(_, total)| total);
            let left = self.budget.left() as f32 / whole as f32;
            totals.truncate(2 + (ROOT_WIDTH as f32 * left * left) as usize);
        }
        totals.first().map(|&(candidate, _)| candidate)
    }

    /// The searcher's cost after `depth` own moves that begin with `candidate`. The same `guess`
    /// gives the others the same whims, so that moves are compared fairly. `None` when the budget runs out.
    pub fn outcome(&mut self, candidate: Candidate, depth: usize, guess: u64) -> Option<i32> {
        if candidate.finishes() {
            return Some((1 - depth as i32) * MOVE);
        }
        let me = self.seats[0];
        self.evaluator.shift(me, candidate.from, candidate.to);
        let cost = match depth {
            0 | 1 => Some(self.evaluator.cost(me).max(MOVE)),
            _ => self.replies(1, depth - 1, guess),
        };
        self.evaluator.shift(me, candidate.to, candidate.from);
        cost
    }

    /// Lets the seats from `index` on move, and then the searcher.
    fn replies(&mut self, index: usize, depth: usize, guess: u64) -> Option<i32> {
        self.budget.spend()?;
        let Some(&seat) = self.seats.get(index) else {
            return match self.evaluator.best_candidate(self.seats[0], None) {
                Some(candidate) => self.outcome(candidate, depth, guess),
                None => Some(self.evaluator.cost(self.seats[0])),
            };
        };
        let reply = long_move(self.evaluator.position(), seat, guess << 3 | depth as u64);
        let Some((from, to)) = reply else { return self.replies(index + 1, depth, guess) };
        self.evaluator.shift(seat, from, to);
        let cost = self.replies(index + 1, depth, guess);
        self.evaluator.shift(seat, to, from);
        cost
    }
}

/// What most players would do: go far, and rather with a piece that is behind.
pub fn long_move(position: &Position, seat: Point, whim: u64) -> Option<(Hole, Hole)> {
    let (reach, salt) = (position.reach(seat), (whim + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let (mut most, mut best) = (i32::MIN, (seat.tip(), seat.tip()));
    for from in position.pieces(seat) {
        let behind = seat.steps_left(from) as i32;
        reach.each_of(from, |to| {
            let chance = (salt ^ (from.index() << 8 | to.index()) as u64)
                .wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let appeal =
                96 * (behind - seat.steps_left(to) as i32) + 3 * behind + (chance >> 58) as i32;
            if appeal > most {
                (most, best) = (appeal, (from, to));
            }
        });
    }
    (most > i32::MIN && position.is_playing(seat)).then_some(best)
}

/// Whether nearly all of the others' latest moves went as far as any could.
pub fn others_just_run(history: &History, me: Point) -> bool {
    let mut position = *history.race().position();
    let moves = history.entries().iter().rev().map_while(Entry::as_move).filter_map(|played| {
        let seat = played.seat();
        position.shift(seat, played.to(), played.from());
        let longest = || position.reach(seat).ends().map(|(from, to)| seat.gain(from, to)).max();
        (seat != me).then(|| longest() == Some(played.gain()))
    });
    moves.take(WATCHED).filter(|&was_longest| was_longest).count() + 1 >= WATCHED
}
