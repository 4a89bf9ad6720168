//! Self-played games, turned into what the network should have said: TD(λ) targets, less what the
//! sum of weights says already.

use fastrand::Rng;
use kinaschack_core::engine::evaluator::{Candidate, Evaluator};
use kinaschack_core::engine::guess::likely_move;
use kinaschack_core::engine::move_filters::drop_blocking;
use kinaschack_core::engine::network::{self, Wait};
use kinaschack_core::engine::weights::{MOVE, Weights};
use kinaschack_core::rules::{Point, Position};

use crate::Fit;
use crate::long_move::long_move;
use crate::self_play::{Idling, MOST_ROUNDS, gumbel, start};

const LAMBDA: f32 = 0.7;
/// How many moves a duellist compares by the answers to them.
const COMPARED: usize = 6;
/// How loosely a seat picks among its best moves, in moves.
const HEAT: f32 = 0.1;
/// How often it tries one of its `STRAYS` best instead. A search visits many such positions.
const EXPLORATION: f32 = 0.12;
const STRAYS: usize = 14;
const OPENING_ROUNDS: u32 = 6;

/// The rows that one seat sees: at most six times ten pieces.
#[derive(Clone, Copy)]
pub struct View {
    inputs: [u16; 60],
    count: u8,
    pub wait: Wait,
}

impl View {
    fn new(position: &Position, seat: Point, seats: &[Point], wait: Wait) -> Self {
        let mut view = Self { inputs: [0; 60], count: 0, wait };
        network::inputs(position, seat, seats).for_each(|input| {
            view.inputs[usize::from(view.count)] = input as u16;
            view.count += 1;
        });
        view
    }

    pub fn inputs(&self) -> &[u16] {
        &self.inputs[..self.count.into()]
    }
}

/// The output for `view`, less that for `less`, should be `target` moves.
#[derive(Clone, Copy)]
pub struct Sample {
    pub view: View,
    pub less: Option<View>,
    pub target: f32,
}

fn moves(worth: i32) -> f32 {
    worth as f32 / MOVE as f32
}

/// The samples of one game.
pub fn play(fit: &Fit, weights: &Weights, rng: &mut Rng) -> Vec<Sample> {
    let (position, seats) = start(fit, OPENING_ROUNDS, true, rng);
    let evaluator = &mut Evaluator::new(position, weights, &seats);
    match *seats {
        [one, other] => duel(evaluator, (one, other), rng),
        _ => crowd(evaluator, &seats, rng),
    }
}

/// How many moves `me` is ahead after `candidate`, by the evaluation of the answer.
fn lead_after(evaluator: &mut Evaluator<'_>, (me, rival): (Point, Point), it: Candidate) -> f32 {
    evaluator.shift(me, it.from, it.to);
    let lead = match evaluator.best_candidate(rival, Some(me)) {
        _ if it.finishes() => evaluator.cost(rival).max(MOVE) - MOVE / 2,
        Some(answer) if answer.finishes() => MOVE / 2 - evaluator.cost(me).max(MOVE),
        answer => -evaluator.lead(rival, me) - answer.map_or(0, |it| it.worth),
    };
    evaluator.shift(me, it.to, it.from);
    moves(lead)
}

fn duel(evaluator: &mut Evaluator<'_>, mut seats: (Point, Point), rng: &mut Rng) -> Vec<Sample> {
    let mut idling = [Idling::default(); 6];
    // With each sample: the lead after the best move, and after the one that was made.
    let mut turns = Vec::new();
    for _ in 0..2 * MOST_ROUNDS {
        let (me, rival) = seats;
        let mut candidates = evaluator.candidates(me, Some(rival));
        let Some(&first) = candidates.first().filter(|it| !it.finishes()) else { break };
        drop_blocking(evaluator.position(), me, &mut candidates);
        candidates.truncate(STRAYS);
        let compared = candidates.iter().take(COMPARED);
        let leads: Vec<_> = compared.map(|&it| (lead_after(evaluator, seats, it), it)).collect();
        let best = leads.iter().map(|&(lead, _)| lead).fold(f32::MIN, f32::max);
        let appeal = |(lead, _): &&(f32, _)| (1000.0 * (lead + HEAT * gumbel(rng))) as i32;
        let liked = leads.iter().max_by_key(appeal).unwrap().1;
        let wish = if rng.f32() < EXPLORATION { *rng.choice(&candidates).unwrap() } else { liked };
        let chosen = idling[me.index()].check(evaluator, me, wish);
        let known = leads.iter().find(|(_, it)| it.ends() == chosen.ends());
        let made = known.map_or_else(|| lead_after(evaluator, seats, chosen), |&(lead, _)| lead);

        let view = |seat, wait| View::new(evaluator.position(), seat, &[me, rival], wait);
        let (view, less) = (view(rival, Wait::JustMoved), Some(view(me, Wait::AboutToMove)));
        let by_the_sum = evaluator.cost(rival) - evaluator.cost(me) + first.worth - MOVE / 2;
        turns.push((Sample { view, less, target: -moves(by_the_sum) }, best.max(made), made));
        evaluator.shift(me, chosen.from, chosen.to);
        seats = (rival, me);
    }
    let mut next_lead: Option<f32> = None;
    let taught = turns.into_iter().rev().map(|(sample, best, made)| {
        let lead = best + next_lead.map_or(0.0, |next| LAMBDA * (-next - made));
        next_lead = Some(lead);
        Sample { target: sample.target + lead, ..sample }
    });
    taught.collect()
}

