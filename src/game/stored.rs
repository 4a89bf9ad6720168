//! A game as the text that the store keeps, and back.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Event, Game, GameId, Phase, Place, record};
use crate::rules::Point;

pub struct Stored<'a> {
    /// A `Table`, as JSON.
    pub table: &'a str,
    /// The tags of a record, once the seats are settled.
    pub setup: Option<&'a str>,
    /// Separated by spaces.
    pub events: &'a str,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Corrupt {
    #[error("its table is not valid: {0}")]
    Table(String),
    #[error("its set-up is not valid")]
    Setup,
    #[error("event {0} does not fit the game")]
    Event(usize),
}

impl Game {
    /// Rebuilds a game by playing its events again.
    pub fn restore(id: GameId, place: Place, stored: &Stored<'_>) -> Result<Self, Corrupt> {
        let setup = stored.setup.map(|tags| record::read_text(tags).map_err(|_| Corrupt::Setup));
        let mut game = Self {
            id,
            place,
            table: serde_json::from_str(stored.table)
                .map_err(|why| Corrupt::Table(why.to_string()))?,
            phase: Phase::Lobby,
            history: setup.transpose()?.map(|record| record.history),
            log: Vec::new(),
        };
        for (index, text) in stored.events.split_ascii_whitespace().enumerate() {
            let event = game.race().and_then(|race| Event::read(text, race));
            event.and_then(|event| game.apply(event)).ok_or(Corrupt::Event(index + 1))?;
        }
        Ok(game)
    }

    pub fn stored_setup(&self) -> Option<String> {
        self.history().map(|history| record::write_setup(history.setup()))
    }
}

// These are here so that the rules need no dependencies.
impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or(de::Error::custom("no such point"))
    }
}
