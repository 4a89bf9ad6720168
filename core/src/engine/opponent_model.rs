//! How each of the others chooses, learnt from their moves so far in this game.
//!
//! A policy is a way to plan one's own next moves: how many, at what discount, and by what weighting. The
//! more of a player's latest moves it would have made too, the likelier it is to guess their next.

use std::array;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use fastrand::Rng;

use super::evaluator::{Candidate, Evaluator, key_of};
use super::guess::{Guess, likely_move};
use super::simd::vectorised;
use crate::game::History;
use crate::rules::{Board, ByPoint, Hole, Point, Position};

/// A policy is learnt from this many of a player's latest moves.
const MEMORY: usize = 8;
/// Each of those that a policy would have made multiplies its odds by this.
const HIT: f32 = 8.0;
/// The odds that no policy fits: at first, and their factor for each move. A policy that makes
/// nearly half of a player's moves just keeps up.
const NO_POLICY: (f32, f32) = (0.3 * POLICIES as f32, 2.55);
/// How many times a policy is drawn for each player. The playouts take the draws in turn, and then
/// the usual guess once, in case all are wrong.
const DRAWS: usize = 2;
/// How many second moves a plan follows with a third.
const WIDTH: usize = 8;

const STEP: i32 = 1024;
/// What a weighting adds for the square of a piece's distance, and for each half hole off the middle line.
const REAR: [i32; 4] = [0, 18, 40, 75];
const MIDDLE: [i32; 3] = [0, 80, 200];
const WEIGHTINGS: usize = REAR.len() * MIDDLE.len();
/// A weighting with a little of both.
const MILD: usize = REAR.len() + 1;
/// In 64ths: what a gain counts for each move that it is put off.
const DISCOUNTS: [i32; 2] = [52, 62];
/// Each weighting goes with a plan of one move, and with one of two or three for each discount.
const POLICIES: usize = (1 + 2 * DISCOUNTS.len()) * WEIGHTINGS;

type ByWeighting = [i32; WEIGHTINGS];
type ByPolicy<T> = [T; POLICIES];
type Ends = (Hole, Hole);
type Choices = ByPolicy<Option<Ends>>;

/// By seat and hole: what a piece there has left.
static COSTS: LazyLock<ByPoint<[ByWeighting; 256]>> = LazyLock::new(|| {
    Point::ALL.map(|seat| {
        let mut costs = [[0; WEIGHTINGS]; 256];
        for hole in Board::Notched.holes() {
            let (steps, (x, y)) = (seat.steps_left(hole) as i32, hole.seen_from(seat));
            costs[hole.index()] = array::from_fn(|weighting| {
                let (rear, middle) = (REAR[weighting % REAR.len()], MIDDLE[weighting / REAR.len()]);
                STEP * steps + rear * steps * steps + middle * i32::from((2 * x - y).abs())
            });
        }
        costs
    })
});

pub struct OpponentModel {
    /// `None` for a player whom no policy fits.
    draws: [ByPoint<Option<usize>>; DRAWS],
    /// By a position's key and the seat on turn.
    choices: RefCell<HashMap<(u64, Point), Choices>>,
}

impl OpponentModel {
    pub fn learn(history: &History, others: &[Point]) -> Self {
        let mut turns = <ByPoint<Vec<_>>>::default();
        for (race, played) in history.replay_moves() {
            turns[played.seat()].push((*race.position(), (played.from(), played.to())));
        }
        let (mut draws, mut rng) =
            ([[None; 6]; DRAWS], Rng::with_seed(history.entries().len() as u64));
        for &seat in others {
            let (mut odds, mut no_policy) = ([1.0; POLICIES], NO_POLICY.0);
            for (position, made) in turns[seat].iter().rev().take(MEMORY) {
                let moves = valued_moves(position, seat);
                let Some((_, own)) = moves.iter().find(|it| it.0 == *made) else { continue };
                let is_hit = |&policy: &usize| moves.iter().all(|it| it.1[policy] <= own[policy]);
                (0..POLICIES).filter(is_hit).for_each(|policy| odds[policy] *= HIT);
                no_policy *= NO_POLICY.1;
            }
            for draw in &mut draws {
                let mut left = rng.f32() * (odds.iter().sum::<f32>() + no_policy);
                draw[seat] = odds.iter().position(|odds| {
                    left -= odds;
                    left < 0.0
                });
            }
        }
        Self { draws, choices: RefCell::default() }
    }
}

