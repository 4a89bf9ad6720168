//! How each of the others chooses, learnt from their moves so far in this game.
//!
//! A manner is a way to plan one's own next moves: how many, how patiently, and by what taste. The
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

/// A manner is learnt from this many of a player's latest moves.
const MEMORY: usize = 8;
/// Each of those that a manner would have made multiplies its odds by this.
const HIT: f32 = 8.0;
/// The odds that no manner fits: at first, and their factor for each move. A manner that makes
/// nearly half of a player's moves just keeps up.
const NO_MANNER: (f32, f32) = (0.3 * MANNERS as f32, 2.55);
/// How many times a manner is drawn for each player. The playouts take the draws in turn, and then
/// the usual guess once, in case all are wrong.
const DRAWS: usize = 2;
/// How many second moves a plan follows with a third.
const WIDTH: usize = 8;

const STEP: i32 = 1024;
/// What a taste adds for the square of a piece's distance, and for each half hole off the middle line.
const REAR: [i32; 4] = [0, 18, 40, 75];
const MIDDLE: [i32; 3] = [0, 80, 200];
const TASTES: usize = REAR.len() * MIDDLE.len();
/// A taste with a little of both.
const MILD: usize = REAR.len() + 1;
/// In 64ths: what a gain counts for each move that it is put off.
const PATIENCE: [i32; 2] = [52, 62];
/// Each taste goes with a plan of one move, and with one of two or three for each patience.
const MANNERS: usize = (1 + 2 * PATIENCE.len()) * TASTES;

type ByTaste = [i32; TASTES];
type ByManner<T> = [T; MANNERS];
type Ends = (Hole, Hole);
type Choices = ByManner<Option<Ends>>;

/// By seat and hole: what a piece there has left.
static COSTS: LazyLock<ByPoint<[ByTaste; 256]>> = LazyLock::new(|| {
    Point::ALL.map(|seat| {
        let mut costs = [[0; TASTES]; 256];
        for hole in Board::Notched.holes() {
            let (steps, (x, y)) = (seat.steps_left(hole) as i32, hole.seen_from(seat));
            costs[hole.index()] = array::from_fn(|taste| {
                let (rear, middle) = (REAR[taste % REAR.len()], MIDDLE[taste / REAR.len()]);
                STEP * steps + rear * steps * steps + middle * i32::from((2 * x - y).abs())
            });
        }
        costs
    })
});

pub struct Manners {
    /// `None` for a player whom no manner fits.
    draws: [ByPoint<Option<usize>>; DRAWS],
    /// By a position's key and the seat on turn.
    choices: RefCell<HashMap<(u64, Point), Choices>>,
}

impl Manners {
    pub fn learn(history: &History, others: &[Point]) -> Self {
        let mut turns = <ByPoint<Vec<_>>>::default();
        for (race, played) in history.replay_moves() {
            turns[played.seat()].push((*race.position(), (played.from(), played.to())));
        }
        let (mut draws, mut rng) =
            ([[None; 6]; DRAWS], Rng::with_seed(history.entries().len() as u64));
        for &seat in others {
            let (mut odds, mut no_manner) = ([1.0; MANNERS], NO_MANNER.0);
            for (position, made) in turns[seat].iter().rev().take(MEMORY) {
                let moves = valued_moves(position, seat);
                let Some((_, own)) = moves.iter().find(|it| it.0 == *made) else { continue };
                let is_hit = |&manner: &usize| moves.iter().all(|it| it.1[manner] <= own[manner]);
                (0..MANNERS).filter(is_hit).for_each(|manner| odds[manner] *= HIT);
                no_manner *= NO_MANNER.1;
            }
            for draw in &mut draws {
                let mut left = rng.f32() * (odds.iter().sum::<f32>() + no_manner);
                draw[seat] = odds.iter().position(|odds| {
                    left -= odds;
                    left < 0.0
                });
            }
        }
        Self { draws, choices: RefCell::default() }
    }
}