/// One seat's position before or after a move of its own.
struct Stage {
    view: View,
    by_the_sum: f32,
    estimate: f32,
    /// After a move out of exploration: the estimate that its real choice would have led to.
    instead: Option<f32>,
}

impl Stage {
    fn new(evaluator: &Evaluator<'_>, seat: Point, seats: &[Point], wait: Wait) -> Self {
        let (view, cost) =
            (View::new(evaluator.position(), seat, seats, wait), evaluator.cost(seat));
        let estimate = moves(cost + evaluator.correction(seat, wait)).max(1.0);
        Self { view, by_the_sum: moves(cost), estimate, instead: None }
    }
}

/// Two seats in five learn. The others are hasty, or just take long moves.
fn crowd(evaluator: &mut Evaluator<'_>, seats: &[Point], rng: &mut Rng) -> Vec<Sample> {
    let kinds = Point::ALL.map(|_| rng.u8(..5));
    let (mut stages, mut idling) = (<[Vec<Stage>; 6]>::default(), [Idling::default(); 6]);
    let learners: Vec<Point> = seats.iter().copied().filter(|it| kinds[it.index()] >= 3).collect();
    for &seat in (0..MOST_ROUNDS).flat_map(|_| seats) {
        let (position, seed) = (evaluator.position(), rng.u32(..).into());
        if learners.iter().all(|&it| position.has_finished(it)) {
            break;
        }
        let ends = match kinds[seat.index()] {
            _ if position.has_finished(seat) => None,
            0 => long_move(position, seat, seed),
            1 | 2 => likely_move(evaluator, seat, seed).map(|it| it.ends()),
            _ => {
                let (stages, idling) = (&mut stages[seat.index()], &mut idling[seat.index()]);
                learner_move(evaluator, seat, seats, (stages, idling), rng);
                None
            }
        };
        if let Some((from, to)) = ends {
            evaluator.shift(seat, from, to);
        }
    }
    let mut samples = Vec::new();
    for seat in learners.into_iter().filter(|&it| evaluator.position().has_finished(it)) {
        let mut left = 1.0;
        for Stage { view, by_the_sum, estimate, instead } in stages[seat.index()].drain(..).rev() {
            samples.push(Sample { view, less: None, target: left - by_the_sum });
            let (has_moved, blend) = (view.wait == Wait::JustMoved, LAMBDA.sqrt());
            left = instead.unwrap_or(estimate)
                + blend * (left - estimate)
                + f32::from(u8::from(has_moved));
        }
    }
    samples
}

fn learner_move(
    evaluator: &mut Evaluator<'_>,
    seat: Point,
    seats: &[Point],
    (stages, idling): (&mut Vec<Stage>, &mut Idling),
    rng: &mut Rng,
) {
    let mut candidates = evaluator.candidates(seat, None);
    drop_blocking(evaluator.position(), seat, &mut candidates);
    candidates.truncate(STRAYS);
    let Some(&first) = candidates.first() else { return };
    stages.push(Stage::new(evaluator, seat, seats, Wait::AboutToMove));
    if first.finishes() {
        return evaluator.shift(seat, first.from, first.to);
    }
    let mut left_after = |it: &Candidate| {
        evaluator.shift(seat, it.from, it.to);
        let left = evaluator.cost(seat) + evaluator.correction(seat, Wait::JustMoved);
        evaluator.shift(seat, it.to, it.from);
        left
    };
    let lefts = candidates.iter().take(COMPARED).map(|it| (left_after(it), *it));
    let (least, best) = lefts.min_by_key(|&(left, _)| left).unwrap();
    let wish = if rng.f32() < EXPLORATION { *rng.choice(&candidates).unwrap() } else { best };
    let chosen = idling.check(evaluator, seat, wish);
    evaluator.shift(seat, chosen.from, chosen.to);
    let instead = (chosen == wish).then(|| moves(least).max(1.0));
    stages.push(Stage { instead, ..Stage::new(evaluator, seat, seats, Wait::JustMoved) });
}
