//! Looking back on a game: a verdict on each move, and who led.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::finish::moves_left;
use super::judge::{Ends, Finding, Judge, Look, MISTAKE, Verdict};
use super::weights::MOVE;
use crate::game::{History, NumberedMove};
use crate::rules::{ByPoint, Point};

/// Only so many of a game's moves are looked at, which is several times a slow game for six.
pub const MOST_MOVES: usize = 1000;
/// Raised when the judging changes, so that an analysis that has been kept is made anew.
const EDITION: u32 = 1;
/// So many of a player's mistakes are shown unasked.
pub const WORST: usize = 3;
/// The work for each of the game's moves, in per cent of a hint. A short game gets more, and a long
/// one no more than one of the longest length here.
const WORK_A_MOVE: u64 = 52;
const LENGTHS: (u64, u64) = (60, 200);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// 0 in one that was kept before there were editions.
    #[serde(default)]
    edition: u32,
    /// For each move.
    verdicts: Vec<Verdict>,
    /// At the start and after each round, for each side on the board, at its first colour: in how
    /// many rounds from the start it seems to finish, in 512ths. One who is earlier in the turn order wins a tie.
    pub finishes: Vec<ByPoint<Option<i32>>>,
}

impl Analysis {
    pub fn is_current(&self) -> bool {
        self.edition == EDITION
    }

    /// `index` counts all the game's moves, from 0.
    pub fn verdict(&self, index: usize) -> Verdict {
        self.verdicts.get(index).copied().unwrap_or_default()
    }

    /// The costliest mistakes among the moves whose index `is_own`, in the order of the game.
    /// One that ordinary play makes little of is never among them.
    pub fn worst(&self, is_own: impl Fn(usize) -> bool) -> Vec<usize> {
        let loss = |index| match self.verdict(index) {
            Verdict::Mistake { loss, .. } if loss >= MISTAKE && is_own(index) => {
                Some((Reverse(loss), index))
            }
            _ => None,
        };
        let mut losses: Vec<_> = (0..self.verdicts.len()).filter_map(loss).collect();
        losses.sort_unstable();
        let mut worst: Vec<usize> =
            losses.into_iter().take(WORST).map(|(_, index)| index).collect();
        worst.sort_unstable();
        worst
    }

    /// Of those moves, the one that was hard to find and gained most.
    pub fn finest(&self, is_own: impl Fn(usize) -> bool) -> Option<usize> {
        let gain = |index| match self.verdict(index) {
            Verdict::HardToFind { gain, .. } if is_own(index) => Some((Reverse(gain), index)),
            _ => None,
        };
        (0..self.verdicts.len()).filter_map(gain).min().map(|(_, index)| index)
    }

    /// After each round that the seat is in: its lead over the best of the others, in moves.
    pub fn leads(&self, seat: Point) -> Vec<f32> {
        let lead = |finishes: &ByPoint<Option<i32>>| {
            let others = Point::ALL.into_iter().filter(|&other| other != seat);
            let best = others.filter_map(|other| finishes[other]).min()?;
            Some((best - finishes[seat]?) as f32 / MOVE as f32)
        };
        self.finishes.iter().map_while(lead).collect()
    }
}

/// An analysis under way. It is made in short steps, so that other work can come between them.
pub struct Analyst {
    history: History,
    moves: Vec<NumberedMove>,
    analysis: Analysis,
    /// By how much seems to be at stake: the look that is due, and the move's index.
    open: BinaryHeap<(i32, Look, usize)>,
    /// The lengths of the history at the rounds' ends.
    rounds: Vec<usize>,
    /// In positions.
    pub work: u64,
    most_work: u64,
}