impl Guess for Manners {
    /// Only the first round is worth the work. The usual guess takes over after it.
    fn next_move(
        &self,
        evaluator: &Evaluator<'_>,
        seat: Point,
        round: i32,
        seed: u64,
    ) -> Option<Candidate> {
        let draw = self.draws.get((seed >> 8) as usize % (DRAWS + 1)).filter(|_| round == 0);
        let Some(manner) = draw.and_then(|draw| draw[seat]) else {
            return likely_move(evaluator, seat, seed);
        };
        let mut choices = self.choices.borrow_mut();
        let ends = choices.entry((evaluator.key(), seat)).or_insert_with(|| {
            let moves = valued_moves(evaluator.position(), seat);
            array::from_fn(|manner| {
                // Manners break a tie in different ways.
                let lot =
                    |(from, to)| (key_of(seat, from) ^ key_of(seat, to)).rotate_left(manner as u32);
                moves.iter().max_by_key(|it| (it.1[manner], lot(it.0))).map(|it| it.0)
            })
        })[manner];
        evaluator.best_by(seat, None, |it| {
            2 * i32::from(it.finishes()) + i32::from(Some(it.ends()) == ends)
        })
    }
}

#[inline(always)]
fn zip(one: &ByTaste, other: &ByTaste, join: impl Fn(i32, i32) -> i32) -> ByTaste {
    array::from_fn(|taste| join(one[taste], other[taste]))
}

#[inline(always)]
fn gain(costs: &[ByTaste; 256], (from, to): Ends) -> ByTaste {
    zip(&costs[from.index()], &costs[to.index()], |before, after| before - after)
}

#[inline(always)]
fn moves_not_backwards(position: &Position, seat: Point) -> Vec<Ends> {
    position.reach(seat).ends().filter(|&(from, to)| seat.gain(from, to) >= 0).collect()
}

/// Each of the seat's moves, with the worth of the best plan that it begins.
fn valued_moves(position: &Position, seat: Point) -> Vec<(Ends, ByManner<i32>)> {
    let costs = &COSTS[seat];
    let valued = |first @ (from, to): Ends| {
        let after = position.after(seat, from, to);
        let (two, three) = vectorised(
            #[inline(always)]
            || outlook(&after, seat, costs),
        );
        let (now, behind) = (gain(costs, first), seat.steps_left(from) as i32);
        let worth = |manner: usize| {
            let taste = manner % TASTES;
            let later = match (manner / TASTES).checked_sub(1).map(|it| (it / 2, it % 2)) {
                None => 0,
                Some((0, patience)) => two[taste] * PATIENCE[patience],
                Some((_, patience)) => three[patience][taste] * PATIENCE[patience],
            };
            64 * now[taste] + later + behind
        };
        (first, array::from_fn(worth))
    };
    moves_not_backwards(position, seat).into_iter().map(valued).collect()
}

/// The most that the seat can gain with its next move, and for each patience with its next two.
#[inline(always)]
fn outlook(position: &Position, seat: Point, costs: &[ByTaste; 256]) -> (ByTaste, [ByTaste; 2]) {
    let mut moves = moves_not_backwards(position, seat);
    moves.sort_by_key(|&ends| -gain(costs, ends)[MILD]);
    let (mut one, mut two) = ([0; TASTES], [[0; TASTES]; 2]);
    for &ends in &moves {
        one = zip(&one, &gain(costs, ends), i32::max);
    }
    for &ends in moves.iter().take(WIDTH) {
        let (after, mut next) = (position.after(seat, ends.0, ends.1), [0; TASTES]);
        let reach = after.reach(seat);
        for from in after.pieces(seat) {
            reach.each_of(
                from,
                #[inline(always)]
                |to| next = zip(&next, &gain(costs, (from, to)), i32::max),
            );
        }
        for (best, patience) in two.iter_mut().zip(PATIENCE) {
            let both = zip(&gain(costs, ends), &next, |now, later| now + later * patience / 64);
            *best = zip(best, &both, i32::max);
        }
    }
    (one, two)
}
