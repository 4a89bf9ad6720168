//! What one game did to a person's rating, record and rung.

use serde::Deserialize;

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
