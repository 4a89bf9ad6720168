//! One side by itself, among pieces that stand still: a beam search for the fastest finish.

use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator, key_of};
use super::weights::MOVE;
use crate::rules::{Holes, Point};

/// Keeps a search within 32 MB.
const WIDEST: u64 = 120_000;
/// How many more moves than the evaluation expects a finish may take.
const SLACK: u32 = 12;
/// Between these lengths, the budget grows with the square of the finish's: it has more layers, and
/// each must be wider.
const SHORT: u32 = 8;
const LONG: u32 = 28;
/// Enough for the shortest crossing of an empty board. More would only keep people waiting.
const MOST_POSITIONS: u64 = 1_000_000;
/// Not 0, which is the key of the position that the search began in.
const UNSEEN: u64 = u64::MAX;

#[derive(Clone, Copy)]
struct Node {
    pieces: Holes,
    /// Which of the first moves leads here.
    first: u16,
}

/// A move from a node of the layer before.
#[derive(Clone, Copy)]
struct Child {
    parent: u32,
    candidate: Candidate,
}

pub struct Solo<'a, 'w> {
    pub evaluator: &'a mut Evaluator<'w>,
    pub seat: Point,
    pub budget: &'a mut Budget,
}

/// What one pass of the beam came to.
enum Pass {
    /// The first move's index, and the length.
    Finish(usize, u32),
    Nothing,
}

impl Solo<'_, '_> {
    /// The one of `candidates` that begins the fastest finish found, and that finish's length.
    pub fn search(&mut self, candidates: &[Candidate]) -> Option<(Candidate, u32)> {
        let home = self.evaluator.position().pieces(self.seat);
        let expected = (self.evaluator.cost(self.seat) / MOVE).max(0) as u32;
        let length = u64::from(expected.clamp(SHORT, LONG));
        self.budget.scale(100 * length * length / u64::from(SHORT * SHORT), MOST_POSITIONS);
        let (mut best, mut longest, mut width) = (None, expected + SLACK, 2);
        while let Some((pass, was_cut)) = self.pass(home, candidates, width as usize, longest) {
            if let Pass::Finish(first, length) = pass {
                (best, longest) = (Some((candidates[first], length)), length - 1);
            }
            let affordable = (self.budget.left() / u64::from(longest.max(1))).min(WIDEST);
            if !was_cut || affordable <= width {
                break;
            }
            width = if affordable < 32 * width { affordable } else { 8 * width };
        }
        self.evaluator.arrange(self.seat, home);
        best
    }

    /// Also says whether any layer was cut to `width`. If none was, no faster finish exists.
    fn pass(
        &mut self,
        home: Holes,
        candidates: &[Candidate],
        width: usize,
        longest: u32,
    ) -> Option<(Pass, bool)> {
        if let Some(first) = candidates.iter().position(Candidate::finishes) {
            return Some((Pass::Finish(first, 1), false));
        }
        let moved = |pieces: Holes, candidate: Candidate| {
            pieces.with(candidate.to) - Holes::NONE.with(candidate.from)
        };
        let first = candidates
            .iter()
            .zip(0..)
            .map(|(&candidate, first)| Node { pieces: moved(home, candidate), first });
        let (mut layer, mut next): (Vec<Node>, _) = (first.take(width).collect(), Vec::new());
        let mut beam = Beam::new(width);
        beam.was_cut = candidates.len() > width;
        for length in 2..=longest {
            for (parent, node) in (0..).zip(&layer) {
                self.budget.spend()?;
                self.evaluator.arrange(self.seat, node.pieces);
                if self.expand(parent, longest - length, &mut beam) {
                    return Some((Pass::Finish(node.first.into(), length), beam.was_cut));
                }
            }
            next.extend(beam.drain().map(|Child { parent, candidate }| {
                let parent = layer[parent as usize];
                Node { pieces: moved(parent.pieces, candidate), ..parent }
            }));
            layer.clear();
            std::mem::swap(&mut layer, &mut next);
        }
        Some((Pass::Nothing, beam.was_cut))
    }

    /// Offers the evaluator's moves to the beam. Returns whether one of them finishes.
    fn expand(&self, parent: u32, moves_after: u32, beam: &mut Beam) -> bool {
        let (seat, position) = (self.seat, self.evaluator.position());
        let (goal, cost, key) =
            (position.goal(seat), self.evaluator.cost(seat), self.evaluator.key());
        // Each piece outside the goal needs a move of its own.
        let outside = position.outside(seat).count_holes();
        let mut finishes = false;
        self.evaluator.each_candidate(seat, None, |candidate| {
            let worth = candidate.worth - cost;
            if worth <= beam.floor {
                return;
            }
            finishes |= candidate.finishes();
            if outside + u32::from(goal.contains(candidate.from))
                - u32::from(goal.contains(candidate.to))
                <= moves_after
            {
                let key = key ^ key_of(seat, candidate.from) ^ key_of(seat, candidate.to);
                beam.offer(Child { parent, candidate: Candidate { worth, ..candidate } }, key);
            }
        });
        finishes
    }
}

/// The best children of one layer, each position once.
struct Beam {
    width: usize,
    children: Vec<Child>,
    /// What a child must beat to stand a chance.
    floor: i32,
    /// Keys of positions that have been offered. A newer one may push an older one out.
    seen: Vec<u64>,
    was_cut: bool,
}

impl Beam {
    fn new(width: usize) -> Self {
        let seen = vec![UNSEEN; (16 * width).next_power_of_two().clamp(1 << 10, 1 << 20)];
        Self { width, children: Vec::new(), floor: i32::MIN, seen, was_cut: false }
    }

    #[inline]
    fn offer(&mut self, child: Child, key: u64) {
        let slot = (key >> 32) as usize & (self.seen.len() - 1);
        if std::mem::replace(&mut self.seen[slot], key) != key {
            self.children.push(child);
            if self.children.len() >= 2 * self.width {
                self.cut();
            }
        }
    }

    fn cut(&mut self) {
        if self.children.len() > self.width {
            let (_, next, _) =
                self.children.select_nth_unstable_by_key(self.width, |it| -it.candidate.worth);
            (self.floor, self.was_cut) = (next.candidate.worth, true);
            self.children.truncate(self.width);
        }
    }

    /// Siblings come together, since the evaluator goes from one to the next in few moves.
    fn drain(&mut self) -> impl Iterator<Item = Child> {
        self.cut();
        self.floor = i32::MIN;
        self.seen.fill(UNSEEN);
        self.children.sort_unstable_by_key(|child| child.parent);
        self.children.drain(..)
    }
}
