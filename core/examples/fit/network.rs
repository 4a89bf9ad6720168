//! Trains a network with Adam, on the latest games that it has played itself.

use fastrand::Rng;
use indicatif::ProgressBar;
use kinaschack_core::engine::features::CELLS;
use kinaschack_core::engine::network::{BIAS, ONE, ROWS, WIDTH};
use kinaschack_core::engine::simd::vectorised;
use kinaschack_core::engine::weights::Weights;

use crate::Fit;
use crate::samples::{self, Sample, View};

/// Samples played with the same network, and how many of the latest ones are kept.
const GENERATION: usize = 20_000;
const KEPT: usize = 500_000;
/// How often each is trained on, on average.
const REUSE: usize = 2;
const BATCH: usize = 500;
const FIRST_RATE: f32 = 0.0015;
const LAST_RATE: f32 = 0.00001;
/// Draws the weights towards zero, since what is left of noise in them misleads a search.
const DECAY: f32 = 0.05;
/// A larger error than this, in moves, pulls no harder.
const LARGEST_ERROR: f32 = 1.0;
/// Keep the engine's 16-bit sums and products from overflowing.
const LARGEST_INPUT: f32 = 2.0;
const LARGEST_OUTPUT: f32 = 127.0 / ONE as f32;

type Row = [f32; WIDTH];

struct Trainer {
    rows: Vec<Row>,
    gradient: Vec<Row>,
    /// Adam's running means of the gradient and of its square.
    mean: Vec<Row>,
    square: Vec<Row>,
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, it)| *sum += it);
}

impl Trainer {
    /// With no `first` weights its output is zero, so play begins as the sum of weights has it.
    fn new(first: &[i16], rng: &mut Rng) -> Self {
        let zeros = vec![[0.0; WIDTH]; ROWS];
        let mut rows = zeros.clone();
        rows[..BIAS].as_flattened_mut().fill_with(|| 0.1 * (rng.f32() - 0.5));
        rows[BIAS].fill(0.3);
        for (weight, first) in rows.as_flattened_mut().iter_mut().zip(first) {
            *weight = f32::from(*first) / ONE as f32;
        }
        Self { rows, gradient: zeros.clone(), mean: zeros.clone(), square: zeros }
    }

    /// The clipped hidden layer, and the output.
    #[inline(always)]
    fn forward(&self, view: &View) -> (Row, f32) {
        let mut hidden = self.rows[BIAS];
        for &input in view.inputs() {
            add(&mut hidden, &self.rows[usize::from(input)]);
        }
        let mut lanes = [0.0; 8];
        for (index, (unit, weight)) in
            hidden.iter_mut().zip(&self.rows[view.wait.row()]).enumerate()
        {
            *unit = unit.clamp(0.0, 1.0);
            lanes[index % 8] += *unit * *unit * weight;
        }
        (hidden, lanes.iter().sum())
    }

    #[inline(always)]
    fn backward(&mut self, view: &View, hidden: &Row, error: f32) {
        let (output, mut slopes) = (view.wait.row(), [0.0; WIDTH]);
        let weights = self.rows[output];
        for (index, (&unit, gradient)) in hidden.iter().zip(&mut self.gradient[output]).enumerate()
        {
            *gradient += error * unit * unit;
            slopes[index] = if unit < 1.0 { 2.0 * error * unit * weights[index] } else { 0.0 };
        }
        add(&mut self.gradient[BIAS], &slopes);
        for &input in view.inputs() {
            add(&mut self.gradient[usize::from(input)], &slopes);
        }
    }

    #[inline(always)]
    fn learn(&mut self, sample: &Sample) {
        let (hidden, output) = self.forward(&sample.view);
        let less = sample.less.as_ref().map(
            #[inline(always)]
            |view| (view, self.forward(view)),
        );
        let error = output - less.map_or(0.0, |(_, (_, output))| output) - sample.target;
        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        self.backward(&sample.view, &hidden, pull);
        if let Some((view, (hidden, _))) = &less {
            self.backward(view, hidden, -pull);
        }
    }

    /// A piece is a bridge or an obstacle whoever owns it, so what is learnt of one other
    /// player's is learnt of them all.
    #[inline(always)]
    fn share_gradient(&mut self) {
        for cell in 0..CELLS {
            let (rows, mut all) = ((1..6).map(|owner| owner * CELLS + cell), [0.0; WIDTH]);
            rows.clone().for_each(|row| add(&mut all, &self.gradient[row]));
            rows.for_each(|row| add(&mut self.gradient[row], &all));
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.share_gradient();
        let state = self.mean.iter_mut().zip(&mut self.square).zip(&mut self.gradient);
        for (index, (row, ((mean, square), gradient))) in
            self.rows.iter_mut().zip(state).enumerate()
        {
            let largest = if index > BIAS { LARGEST_OUTPUT } else { LARGEST_INPUT };
            let kept = if index < BIAS { 1.0 - rate * DECAY } else { 1.0 };
            for unit in 0..WIDTH {
                // The tiny term keeps the means of unused rows from becoming subnormal, and slow.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-12;
                mean[unit] += 0.1 * (slope - mean[unit]);
                square[unit] += 0.005 * (slope * slope - square[unit]);
                let change = rate * mean[unit] / (square[unit].sqrt() + 1e-2);
                row[unit] = (kept * row[unit] - change).max(-largest).min(largest);
            }
        }
    }

    fn rounded(&self) -> Vec<i16> {
        self.rows.as_flattened().iter().map(|weight| (weight * ONE as f32).round() as i16).collect()
    }
}

/// The network's weights, to go with those of `sum`.
pub fn fit(fit: &Fit, sum: &[i16], first: &[i16]) -> Vec<i16> {
    let (generations, mut rng) = (fit.samples / GENERATION, Rng::with_seed(1));
    let (mut trainer, mut kept) = (Trainer::new(first, &mut rng), Vec::<Sample>::new());
    let bar = ProgressBar::new(generations as u64);
    for generation in 0..generations {
        let weights = Weights::new(&[sum, &trainer.rounded()].concat());
        let games = std::iter::repeat_with(|| samples::play(fit, &weights, &mut rng));
        for (sample, slot) in games.flatten().take(GENERATION).zip(generation * GENERATION % KEPT..)
        {
            if slot < kept.len() { kept[slot] = sample } else { kept.push(sample) }
        }
        let to_go = 1.0 - generation as f32 / generations as f32;
        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * to_go;
        vectorised(
            #[inline(always)]
            || {
                for _ in 0..REUSE * GENERATION / BATCH {
                    let batch: Vec<Sample> =
                        (0..BATCH).map(|_| kept[rng.usize(..kept.len())]).collect();
                    for sample in &batch {
                        trainer.learn(sample);
                    }
                    trainer.step(rate);
                }
            },
        );
        bar.inc(1);
    }
    trainer.rounded()
}
