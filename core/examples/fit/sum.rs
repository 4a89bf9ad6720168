//! Fits the sum of weights. Each seat's estimate of its moves left is drawn towards what the rest of
//! the game showed: TD(λ) on a linear model.

use fastrand::Rng;
use indicatif::ProgressBar;
use kinaschack_core::engine::evaluator::{Candidate, Evaluator};
use kinaschack_core::engine::features::{FEATURES, Id, lag};
use kinaschack_core::engine::shortlist::Shortlist;
use kinaschack_core::engine::weights::{MOVE, TableKind, Weights};
use kinaschack_core::rules::{Holes, Point, Position};

use crate::Fit;
use crate::long_move::long_move;
use crate::self_play::{CARELESS, Idling, MOST_ROUNDS, gumbel, start};

const LAMBDA: f32 = 0.9;
const LAST_RATE: f32 = 0.0005;
/// How loosely a seat picks among its best moves, in moves.
const HEAT: f32 = 0.25;
/// How often it makes any move at all.
const EXPLORATION: f32 = 0.03;
/// The share of the games in which play passes from the first weights to the new ones, which at
/// first cannot finish a game.
const WARM_UP: f32 = 0.2;
/// Games with the same weights.
const BATCH: u64 = 50;

/// One seat's position, after its move or before its next.
struct Sample {
    features: Vec<Id>,
    /// Whether the seat has just moved.
    moved: bool,
    /// After a move out of exploration: the estimate that its real choice would have led to.
    instead: Option<f32>,
}

#[derive(Default)]
struct Racer {
    samples: Vec<Sample>,
    finished: bool,
    idling: Idling,
}

fn features(position: &Position, seat: Point, seats: &[Point]) -> Vec<Id> {
    let (all, own) = (&*FEATURES, position.pieces(seat));
    let cells: Vec<usize> = own.into_iter().map(|hole| all.cell(seat, hole)).collect();
    let hindmost = own.into_iter().map(|hole| lag(seat, hole, position.variant().pieces)).max();
    let mut ids = Vec::with_capacity(256);
    ids.push(all.hindmost[usize::from(hindmost.unwrap())]);
    for (index, &cell) in cells.iter().enumerate() {
        ids.push(all.piece[cell]);
        ids.extend(cells[..index].iter().map(|&other| all.pair[cell][other]));
    }
    // A duellist who knew what it does to a rival to stay in its goal would never leave home.
    let unseen = if seats.len() == 2 { position.goal(seat) } else { Holes::NONE };
    for hole in position.occupied() - own - unseen {
        let row = &all.meeting[all.cell(seat, hole)];
        ids.extend(cells.iter().map(|&cell| row[cell]).filter(|&id| id != 0));
    }
    ids
}

impl Racer {
    fn play(&mut self, evaluator: &mut Evaluator<'_>, seat: Point, seats: &[Point], rng: &mut Rng) {
        if self.finished {
            return;
        }
        let rival = seats.iter().copied().find(|&other| other != seat && seats.len() == 2);
        let Some(mut candidate) = self.choose(evaluator, seat, rival, rng) else { return };
        if seats.len() > 1 {
            self.samples.push(Sample {
                features: features(evaluator.position(), seat, seats),
                moved: false,
                instead: None,
            });
        }
        let mut instead = None;
        if !candidate.finishes() && rng.f32() < EXPLORATION {
            evaluator.shift(seat, candidate.from, candidate.to);
            instead = Some(evaluator.cost(seat) as f32 / MOVE as f32);
            evaluator.shift(seat, candidate.to, candidate.from);
            candidate = rng.choice(evaluator.candidates(seat, None)).unwrap();
        }
        evaluator.shift(seat, candidate.from, candidate.to);
        self.finished = candidate.finishes();
        if !self.finished {
            self.samples.push(Sample {
                features: features(evaluator.position(), seat, seats),
                moved: true,
                instead,
            });
        }
    }

    /// A duellist also looks at the answer.
    fn choose(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        seat: Point,
        rival: Option<Point>,
        rng: &mut Rng,
    ) -> Option<Candidate> {
        let mut list = Shortlist::new(evaluator, seat, rival, 8);
        let mut answer = |candidate: &Candidate| {
            let rival = rival?;
            evaluator.shift(seat, candidate.from, candidate.to);
            let answer = evaluator.best_candidate(rival, Some(seat)).filter(|it| !it.finishes());
            evaluator.shift(seat, candidate.to, candidate.from);
            answer.map(|it| it.worth)
        };
        let appeal = |candidate: &&Candidate| {
            candidate.worth - answer(candidate).unwrap_or(0)
                + (HEAT * MOVE as f32 * gumbel(rng)) as i32
        };
        let candidate = *list.candidates().iter().max_by_key(appeal)?;
        Some(self.idling.check(evaluator, seat, candidate))
    }

    /// Goes through a finished game from its end.
    fn teach(&self, weights: &mut [f32], rate: f32, pieces: u32) {
        let mut target = 1.0;
        for sample in self.samples.iter().rev() {
            let estimate: f32 = sample.features.iter().map(|&id| weights[usize::from(id)]).sum();
            // Other players' pieces add features, and each of them moves the estimate.
            let share = (1 + pieces * (pieces + 1) / 2) as f32 / sample.features.len() as f32;
            let change = rate * (target - estimate).clamp(-3.0, 3.0) * share;
            sample.features.iter().for_each(|&id| weights[usize::from(id)] += change);
            let onward =
                sample.instead.unwrap_or(LAMBDA * target + (1.0 - LAMBDA) * estimate.max(1.0));
            target = onward + f32::from(u8::from(sample.moved));
        }
    }
}

fn rounded(weight: f32) -> i16 {
    (weight * MOVE as f32).round() as i16
}

/// The weights by feature, starting from `first`.
pub fn fit(fit: &Fit, first: &[f32]) -> Vec<i16> {
    let &Fit { kind, pieces, games, first_rate, .. } = fit;
    let (mut weights, mut rng, bar) = (first.to_vec(), Rng::with_seed(1), ProgressBar::new(games));
    for played in (0..games).step_by(BATCH as usize) {
        let done = played as f32 / games as f32;
        let rate = first_rate * (LAST_RATE / first_rate).powf(done * done) / pieces.count() as f32;
        let trust = (done / WARM_UP).min(1.0);
        let blend = |id: usize| rounded(trust * weights[id] + (1.0 - trust) * first[id]);
        let playing = Weights::new(&(0..weights.len()).map(blend).collect::<Vec<_>>());
        for _ in 0..BATCH {
            let (position, seats) = start(fit, fit.opening, false, &mut rng);
            let (mut evaluator, mut racers) =
                (Evaluator::new(position, &playing, &seats), <[Racer; 6]>::default());
            let careless = Point::ALL.map(|_| kind == TableKind::Crowd && rng.f32() < CARELESS);
            for &seat in (0..MOST_ROUNDS).flat_map(|_| &seats) {
                if !careless[seat.index()] {
                    racers[seat.index()].play(&mut evaluator, seat, &seats, &mut rng);
                } else if let Some((from, to)) =
                    long_move(evaluator.position(), seat, rng.u32(..).into())
                {
                    evaluator.shift(seat, from, to);
                }
                if seats.iter().all(|it| careless[it.index()] || racers[it.index()].finished) {
                    break;
                }
            }
            racers
                .iter()
                .filter(|it| it.finished)
                .for_each(|it| it.teach(&mut weights, rate, pieces.count()));
        }
        bar.inc(BATCH);
    }
    weights.into_iter().map(rounded).collect()
}
