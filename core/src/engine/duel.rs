//! Two players: iterative deepening of an alpha-beta search, with a transposition table.

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::network::Wait;
use super::shortlist::Shortlist;
use super::variety::NoisyMove;
use super::weights::{FINISHED, MOVE};
use crate::rules::{DoubleMoves, Hole, Point};

const DEEPEST: u8 = 24;
const INFINITE: i32 = 4 * FINISHED;
/// 8 MiB.
const MOST_ENTRIES: u64 = 1 << 19;
pub const ROOT_WIDTH: usize = 24;
const WIDTH: usize = 10;
/// Later moves than this in the order are first tried two plies shallower.
const TRUSTED: usize = 2;
/// Up to this depth, the evaluation is trusted to within a margin, and what lies beyond it is pruned.
const NEAR_LEAVES: u8 = 4;
const MARGIN: i32 = 200;
const MARGIN_A_PLY: i32 = 80;

#[derive(Clone, Copy, Default)]
struct Transposition {
    key: u32,
    /// The score is known to lie between these.
    bounds: (i32, i32),
    best: Option<(Hole, Hole)>,
    depth: u8,
}

struct Duel<'a, 'w> {
    evaluator: &'a mut Evaluator<'w>,
    budget: &'a mut Budget,
    double_moves: DoubleMoves,
    table: Vec<Transposition>,
    /// Whether a win is worth the moves that the loser has left, and not more than anything else.
    counts_margin: bool,
}

/// The best of `choices`, which come best first, and the lead after it.
pub fn search(
    evaluator: &mut Evaluator<'_>,
    (seats, double_moves): ((Point, Point), DoubleMoves),
    choices: &mut [NoisyMove],
    budget: &mut Budget,
) -> Option<(Candidate, i32)> {
    let (mut duel, width) =
        (Duel::new(evaluator, double_moves, budget), choices.len().min(ROOT_WIDTH));
    let mut lead = 0;
    for depth in 2..=DEEPEST {
        let Some(score) = duel.root(&mut choices[..width], seats, depth) else { break };
        lead = score;
        if score.abs() >= FINISHED {
            break;
        }
    }
    choices.first().map(|choice| (choice.candidate, lead))
}

/// How much more the first move is worth than the second, at equal depth. It is the mean of the
/// last two depths, since whoever moves last in a search seems better off.
pub fn compare(
    evaluator: &mut Evaluator<'_>,
    (seats, double_moves): ((Point, Point), DoubleMoves),
    moves: [Candidate; 2],
    budget: &mut Budget,
) -> Option<i32> {
    let mut duel = Duel { counts_margin: true, ..Duel::new(evaluator, double_moves, budget) };
    let difference = |depth| {
        let mut value = |candidate| duel.after(candidate, 0, seats, depth, -INFINITE, INFINITE);
        Some(value(moves[0])? - value(moves[1])?)
    };
    let differences: Vec<i32> = (2..=DEEPEST).map_while(difference).collect();
    differences.last_chunk().map(|[one, other]| (one + other) / 2)
}

impl<'a, 'w> Duel<'a, 'w> {
    fn new(
        evaluator: &'a mut Evaluator<'w>,
        double_moves: DoubleMoves,
        budget: &'a mut Budget,
    ) -> Self {
        let entries = budget.left().clamp(1, MOST_ENTRIES).next_power_of_two() as usize;
        let table = vec![Transposition::default(); entries];
        Self { evaluator, budget, double_moves, table, counts_margin: false }
    }

    fn win(&self, loser: Point, depth: u8) -> i32 {
        match self.counts_margin {
            true => self.evaluator.moves_left(loser, Wait::AboutToMove) - MOVE / 2,
            // The sooner the better, by more than any noise.
            false => FINISHED + i32::from(depth) * MOVE,
        }
    }

    /// Keeps the best choice so far first, so that an unfinished search is of use too.
    fn root(&mut self, choices: &mut [NoisyMove], seats: (Point, Point), depth: u8) -> Option<i32> {
        let mut alpha = -INFINITE;
        for index in 0..choices.len() {
            let NoisyMove { candidate, noise } = choices[index];
            let score =
                noise + self.after(candidate, index, seats, depth, alpha - noise, INFINITE)?;
            if score > alpha {
                alpha = score;
                choices[..=index].rotate_right(1);
            }
        }
        Some(alpha)
    }

