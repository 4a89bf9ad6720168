//! Fits the evaluation's weights by self-play, and writes them to `assets/weights`.
//!
//! `cargo run --release --example fit` repeats the fit; `-- duel-10` only that part. Each seat's estimate of its moves
//! left is drawn towards what the rest of the game showed: TD(λ) on a linear model.

#[path = "../tests/arena/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the arena uses the rest")]
mod arena;

use fastrand::Rng;
use indicatif::ProgressBar;
use kinaschack::internals::engine::evaluator::{Candidate, Evaluator};
use kinaschack::internals::engine::features::{FEATURES, Id, lag};
use kinaschack::internals::engine::fingerprint;
use kinaschack::internals::engine::playouts::long_move;
use kinaschack::internals::engine::shortlist::Shortlist;
use kinaschack::internals::engine::weights::{Company, MOVE, Weights, values};
use kinaschack::internals::rules::{Board, Holes, Pieces, Point, Position, Race};

struct Fit {
    company: Company,
    pieces: Pieces,
    games: u64,
    /// The most rounds of careless opening. Without it the weights learn one line of play by heart,
    /// and guide a search badly.
    opening: u32,
    /// Too high, and play falls apart before the weights have settled.
    first_rate: f32,
    /// Whether it starts from the weights for racing alone, rather than from the untuned ones.
    builds_on_alone: bool,
}

#[rustfmt::skip]
const FITS: [Fit; 6] = {
    use {Company::*, Pieces::*};
    [
        Fit { company: Alone, pieces: Ten, games: 150_000, opening: 30, first_rate: 0.03, builds_on_alone: false },
        Fit { company: Alone, pieces: Fifteen, games: 150_000, opening: 30, first_rate: 0.0075, builds_on_alone: false },
        Fit { company: Duel, pieces: Ten, games: 100_000, opening: 20, first_rate: 0.03, builds_on_alone: false },
        Fit { company: Duel, pieces: Fifteen, games: 50_000, opening: 20, first_rate: 0.0075, builds_on_alone: true },
        Fit { company: Crowd, pieces: Ten, games: 120_000, opening: 12, first_rate: 0.0075, builds_on_alone: true },
        Fit { company: Crowd, pieces: Fifteen, games: 120_000, opening: 12, first_rate: 0.0075, builds_on_alone: true },
    ]
};
const LAMBDA: f32 = 0.9;

const LAST_RATE: f32 = 0.0005;
/// How loosely a seat picks among its best moves, in moves.
const HEAT: f32 = 0.25;
/// How often it makes any move at all.
const CURIOSITY: f32 = 0.03;
/// The share of the games in which play passes from the first weights to the new ones, which at
/// first cannot finish a game.
const WARM_UP: f32 = 0.2;
/// How often a seat in a crowd just takes long moves, as people do, and leaves stragglers behind.
const CARELESS: f32 = 0.7;
/// Games with the same weights.
const BATCH: u64 = 50;
const MOST_ROUNDS: usize = 90;
const MOST_IDLE: i32 = 3;

/// One seat's position, after its move or before its next.
struct Sample {
    features: Vec<Id>,
    /// Whether the seat has just moved.
    moved: bool,
    /// After a move out of curiosity: the estimate that its real choice would have led to.
    instead: Option<f32>,
}

#[derive(Default)]
struct Racer {
    samples: Vec<Sample>,
    finished: bool,
    /// Grows with each move that gains no ground.
    idle: i32,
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

fn start(pieces: Pieces, company: Company, opening: u32, rng: &mut Rng) -> (Position, Vec<Point>) {
    let players = match (company, pieces) {
        (Company::Crowd, Pieces::Ten) => rng.usize(3..9).min(6),
        (Company::Crowd, Pieces::Fifteen) => 3,
        _ => 2,
    };
    let mut setup = arena::setup(players, pieces);
    if rng.u8(..8) == 0 {
        setup.variant.board = Board::Notched;
    }
    if company == Company::Duel && rng.u8(..5) == 0 {
        setup.seats[1] = Point::NW;
    }
    let mut position = *Race::new(&setup).unwrap().position();
    if company == Company::Alone {
        position.remove(setup.seats.remove(1));
    }
    for &seat in (0..rng.u32(..=opening)).flat_map(|_| &setup.seats) {
        let appeal = |&(from, to): &_| 8 * seat.gain(from, to) + rng.i32(0..24);
        let (from, to) = position.reach(seat).ends().max_by_key(appeal).unwrap();
        position.shift(seat, from, to);
    }
    (position, setup.seats)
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
        if !candidate.finishes() && rng.f32() < CURIOSITY {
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

    /// A duellist also looks at the answer. A seat that has idled must gain ground, or it would
    /// shuffle in the dips of young weights.
    fn choose(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        seat: Point,
        rival: Option<Point>,
        rng: &mut Rng,
    ) -> Option<Candidate> {
        let gain = |candidate: &Candidate| seat.gain(candidate.from, candidate.to);
        let mut gumbel = || -(-rng.f32().max(1e-6).ln()).ln();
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
                + (HEAT * MOVE as f32 * gumbel()) as i32
        };
        let mut candidate = *list.candidates().iter().max_by_key(appeal)?;
        if gain(&candidate) <= 0 && self.idle - gain(&candidate) >= MOST_IDLE {
            candidate = evaluator
                .candidates(seat, None)
                .into_iter()
                .find(|it| gain(it) > 0)
                .unwrap_or(candidate);
        }
        self.idle = (self.idle + 1 - 2 * gain(&candidate)).clamp(0, 2 * MOST_IDLE);
        Some(candidate)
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

fn path(company: Company, pieces: Pieces) -> String {
    format!("assets/weights/{company:?}-{}.bin", pieces.count()).to_lowercase()
}

fn first_weights(&Fit { pieces, builds_on_alone, .. }: &Fit) -> Vec<f32> {
    if !builds_on_alone {
        return arena::untuned_weights(pieces);
    }
    let alone = std::fs::read(path(Company::Alone, pieces)).unwrap();
    assert!(fingerprint::fits(&alone), "the features have changed: fit `alone` first");
    values(&alone).into_iter().map(|weight| f32::from(weight) / MOVE as f32).collect()
}

fn run(fit: &Fit) -> Vec<u8> {
    let &Fit { company, pieces, games, opening, first_rate, .. } = fit;
    let (first, mut rng) = (first_weights(fit), Rng::with_seed(1));
    let (mut weights, bar) = (first.clone(), ProgressBar::new(games));
    for played in (0..games).step_by(BATCH as usize) {
        let done = played as f32 / games as f32;
        let rate = first_rate * (LAST_RATE / first_rate).powf(done * done) / pieces.count() as f32;
        let trust = (done / WARM_UP).min(1.0);
        let blend = |id: usize| rounded(trust * weights[id] + (1.0 - trust) * first[id]);
        let playing = Weights::new(|id| blend(id.into()));
        for _ in 0..BATCH {
            let (position, seats) = start(pieces, company, opening, &mut rng);
            let (mut evaluator, mut racers) =
                (Evaluator::new(position, &playing, &seats), <[Racer; 6]>::default());
            let careless = Point::ALL.map(|_| company == Company::Crowd && rng.f32() < CARELESS);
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
    fingerprint::stamped(weights.into_iter().map(rounded))
}

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    for fit in &FITS {
        let path = path(fit.company, fit.pieces);
        if asked.is_empty() || asked.iter().any(|part| path.contains(part)) {
            std::fs::write(&path, run(fit)).unwrap();
            println!("wrote {path}");
        }
    }
}
