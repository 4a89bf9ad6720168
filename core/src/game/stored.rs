//! A game as the text that the store keeps, and back.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Event, Game, GameId, History, Place, Table, record};
use crate::rules::{Board, Edition, HeadStart, Hole, Pieces, Point, Written};

pub struct Stored<'a> {
    /// A `Table`, as JSON.
    pub table: &'a str,
    /// The tags of a record, once the seats are settled.
    pub setup: Option<&'a str>,
    /// Separated by spaces.
    pub events: &'a str,
    /// The edition of the rules.
    pub rules: u32,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Corrupt {
    #[error("its table is not valid: {0}")]
    Table(String),
    #[error("its set-up is not valid")]
    Setup,
    #[error("it is played by edition {0} of the rules, which a later version brings")]
    Edition(u32),
    #[error("event {0} does not fit the game")]
    Event(usize),
}

impl Game {
    /// Rebuilds a game by playing its events again.
    pub fn restore(id: GameId, place: Place, stored: &Stored<'_>) -> Result<Self, Corrupt> {
        let edition = Edition::numbered(stored.rules).ok_or(Corrupt::Edition(stored.rules))?;
        let start = |tags| {
            let mut setup = record::read_text(tags).ok()?.history.setup().clone();
            setup.variant.edition = edition;
            History::new(setup).ok()
        };
        let table = serde_json::from_str(stored.table);
        let mut game = Self::new(id, place, table.map_err(|why| Corrupt::Table(why.to_string()))?);
        game.history = stored.setup.map(|tags| start(tags).ok_or(Corrupt::Setup)).transpose()?;
        for (index, text) in stored.events.split_ascii_whitespace().enumerate() {
            let event = game.race().and_then(|race| Event::read(text, race));
            event.and_then(|event| game.apply(event)).ok_or(Corrupt::Event(index + 1))?;
        }
        Ok(game)
    }

    /// For a lobby that was stored as closed, which no event says.
    pub fn restore_closed(&mut self) {
        self.phase = super::Phase::Closed;
    }

    /// A forgotten person's career is of no use once the game has been rated.
    pub fn stored_table(&self) -> Table {
        let mut table = self.table.clone();
        if !self.is_live() {
            table.players.iter_mut().for_each(|player| player.career = None);
        }
        table
    }

    pub fn stored_setup(&self) -> Option<String> {
        self.history().map(|history| record::write_setup(history.setup()))
    }
}

/// Stores a type of the rules as its name or its count, so that the rules need no dependencies.
macro_rules! stored_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let unknown = || de::Error::custom(concat!("no such ", stringify!($type)));
                $read(<$plain>::deserialize(deserializer)?).ok_or_else(unknown)
            }
        }
    };
}

stored_as!(Point, String, Point::name, |name: String| Point::named(&name));
stored_as!(Hole, String, |hole: Hole| hole.to_string(), |name: String| {
    Written::parse_hole(&name, Board::Notched).ok()
});
stored_as!(Pieces, u32, Pieces::count, Pieces::with_count);
stored_as!(HeadStart, u8, HeadStart::turns, HeadStart::with_turns);
stored_as!(Board, u32, Board::count, Board::with_holes);
