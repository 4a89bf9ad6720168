//! What somebody asked for, as a front end hands it in.

use std::collections::BTreeMap;

use crate::game::{Person, Place, Time};

#[derive(Clone, Debug)]
pub struct Request {
    /// Different for every request. It also seeds whatever is drawn at random.
    pub id: u64,
    pub at: Time,
    pub place: Place,
    pub person: Person,
    pub powers: Powers,
    pub input: Input,
}

/// What the person may do in the channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Powers {
    pub moderator: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// `name` is the command's Swedish name with its group: `kinaschack ny`.
    Command { name: String, options: BTreeMap<String, Value> },
    /// The id of a pressed button.
    Button(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(Person),
}