impl Analyst {
    /// `is_judged` is given a move's index.
    pub fn new(history: &History, is_judged: impl Fn(usize) -> bool) -> Self {
        let mut moves = history.numbered_moves();
        let history = history.until(moves.get(MOST_MOVES).map_or(usize::MAX, |it| it.entry));
        moves.truncate(MOST_MOVES);
        let judged = (0..moves.len()).filter(|&index| is_judged(index));
        let open = judged.map(|index| (i32::MAX, Look::Quick, index)).collect();
        let mut latest = 0;
        let starts = moves.iter().filter(|it| {
            let begins_a_round = it.number > latest;
            latest = latest.max(it.number);
            begins_a_round
        });
        let last = moves.last().map(|it| it.entry + 1);
        let rounds = starts.map(|it| it.entry).chain(last).collect();
        let analysis = Analysis {
            edition: EDITION,
            verdicts: vec![Verdict::Unknown; moves.len()],
            finishes: Vec::new(),
        };
        let length = (moves.len() as u64).clamp(LENGTHS.0, LENGTHS.1);
        let most_work = length * Look::Full.positions() * WORK_A_MOVE / 100;
        Self { history, moves, analysis, open, rounds, work: 0, most_work }
    }

    /// Takes one step, of at most about a hint's work. Returns whether there was any to take.
    pub fn step(&mut self) -> bool {
        if let Some(&length) = self.rounds.get(self.analysis.finishes.len()) {
            let finishes = self.finishes(length);
            self.analysis.finishes.push(finishes);
            return true;
        }
        let Some((_, look, index)) = self.open.pop().filter(|_| self.work < self.most_work) else {
            return false;
        };
        let NumberedMove { entry, played, .. } = &self.moves[index];
        let before = self.history.until(*entry);
        if let Some(mut judge) = Judge::new(&before) {
            match judge.look((played.from(), played.to()), look) {
                Finding::Settled(verdict) => self.analysis.verdicts[index] = verdict,
                Finding::Open(stake, look) => self.open.push((stake, look, index)),
            }
            self.work += judge.work;
        }
        true
    }

    /// The share of the work that is done, at least.
    pub fn per_cent(&self) -> u64 {
        (100 * self.work / self.most_work).min(99)
    }

    /// Takes the steps that are left.
    pub fn finish(&mut self) -> Analysis {
        while self.step() {}
        self.history
            .setup()
            .seats
            .clone()
            .into_iter()
            .for_each(|seat| self.join_missed_chances(seat));
        self.analysis.clone()
    }

    fn finishes(&mut self, length: usize) -> ByPoint<Option<i32>> {
        let history = self.history.until(length);
        let (race, seats) = (history.race(), &history.setup().seats);
        let mut finishes = [None; 6];
        for (&seat, place) in seats.iter().zip(0..) {
            let made = history.moves().filter(|played| played.seat() == seat).count() as i32;
            let budget = &mut Budget::new(Look::Quick.positions(), None);
            let left = match race.position().is_playing(seat) {
                true => Some(moves_left(race, seat, budget)),
                false => race.position().has_finished(seat).then_some(0),
            };
            self.work += budget.spent();
            let rounds =
                |left| (race.double_moves().pace(seat) * (made * MOVE + left) as f32) as i32;
            let first = race.side_of(seat).next().unwrap_or(seat);
            finishes[first] = finishes[first]
                .max(left.map(|left| rounds(left) + place * MOVE / seats.len() as i32));
        }
        finishes
    }

    /// A chance that stays open and is missed again is one mistake: the costliest of the misses.
    fn join_missed_chances(&mut self, seat: Point) {
        let verdicts = &mut self.analysis.verdicts;
        // Each with its mistake's index and loss.
        let mut chances: Vec<(Ends, usize, i32)> = Vec::new();
        let moves = self.history.replay_moves().enumerate();
        for (index, (race, _)) in moves.filter(|(_, (_, played))| played.seat() == seat) {
            chances.retain(|&((from, to), ..)| race.move_between(from, to).is_ok());
            let Verdict::Mistake { better, loss } = verdicts[index] else { continue };
            match chances.iter_mut().find(|it| it.0 == better) {
                Some(chance) if chance.2 >= loss => {
                    verdicts[index] = Verdict::SameChance { better }
                }
                Some(chance) => {
                    verdicts[chance.1] = Verdict::SameChance { better };
                    *chance = (better, index, loss);
                }
                None => chances.push((better, index, loss)),
            }
        }
    }
}
