//! How each of the others chooses, learnt from their moves so far in this game.
//!
//! A manner weighs a move's traits, and the player is taken to draw a move with odds of e to that
//! sum: a multinomial logit. The likeliest weights are found anew for each search.

use std::array;
use std::cell::RefCell;
use std::collections::HashMap;

use super::evaluator::{Candidate, Evaluator, key_of};
use super::guess::{Guess, likely_move, scramble};
use super::weights::{MOVE, Weights};
use crate::game::History;
use crate::rules::{ByPoint, Hole, Point, Position};

/// A manner is learnt from this many of a player's latest moves.
const MEMORY: usize = 8;
/// For how many rounds of a line the manners are used. The usual guess takes over after that.
const ROUNDS: i32 = 2;
/// The longest next moves that an `Outlook` follows with a second one.
const FOLLOWED: usize = 3;

const TRAITS: usize = 6;
/// In this order: the evaluation's worth, steps gained, how far behind they are gained, nearing
/// the middle line, and the two numbers of the `Outlook`.
type Traits = [f32; TRAITS];

/// The manner of somebody who has not moved yet, and the variance of people around it.
const USUAL: Traits = [1.0, 1.5, 0.3, 0.0, 0.5, 0.5];
const VARIANCE: Traits = [16.0, 8.0, 4.0, 2.0, 8.0, 8.0];
/// Of Newton's method, and of Gauss and Seidel's in each.
const STEPS: usize = 10;
const SWEEPS: usize = 30;

/// The most steps that a seat can gain with its next move, and with its next two.
type Outlook = [i32; 2];

/// A move that was made, among those that were open.
struct Choice {
    made: Traits,
    open: Vec<Traits>,
}

pub struct Manners {
    manners: ByPoint<Traits>,
    /// By a seat's pieces. The others stand as they did when it was first asked for.
    outlooks: RefCell<HashMap<u64, Outlook>>,
}

impl Manners {
    pub fn learn(history: &History, others: &[Point], weights: &Weights) -> Self {
        let mut turns = <ByPoint<Vec<_>>>::default();
        for (race, played) in history.replay_moves() {
            turns[played.seat()].push((*race.position(), (played.from(), played.to())));
        }
        let mut manners = [USUAL; 6];
        for &seat in others {
            let choice =
                |&(position, ends)| choice(&Evaluator::new(position, weights, &[seat]), seat, ends);
            let latest = turns[seat].iter().rev().take(MEMORY);
            manners[seat] = likeliest(&latest.filter_map(choice).collect::<Vec<_>>());
        }
        Self { manners, outlooks: RefCell::default() }
    }
}

impl Guess for Manners {
    fn next_move(
        &self,
        evaluator: &Evaluator<'_>,
        seat: Point,
        round: i32,
        seed: u64,
    ) -> Option<Candidate> {
        if round >= ROUNDS {
            return likely_move(evaluator, seat, seed);
        }
        let (position, salt) = (evaluator.position(), scramble(seed));
        let pieces = position.pieces(seat).into_iter().fold(0, |key, it| key ^ key_of(seat, it));
        evaluator.best_by(seat, None, |it| {
            if it.finishes() || seat.gain(it.from, it.to) < 0 {
                return it.worth - 100 * MOVE;
            }
            let moved = key_of(seat, it.from) ^ key_of(seat, it.to);
            let mut outlooks = self.outlooks.borrow_mut();
            let outlook =
                outlooks.entry(pieces ^ moved).or_insert_with(|| outlook(position, seat, it));
            let appeal = dot(&self.manners[seat], &traits(seat, it, *outlook));
            (MOVE as f32 * (appeal + gumbel(salt ^ moved))) as i32
        })
    }
}

/// Noise that makes the greatest of some appeals a draw with the logit's odds.
fn gumbel(seed: u64) -> f32 {
    let uniform = ((scramble(seed) >> 40) as f32 + 0.5) / (1 << 24) as f32;
    -(-uniform.min(0.9999).ln()).ln()
}

fn dot(one: &Traits, other: &Traits) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn traits(seat: Point, it: &Candidate, outlook: Outlook) -> Traits {
    let aside = |hole: Hole| {
        let (x, y) = hole.seen_from(seat);
        f32::from((2 * x - y).abs())
    };
    let gain = seat.gain(it.from, it.to) as f32;
    let behind = (seat.steps_left(it.from) + seat.steps_left(it.to)) as f32 / 16.0 - 1.0;
    let (worth, middle) = (it.worth as f32 / MOVE as f32, aside(it.from) - aside(it.to));
    [worth, gain, gain * behind, middle, outlook[0] as f32, outlook[1] as f32]
}

fn outlook(position: &Position, seat: Point, it: &Candidate) -> Outlook {
    let (position, gain) = (position.after(seat, it.from, it.to), |(from, to)| seat.gain(from, to));
    let mut next: Vec<_> = position.reach(seat).ends().collect();
    next.sort_unstable_by_key(|&ends| (-gain(ends), ends.0.index(), ends.1.index()));
    let both = |&(from, to): &_| {
        let after = position.after(seat, from, to);
        gain((from, to)) + after.reach(seat).ends().map(gain).max().unwrap_or(0)
    };
    let two = next.iter().take(FOLLOWED).map(both).max();
    [next.first().map_or(0, |&ends| gain(ends)), two.unwrap_or(0)]
}

/// `None` for a move backwards, which says little of a manner.
fn choice(evaluator: &Evaluator<'_>, seat: Point, made: (Hole, Hole)) -> Option<Choice> {
    let mut candidates = evaluator.candidates(seat, None);
    candidates.retain(|it| seat.gain(it.from, it.to) >= 0 && !it.finishes());
    let index = candidates.iter().position(|it| it.ends() == made)?;
    let traits = |it| traits(seat, it, outlook(evaluator.position(), seat, it));
    let open: Vec<_> = candidates.iter().map(traits).collect();
    Some(Choice { made: open[index], open })
}

/// By Newton's method, with short steps.
fn likeliest(choices: &[Choice]) -> Traits {
    let mut manner = USUAL;
    for _ in 0..STEPS {
        let mut curvature = [[0.0; TRAITS]; TRAITS];
        let mut slope: Traits = array::from_fn(|index| {
            curvature[index][index] = 1.0 / VARIANCE[index];
            (USUAL[index] - manner[index]) * curvature[index][index]
        });
        for Choice { made, open } in choices {
            let odds = |it| (dot(&manner, it) - dot(&manner, made)).min(30.0).exp();
            let all: f32 = open.iter().map(odds).sum();
            let mut mean = [0.0; TRAITS];
            open.iter().for_each(|it| add(&mut mean, odds(it) / all, it));
            add(&mut slope, 1.0, &array::from_fn(|index| made[index] - mean[index]));
            for it in open {
                let (share, off) =
                    (odds(it) / all, array::from_fn(|index| it[index] - mean[index]));
                curvature.iter_mut().zip(off).for_each(|(row, by)| add(row, share * by, &off));
            }
        }
        let mut step = [0.0; TRAITS];
        for index in (0..SWEEPS).flat_map(|_| 0..TRAITS) {
            step[index] += (slope[index] - dot(&curvature[index], &step)) / curvature[index][index];
        }
        add(&mut manner, 1.0 / dot(&step, &step).sqrt().max(1.0), &step);
    }
    manner
}

fn add(sum: &mut Traits, times: f32, traits: &Traits) {
    sum.iter_mut().zip(traits).for_each(|(sum, it)| *sum += times * it);
}
