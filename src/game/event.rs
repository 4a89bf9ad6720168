//! What can happen in a game, and how it is written down.

use std::fmt;

use crate::rules::{Aftermath, Move, Point, Race, Refusal, Written};

/// What the rules know of, and a record holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Move(Move),
    Resign(Point),
    Stop,
}

/// One line of a game's append-only log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Played(Entry),
    /// The seat's latest move, and all after it, are taken back.
    TakeBack(Point),
    /// A late player is removed, which by the rules is giving up.
    Drop(Point),
    /// A computer takes the seat's person's place.
    Replace(Point),
    /// The person takes it back.
    Reclaim(Point),
    CallOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logged {
    pub event: Event,
    pub aftermath: Aftermath,
}

impl Entry {
    pub fn as_move(&self) -> Option<&Move> {
        match self {
            Self::Move(played) => Some(played),
            _ => None,
        }
    }

    /// Reads the entry that comes next in `race`.
    pub(super) fn read(text: &str, race: &Race) -> Result<Self, Refusal> {
        let entry = match text.split_once(':') {
            Some((word, seat)) if word.eq_ignore_ascii_case("resign") => {
                Self::Resign(Point::named(seat).ok_or(Refusal::Unreadable)?)
            }
            _ if text.eq_ignore_ascii_case("stop") => Self::Stop,
            _ => Self::Move(race.resolve(&Written::parse(text, race.position().variant().board)?)?),
        };
        race.turn().map(|_| entry).ok_or(Refusal::GameOver)
    }
}

impl Event {
    pub(super) fn read(text: &str, race: &Race) -> Option<Self> {
        match text.split_once(':').unwrap_or((text, "")) {
            ("start", "") => Some(Self::Start),
            ("take-back", seat) => Point::named(seat).map(Self::TakeBack),
            ("drop", seat) => Point::named(seat).map(Self::Drop),
            ("replace", seat) => Point::named(seat).map(Self::Replace),
            ("reclaim", seat) => Point::named(seat).map(Self::Reclaim),
            ("call-off", "") => Some(Self::CallOff),
            _ => Entry::read(text, race).ok().map(Self::Played),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Resign(seat) => write!(f, "resign:{seat}"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::Played(entry) => entry.fmt(f),
            Self::TakeBack(seat) => write!(f, "take-back:{seat}"),
            Self::Drop(seat) => write!(f, "drop:{seat}"),
            Self::Replace(seat) => write!(f, "replace:{seat}"),
            Self::Reclaim(seat) => write!(f, "reclaim:{seat}"),
            Self::CallOff => f.write_str("call-off"),
        }
    }
}
