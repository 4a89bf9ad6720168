//! The rules and the record, against the vectors and a plain model.

mod model;

mod properties;
mod records;
mod scenes;
mod times;
mod vectors;

use kinaschack_core::game::record;
use kinaschack_core::rules::{Move, Race, Refusal, Written};

fn race(text: &str) -> Race {
    *record::read(text.as_bytes()).unwrap().history.race()
}

fn attempt(race: &Race, text: &str) -> Result<Move, Refusal> {
    race.resolve(&Written::parse(text, race.position().variant().board)?)
}
