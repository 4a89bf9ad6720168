//! What goes into a change, and what comes out of it.

use std::sync::Arc;

use super::Pending;
use crate::game::{Game, GameId, Place};

/// The game that an action is meant for.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a> {
    pub place: Place,
    /// That of a pressed button. No other game is touched.
    pub game: Option<GameId>,
    /// Stored with what the channel must hear, so that it is not told twice after a crash.
    pub answer_key: Option<&'a str>,
}

impl Target<'_> {
    /// The channel's latest game, for what nobody has asked for.
    pub const fn at(place: Place) -> Self {
        Self { place, game: None, answer_key: None }
    }
}

/// A change that is safely stored.
pub struct Committed {
    pub game: Arc<Game>,
    /// Its rows in the outbox.
    pub outgoing: Vec<Outgoing>,
}

/// A row of the outbox, and its game as it then was or later.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub row: Pending,
    pub game: Arc<Game>,
}
