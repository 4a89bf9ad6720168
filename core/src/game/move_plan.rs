//! One person's plan, as it is stored.

use serde::{Deserialize, Serialize};

use crate::rules::{Hole, Move, Point, Race, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MovePlan {
    /// The next one first.
    pub moves: Vec<PlannedMove>,
    /// Why the last plan was dropped, until its owner has been told.
    pub dropped: Option<PlanDropped>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlannedMove {
    pub seat: Point,
    pub from: Hole,
    pub to: Hole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlanDropped {
    Hindered(PlannedMove, Hindrance),
    TakeBack,
}

/// Why a planned move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hindrance {
    Occupied,
    NoWay,
    MustJump,
    GoalIsFull,
    /// Another of the person's colours is on turn.
    OtherColour,
}

impl MovePlan {
    pub(super) fn drop_for(&mut self, why: PlanDropped) {
        if !self.moves.is_empty() {
            *self = Self { moves: Vec::new(), dropped: Some(why) };
        }
    }
}

impl PlannedMove {
    /// By any way between its ends.
    pub(super) fn resolve(self, race: &Race) -> Result<Move, Hindrance> {
        if race.turn() != Some(self.seat) {
            return Err(Hindrance::OtherColour);
        }
        race.move_between(self.from, self.to).map_err(|refusal| match refusal {
            Refusal::Occupied(_) => Hindrance::Occupied,
            Refusal::MustJump(_) => Hindrance::MustJump,
            Refusal::ForeignLimit { .. } => Hindrance::GoalIsFull,
            _ => Hindrance::NoWay,
        })
    }
}
