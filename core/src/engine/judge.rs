//! Judging one move, by the search that gives the hint.
//!
//! A move gets ever harder looks for as long as it seems to be a mistake, or hard to find. So the
//! best of some noisy estimates is never taken for the truth.

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::choice::Decision;
use super::ladder::Strength;
use super::weights::{MOVE, TableKind, Weights};
use crate::game::{History, Rung};
use crate::rules::{Hole, Variant};

/// A move by its two ends.
pub type Ends = (Hole, Hole);

/// A smaller loss than this is within the search's own error.
pub const MISTAKE: i32 = 7 * MOVE / 10;
/// A move that loses less than this is as good as the best.
const TRIFLE: i32 = 3 * MOVE / 10;
/// What a mistake is said to cost if ordinary play makes less of it than the search does.
const LEAST_LOSS: i32 = MOVE / 2;
const DOUBT_FOR_A_STEP: i32 = MOVE / 4;

/// Losses and gains are in 512ths of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The move was not judged, or the search cannot tell.
    #[default]
    Unknown,
    Good,
    /// Good, and clearly better than the `longest` move, which anybody sees.
    HardToFind {
        longest: Ends,
        gain: i32,
    },
    Mistake {
        better: Ends,
        loss: i32,
    },
    /// It misses the same `better` move as a mistake before or after it.
    SameChance {
        better: Ends,
    },
}

impl Verdict {
    /// 0 unless it is a mistake.
    pub fn loss(self) -> i32 {
        if let Self::Mistake { loss, .. } = self { loss } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Quick,
    Close,
    /// The hint's own.
    Full,
}

/// What a look has come to.
pub enum Finding {
    Settled(Verdict),
    /// The move may have lost or gained this much, and needs that look.
    Open(i32, Look),
}

impl Look {
    pub fn positions(self) -> u64 {
        match self {
            Self::Quick => 1_500,
            Self::Close => 10_000,
            Self::Full => Strength::from(Rung::HINT).positions,
        }
    }

    /// The least loss that is worth the next look, or after the last one is a mistake.
    fn threshold(self) -> i32 {
        match self {
            Self::Quick => 4 * MOVE / 10,
            Self::Close => 6 * MOVE / 10,
            Self::Full => MISTAKE,
        }
    }
}

type Fitted = fn(Variant, TableKind) -> &'static Weights;

/// Judges the moves of the player on turn.
pub struct Judge<'a> {
    history: &'a History,
    decision: Decision<'a, Fitted>,
    /// In positions.
    pub work: u64,
}

impl<'a> Judge<'a> {
    /// `None` if the game is over.
    pub fn new(history: &'a History) -> Option<Self> {
        let decision = Decision::new(history, Weights::fitted as Fitted)?.without_variety();
        Some(Self { history, decision, work: 0 })
    }

    pub fn look(&mut self, played: Ends, look: Look) -> Finding {
        self.try_look(played, look).unwrap_or(Finding::Settled(Verdict::Unknown))
    }

    fn try_look(&mut self, played: Ends, look: Look) -> Option<Finding> {
        let better = self.with(look.positions(), Decision::best)?.ends();
        let loss = self.advantage(better, played, look)?;
        if loss < TRIFLE {
            return Some(self.praise(played, look).unwrap_or(Finding::Settled(Verdict::Good)));
        }
        if loss < look.threshold() {
            return None;
        }
        // A move that is better only if a deep plan follows is of no use to a person.
        let in_ordinary_play = self.advantage_in_ordinary_play(better, played).unwrap_or(loss);
        if in_ordinary_play < 0 {
            return None;
        }
        let sure = loss.min(in_ordinary_play).max(LEAST_LOSS);
        let mistake = Finding::Settled(Verdict::Mistake { better, loss: sure });
        Some(match look {
            Look::Quick => Finding::Open(sure, Look::Close),
            // The hint could never be this move, so there is no need to ask it.
            Look::Close if loss >= MOVE && !self.decision.clone().considers(played) => mistake,
            Look::Close => Finding::Open(sure, Look::Full),
            Look::Full => mistake,
        })
    }

    /// `None` unless every one of the longest moves that is worth a try seems clearly worse.
    fn praise(&mut self, played: Ends, look: Look) -> Option<Finding> {
        let (seat, position) = (self.history.race().turn()?, self.history.race().position());
        let ends: Vec<Ends> = position.reach(seat).ends().collect();
        let length = |&(from, to): &Ends| seat.gain(from, to);
        let most = ends.iter().map(length).max().filter(|&most| most > length(&played))?;
        let mut least: Option<(i32, Ends)> = None;
        for longest in ends.into_iter().filter(|it| length(it) == most) {
            let gain = self.advantage(played, longest, look).filter(|&it| it >= MISTAKE)?;
            least = least.filter(|it| it.0 <= gain).or(Some((gain, longest)));
        }
        least.map(|(gain, longest)| match look {
            // A mistake is the more useful to hear of.
            Look::Quick => Finding::Open(gain / 2, Look::Close),
            _ => Finding::Settled(Verdict::HardToFind { longest, gain }),
        })
    }

    /// How much more `one` is worth than `other`. `None` if the search cannot tell.
    pub fn advantage(&mut self, one: Ends, other: Ends, look: Look) -> Option<i32> {
        if one == other {
            return Some(0);
        }
        // Two moves get deeper than all of them on far less.
        let positions = look.positions().min(3 * Look::Close.positions());
        self.with(positions, |decision, budget| decision.compare([one, other], budget))
    }

    /// Steps that are given up now are surer than what comes of them later, so they count extra.
    fn advantage_in_ordinary_play(&mut self, one: Ends, other: Ends) -> Option<i32> {
        let seat = self.history.race().turn()?;
        let steps_given_up = (seat.gain(other.0, other.1) - seat.gain(one.0, one.1)).max(0);
        let advantage = self.with(Look::Close.positions(), |decision, budget| {
            decision.compare_in_ordinary_play([one, other], budget)
        })?;
        Some(advantage - steps_given_up * DOUBT_FOR_A_STEP)
    }

    fn with<T>(
        &mut self,
        positions: u64,
        search: impl FnOnce(Decision<'a, Fitted>, &mut Budget) -> T,
    ) -> T {
        let budget = &mut Budget::new(positions, None);
        let found = search(self.decision.clone(), budget);
        self.work += budget.spent();
        found
    }
}

/// How a new try at a mistake compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    Good,
    /// Better than the mistake, and not as good as the best.
    Better,
    NoBetter,
    Unknown,
}

/// `better` and `loss` are the mistake's, which was made at the end of `history`.
pub fn retry(history: &History, tried: Ends, better: Ends, loss: i32) -> Retry {
    match Judge::new(history).and_then(|mut judge| judge.advantage(better, tried, Look::Full)) {
        Some(..TRIFLE) => Retry::Good,
        Some(new) if new <= loss - TRIFLE => Retry::Better,
        Some(_) => Retry::NoBetter,
        None => Retry::Unknown,
    }
}
