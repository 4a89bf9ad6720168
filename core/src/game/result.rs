//! What games mean for a person: an estimate of their skill, and what one game did to it.

use serde::{Deserialize, Serialize};
use skillratings::weng_lin::WengLinRating;

use super::{Rung, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct GameResult {
    pub user: UserId,
    /// `None` if the game was not rated.
    pub rating: Option<RatingChange>,
    /// The fewest moves in which the person had reached the goal before, in a game like this one.
    pub earlier_best: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
}

/// How an adaptive game moved one person's rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct RungChange {
    pub user: UserId,
    pub before: Rung,
    pub after: Rung,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub mean: f64,
    pub uncertainty: f64,
}

impl Default for Skill {
    fn default() -> Self {
        WengLinRating::new().into()
    }
}

impl From<WengLinRating> for Skill {
    fn from(WengLinRating { rating, uncertainty }: WengLinRating) -> Self {
        Self { mean: rating, uncertainty }
    }
}