impl Guess for OpponentModel {
    /// Only the first round is worth the work. The usual guess takes over after it.
    fn next_move(
        &self,
        evaluator: &Evaluator<'_>,
        seat: Point,
        round: i32,
        seed: u64,
    ) -> Option<Candidate> {
        let draw = self.draws.get((seed >> 8) as usize % (DRAWS + 1)).filter(|_| round == 0);
        let Some(policy) = draw.and_then(|draw| draw[seat]) else {
            return likely_move(evaluator, seat, seed);
        };
        let mut choices = self.choices.borrow_mut();
        let ends = choices.entry((evaluator.key(), seat)).or_insert_with(|| {
            let moves = valued_moves(evaluator.position(), seat);
            array::from_fn(|policy| {
                // Policies break a tie in different ways.
                let lot =
                    |(from, to)| (key_of(seat, from) ^ key_of(seat, to)).rotate_left(policy as u32);
                moves.iter().max_by_key(|it| (it.1[policy], lot(it.0))).map(|it| it.0)
            })
        })[policy];
        evaluator.best_by(seat, None, |it| {
            2 * i32::from(it.finishes()) + i32::from(Some(it.ends()) == ends)
        })
    }
}

#[inline(always)]
fn zip(one: &ByWeighting, other: &ByWeighting, join: impl Fn(i32, i32) -> i32) -> ByWeighting {
    array::from_fn(|weighting| join(one[weighting], other[weighting]))
}

#[inline(always)]
fn gain(costs: &[ByWeighting; 256], (from, to): Ends) -> ByWeighting {
    zip(&costs[from.index()], &costs[to.index()], |before, after| before - after)
}

#[inline(always)]
fn moves_not_backwards(position: &Position, seat: Point) -> Vec<Ends> {
    position.reach(seat).ends().filter(|&(from, to)| seat.gain(from, to) >= 0).collect()
}

/// Each of the seat's moves, with the worth of the best plan that it begins.
fn valued_moves(position: &Position, seat: Point) -> Vec<(Ends, ByPolicy<i32>)> {
    let costs = &COSTS[seat];
    let valued = |first @ (from, to): Ends| {
        let after = position.after(seat, from, to);
        let (two, three) = vectorised(
            #[inline(always)]
            || outlook(&after, seat, costs),
        );
        let (now, behind) = (gain(costs, first), seat.steps_left(from) as i32);
        let worth = |policy: usize| {
            let weighting = policy % WEIGHTINGS;
            let later = match (policy / WEIGHTINGS).checked_sub(1).map(|it| (it / 2, it % 2)) {
                None => 0,
                Some((0, discount)) => two[weighting] * DISCOUNTS[discount],
                Some((_, discount)) => three[discount][weighting] * DISCOUNTS[discount],
            };
            64 * now[weighting] + later + behind
        };
        (first, array::from_fn(worth))
    };
    moves_not_backwards(position, seat).into_iter().map(valued).collect()
}

/// The most that the seat can gain with its next move, and for each discount with its next two.
#[inline(always)]
fn outlook(
    position: &Position,
    seat: Point,
    costs: &[ByWeighting; 256],
) -> (ByWeighting, [ByWeighting; 2]) {
    let mut moves = moves_not_backwards(position, seat);
    moves.sort_by_key(|&ends| -gain(costs, ends)[MILD]);
    let (mut one, mut two) = ([0; WEIGHTINGS], [[0; WEIGHTINGS]; 2]);
    for &ends in &moves {
        one = zip(&one, &gain(costs, ends), i32::max);
    }
    for &ends in moves.iter().take(WIDTH) {
        let (after, mut next) = (position.after(seat, ends.0, ends.1), [0; WEIGHTINGS]);
        let reach = after.reach(seat);
        for from in after.pieces(seat) {
            reach.each_of(
                from,
                #[inline(always)]
                |to| next = zip(&next, &gain(costs, (from, to)), i32::max),
            );
        }
        for (best, discount) in two.iter_mut().zip(DISCOUNTS) {
            let both = zip(&gain(costs, ends), &next, |now, later| now + later * discount / 64);
            *best = zip(best, &both, i32::max);
        }
    }
    (one, two)
}
