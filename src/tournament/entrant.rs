//! Somebody who has entered.

use serde::{Deserialize, Serialize};

use crate::game::{Person, UserId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Entrant {
    /// `None` once forgotten.
    #[serde(with = "stored_person")]
    pub person: Option<Person>,
    pub has_left: bool,
    /// The rank by rating at the start, from 0.
    pub seed: usize,
    /// A number of their own, drawn at the start, for what neither results nor ratings decide.
    pub(super) lot: usize,
    /// How many of their latest games in a row they were dropped from.
    pub(super) drops: u32,
}

impl Entrant {
    pub(super) fn user(&self) -> Option<UserId> {
        self.person.as_ref().map(|person| person.id)
    }
}

/// For `#[serde(with)]`.
pub(super) mod stored_person {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::game::{Name, Person, UserId};

    #[derive(Serialize, Deserialize)]
    struct Stored {
        id: UserId,
        #[serde(default, deserialize_with = "Name::deserialize_optional")]
        name: Option<Name>,
    }

    pub fn serialize<S: Serializer>(person: &Option<Person>, to: S) -> Result<S::Ok, S::Error> {
        person.clone().map(|Person { id, name }| Stored { id, name }).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Person>, D::Error> {
        Ok(Option::deserialize(from)?.map(|Stored { id, name }| Person { id, name }))
    }
}
