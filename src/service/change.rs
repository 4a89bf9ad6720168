//! What goes into a change, and what comes out of it.

use std::sync::Arc;

use crate::exercise::{Day, Puzzle};
use crate::game::{ChannelId, Game, GameId, Notice, Place, Version};
use crate::store::{Hosted, Pending, PendingId, Subject};
use crate::tournament;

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

/// A row of the outbox, with what it is about as that then was or later.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub id: PendingId,
    pub channel: ChannelId,
    pub answer_key: Option<String>,
    pub about: About,
}

#[derive(Clone, Debug)]
pub enum About {
    /// With the game's version when the row was written.
    Game(Arc<Game>, Version, Notice),
    Tournament(Arc<Hosted>, tournament::Notice),
    Puzzle(Place, Day, Arc<Puzzle>),
}

/// What rows name only by its id.
#[derive(Clone)]
pub(super) enum Topic {
    Game(Arc<Game>),
    Tournament(Arc<Hosted>),
    Puzzle(Arc<Puzzle>),
}

impl Outgoing {
    /// `None` if the row is about something else than `topic`.
    pub(super) fn of(row: Pending, topic: &Topic) -> Option<Self> {
        let about = match (row.subject, topic.clone()) {
            (Subject::Game(_, version, notice), Topic::Game(game)) => {
                About::Game(game, version, notice)
            }
            (Subject::Tournament(_, notice), Topic::Tournament(hosted)) => {
                About::Tournament(hosted, notice)
            }
            (Subject::Puzzle(place, day), Topic::Puzzle(puzzle)) => {
                About::Puzzle(place, day, puzzle)
            }
            _ => return None,
        };
        Some(Self { id: row.id, channel: row.channel, answer_key: row.answer_key, about })
    }

    pub fn game(&self) -> Option<&Arc<Game>> {
        let About::Game(game, ..) = &self.about else { return None };
        Some(game)
    }
}
