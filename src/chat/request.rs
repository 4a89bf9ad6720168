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
    /// What the bot may not do in the channel.
    pub lacks: Vec<Permission>,
    pub input: Input,
}

/// What the person may do in the channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Powers {
    pub moderator: bool,
    pub manager: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// `name` is the command's Swedish name with its group: `kinaschack ny`.
    Command { name: String, options: BTreeMap<String, Value> },
    /// The id of a pressed button, and whether only the presser can see its message.
    Button { id: String, on_private: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(Person),
    File(Upload),
}

/// A file that the front end has tried to fetch.
#[derive(Clone, Debug, PartialEq)]
pub enum Upload {
    Bytes(Vec<u8>),
    /// Larger than a record may be.
    TooLarge,
    Unreachable,
}