    /// The value for the first of `seats`, who is to move. `None` when the budget runs out.
    fn score(&mut self, seats: (Point, Point), depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        let (me, rival) = seats;
        let lead = self.evaluator.lead(me, rival);
        if depth <= 1 {
            self.budget.spend()?;
            let best = self.evaluator.best_candidate(me, Some(rival));
            return Some(best.map_or(lead, |it| {
                if it.finishes() { self.win(rival, 1) } else { lead + it.worth }
            }));
        }
        let phases = 8 * self.double_moves.phase(me) + self.double_moves.phase(rival);
        let key = self.evaluator.key().wrapping_add(me.index() as u64 + 8 * u64::from(phases));
        let slot = (key >> 32) as usize & (self.table.len() - 1);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key as u32);
        // Depths of the other parity end with another player's move, and cannot be compared.
        match known.filter(|entry| entry.depth >= depth && entry.depth % 2 == depth % 2) {
            Some(Transposition { bounds: (low, _), .. }) if low >= beta => return Some(low),
            Some(Transposition { bounds: (low, high), .. }) if high <= alpha || low == high => {
                return Some(high);
            }
            _ => {}
        }
        self.budget.spend()?;
        let mut list = Shortlist::new(self.evaluator, me, Some(rival), WIDTH);
        let mut candidates = list.candidates();
        if candidates.is_empty() {
            return Some(-self.score((rival, me), depth - 1, -beta, -alpha)?);
        }
        if depth <= NEAR_LEAVES {
            let margin = MARGIN + MARGIN_A_PLY * i32::from(depth - 2);
            let is_test = beta == alpha + 1 && beta.abs() < FINISHED / 2;
            if is_test && lead + candidates[0].worth - margin >= beta {
                return Some(beta);
            }
            let hopeful = candidates.partition_point(|it| lead + it.worth + margin > alpha);
            candidates = &mut candidates[..hopeful.max(1)];
        }
        let favourite = known.and_then(|entry| entry.best);
        if let Some(index) =
            candidates.iter().position(|candidate| Some(candidate.ends()) == favourite)
        {
            candidates[..=index].rotate_right(1);
        }
        let score = self.best_of(candidates, seats, depth, alpha, beta)?;
        let bounds = (
            if score > alpha { score } else { -INFINITE },
            if score < beta { score } else { INFINITE },
        );
        self.table[slot] =
            Transposition { key: key as u32, bounds, best: Some(candidates[0].ends()), depth };
        Some(score)
    }

    /// Puts the best move first in `candidates`.
    fn best_of(
        &mut self,
        candidates: &mut [Candidate],
        seats: (Point, Point),
        depth: u8,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let score = self.after(candidates[index], index, seats, depth, alpha, beta)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                candidates[..=index].rotate_right(1);
            }
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    fn after(
        &mut self,
        candidate: Candidate,
        index: usize,
        (me, rival): (Point, Point),
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if candidate.finishes() {
            return Some(self.win(rival, depth));
        }
        self.evaluator.shift(me, candidate.from, candidate.to);
        let before = self.double_moves;
        let score = match self.double_moves.count(me) {
            // Every line gets the same extra move. Without it, scores stay near the evaluation that prunes.
            true => {
                self.score((me, rival), depth - 1, alpha + MOVE, beta + MOVE).map(|it| it - MOVE)
            }
            false => self.reply((rival, me), index, depth - 1, alpha, beta),
        };
        self.double_moves = before;
        self.evaluator.shift(me, candidate.to, candidate.from);
        score
    }

    /// The score of the move with this `index` in the order. A late one must first show promise.
    fn reply(
        &mut self,
        seats: (Point, Point),
        index: usize,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let shallow = (index >= TRUSTED && depth >= 3).then(|| depth - 2);
        let narrow = (index > 0 && beta > alpha + 1 && depth > 1).then_some(depth);
        for depth in shallow.into_iter().chain(narrow) {
            let score = -self.score(seats, depth, -alpha - 1, -alpha)?;
            if score <= alpha {
                return Some(score);
            }
        }
        Some(-self.score(seats, depth, -beta, -alpha)?)
    }
}
