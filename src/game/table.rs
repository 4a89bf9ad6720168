//! Who sits at the table, and what they have agreed. Stored as JSON beside the game's events,
//! so a new field needs a default.

use serde::{Deserialize, Serialize};

use super::{Name, Options, Person, Time, UserId};
use crate::rules::Point;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    pub options: Options,
    /// In the order they joined.
    pub players: Vec<Player>,
    pub opened_at: Time,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub user: Option<UserId>,
    pub name: Option<Name>,
    /// In a lobby, `None` until the player chooses.
    pub point: Option<Point>,
    /// How many moves had been made when the player voted to end the game.
    pub end_vote: Option<usize>,
}

impl Player {
    pub(super) fn for_person(person: &Person, point: Option<Point>) -> Self {
        Self { user: Some(person.id), name: person.name.clone(), point, ..Self::default() }
    }

    pub fn person(&self) -> Option<Person> {
        Some(Person { id: self.user?, name: self.name.clone() })
    }
}

impl Table {
    pub fn host(&self) -> Option<&Player> {
        self.players.iter().find(|player| player.user.is_some())
    }

    pub fn is_host(&self, user: UserId) -> bool {
        self.host().is_some_and(|host| host.user == Some(user))
    }

    pub fn player(&self, user: UserId) -> Option<&Player> {
        self.players.iter().find(|player| player.user == Some(user))
    }

    pub fn at(&self, seat: Point) -> Option<&Player> {
        self.players.iter().find(|player| player.point == Some(seat))
    }

    pub(super) fn at_mut(&mut self, seat: Point) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.point == Some(seat))
    }

    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.players.iter().filter_map(|player| player.user)
    }
}
