//! What somebody asked for, as a front end hands it in.

use std::collections::BTreeMap;

use kinaschack_core::game::{MessageId, Person, Place};

use crate::service::{Access, Threads};
use crate::store::{Origin, RequestId};

#[derive(Clone, Debug)]
pub struct Request {
    /// Different for every request. It also seeds whatever is drawn at random.
    pub id: u64,
    pub place: Place,
    pub person: Person,
    pub powers: Powers,
    pub access: Access,
    pub threads: Threads,
    pub input: Input,
    /// By which the front end can find its answer again, also after a restart.
    pub answer_key: Option<String>,
}

impl Request {
    pub fn origin(&self) -> Origin<'_> {
        Origin {
            request: RequestId(self.id as i64),
            person: &self.person,
            answer_key: self.answer_key.as_deref(),
        }
    }
}

/// What the person may do in the channel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Powers {
    /// Whether they may call off games and cancel tournaments, which Manage Messages is enough for.
    pub moderator: bool,
    /// Whether they may use `/moderera`.
    pub moderates_members: bool,
    pub manager: bool,
    /// Whether Discord shows the person's answers to nobody else, since they may not use their own apps here.
    pub barred_from_apps: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// `name` is the command's Swedish name with its group: `kinaschack ny`.
    Command {
        name: String,
        options: BTreeMap<String, Value>,
    },
    Button {
        id: String,
        on: Pressed,
    },
    /// What was typed into the form that the button `id` opened.
    Form {
        id: String,
        on: Pressed,
        text: String,
    },
}

/// The message whose button was pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pressed {
    pub id: MessageId,
    /// Whether only the presser can see it.
    pub is_private: bool,
}

impl Input {
    pub fn pressed(&self) -> Option<Pressed> {
        let (Self::Button { on, .. } | Self::Form { on, .. }) = self else { return None };
        Some(*on)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(Person),
    /// A user that is a bot, and whether it is this one.
    Bot {
        user: Person,
        is_own: bool,
    },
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
