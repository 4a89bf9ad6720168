//! Three to six players: a tree search over one's own plans, by playouts of the next few rounds.
//!
//! The others are neither united against the searcher nor predictable, so each playout guesses their
//! moves anew. The tree holds only the searcher's moves. It learns by how much each turned out better
//! than the evaluation said, which carries over from one guess to the next.

use std::collections::HashMap;

use super::budget::Budget;
use super::evaluator::Candidate;
use super::guess::scramble;
use super::playout::Playout;
use super::shortlist::Shortlist;
use super::variety::NoisyMove;
use super::weights::MOVE;

pub const ROOT_WIDTH: usize = 14;
const WIDTH: usize = 6;
/// The budgets, in rounds, that afford a third own move in a playout, and a fourth.
const DEEPER_FROM: [u64; 2] = [200, 2_000];
/// Playouts are noisy, so it takes this many to count as much as the evaluation.
const TRUSTED_AFTER: f32 = 20.0;
/// How much a move gains by having seldom been tried: a first move, a later one, and the one to play.
const ROOT_EXPLORATION: f32 = 0.4 * MOVE as f32;
const EXPLORATION: f32 = 0.2 * MOVE as f32;
const CAUTION: f32 = -0.1 * MOVE as f32;
/// Keeps a search within 32 MB.
const MOST_LINES: usize = 400_000;

/// Some own moves, by their hash.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Line(u64);

impl Line {
    fn then(self, candidate: &Candidate) -> Self {
        Self(scramble(self.0 ^ (candidate.from.index() << 8 | candidate.to.index()) as u64))
    }

    fn then_any(self) -> Self {
        Self(!self.0)
    }
}

/// What the playouts that began with a line have shown.
#[derive(Clone, Copy, Default)]
struct Visits {
    tries: u32,
    /// The mean of their outcomes, less the estimate after the line's last move.
    surprise: f32,
}

struct Crowd<'a> {
    budget: &'a mut Budget,
    visits: HashMap<Line, Visits>,
    /// Own moves in a playout.
    horizon: i32,
}

/// The best of `choices`, which come best first. `salt` decides which guesses are made.
pub fn search(
    start: &Playout<'_, '_>,
    choices: &[NoisyMove],
    salt: u32,
    budget: &mut Budget,
) -> Option<Candidate> {
    let (mut crowd, root) = (Crowd::new(start, budget), Line::default());
    let choices = || choices.iter().take(ROOT_WIDTH).copied();
    loop {
        let (candidate, _) = crowd.pick(start, root, choices(), ROOT_EXPLORATION)?;
        // Every first move meets the same seeds, in the same order.
        let seed = (u64::from(salt) + u64::from(crowd.visits(root.then(&candidate)).tries)) << 8;
        if crowd.try_first(start, candidate, seed).is_none() {
            return crowd.pick(start, root, choices(), CAUTION).map(|(candidate, _)| candidate);
        }
    }
}

/// How much more the first move is worth than the second, against the same guesses. The standard
/// error is taken off, so that chance alone makes no difference.
pub fn compare(start: &Playout<'_, '_>, moves: [Candidate; 2], budget: &mut Budget) -> Option<i32> {
    let mut crowd = Crowd::new(start, budget);
    let difference = |number: u64| {
        let mut outcome = |candidate| crowd.try_first(start, candidate, number << 8);
        Some(outcome(moves[0])? - outcome(moves[1])?)
    };
    let differences: Vec<f32> = (0..).map_while(difference).collect();
    let count = differences.len() as f32;
    let mean = differences.iter().sum::<f32>() / count;
    let error = differences.iter().map(|it| (it - mean) * (it - mean)).sum::<f32>().sqrt() / count;
    (count > 1.0).then_some((mean - error) as i32)
}

impl<'a> Crowd<'a> {
    fn new(start: &Playout<'_, '_>, budget: &'a mut Budget) -> Self {
        let rounds = budget.left() / start.seats() as u64;
        let horizon = 2 + DEEPER_FROM.iter().filter(|&&needs| needs <= rounds).count() as i32;
        Self { budget, visits: HashMap::new(), horizon }
    }

    fn try_first(
        &mut self,
        start: &Playout<'_, '_>,
        candidate: Candidate,
        seed: u64,
    ) -> Option<f32> {
        let mut playout = *start;
        playout.seed = seed;
        if candidate.finishes() {
            self.budget.spend()?;
            playout.play(playout.me, candidate);
            return Some(playout.outcome());
        }
        self.try_out(&mut playout, Line::default(), candidate)
    }

    fn visits(&self, line: Line) -> Visits {
        self.visits.get(&line).copied().unwrap_or_default()
    }

    /// A move that has done well or has seldom been tried, and how much worse than the best it seems.
    fn pick(
        &self,
        playout: &Playout<'_, '_>,
        line: Line,
        choices: impl Iterator<Item = NoisyMove>,
        exploration: f32,
    ) -> Option<(Candidate, f32)> {
        let all = self.visits(line.then_any());
        let exploration = exploration * (all.tries as f32).ln_1p().sqrt();
        let (mut best, mut highest_ucb, mut picked) = (f32::MIN, f32::MIN, None);
        for NoisyMove { candidate, noise } in choices {
            let own = self.visits(line.then(&candidate));
            let tries = own.tries as f32;
            let learnt = (own.surprise - all.surprise) * tries / (tries + TRUSTED_AFTER);
            let estimate = playout.gain(&candidate) + noise as f32 + learnt;
            let ucb = estimate + exploration / (tries + 1.0).sqrt();
            best = best.max(estimate);
            if ucb > highest_ucb {
                (highest_ucb, picked) = (ucb, Some((candidate, estimate)));
            }
        }
        picked.map(|(candidate, estimate)| (candidate, best - estimate))
    }

    /// The outcome of going on from `line` with `candidate`. `None` when the budget runs out.
    fn try_out(
        &mut self,
        playout: &mut Playout<'_, '_>,
        line: Line,
        candidate: Candidate,
    ) -> Option<f32> {
        let expected = playout.estimate() + playout.gain(&candidate);
        playout.play(playout.me, candidate);
        playout.let_others_move(self.budget)?;
        let outcome = self.own_turn(playout, line.then(&candidate))?;
        for line in [line.then(&candidate), line.then_any()] {
            if self.visits.len() < MOST_LINES || self.visits.contains_key(&line) {
                let visits = self.visits.entry(line).or_default();
                visits.tries += 1;
                visits.surprise += (outcome - expected - visits.surprise) / visits.tries as f32;
            }
        }
        Some(outcome)
    }

    fn own_turn(&mut self, playout: &mut Playout<'_, '_>, line: Line) -> Option<f32> {
        self.budget.spend()?;
        let is_last = playout.own_moves + 1 >= self.horizon;
        let mut list =
            Shortlist::new(&playout.evaluator, playout.me, None, if is_last { 1 } else { WIDTH });
        let candidates = &*list.candidates();
        if let Some(&best) = candidates.first().filter(|best| is_last || best.finishes()) {
            playout.play(playout.me, best);
            return Some(playout.outcome());
        }
        let choices = candidates.iter().map(|&candidate| NoisyMove { candidate, noise: 0 });
        match self.pick(playout, line, choices, EXPLORATION) {
            // What exploration costs is no fault of the moves before.
            Some((candidate, regret)) => Some(self.try_out(playout, line, candidate)? + regret),
            None => Some(playout.outcome()),
        }
    }
}
