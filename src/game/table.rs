//! Who sits at the table, and what they have agreed. Stored as JSON beside the game's events,
//! so a new field needs a default.

use serde::{Deserialize, Serialize};

use super::{Level, Name, Options, Person, TakeBack, Time, Timer, UserId};
use crate::rules::Point;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    pub options: Options,
    /// In the order they joined.
    pub players: Vec<Player>,
    pub opened_at: Time,
    /// When a player last did something.
    pub active_at: Time,
    pub timer: Timer,
    pub take_back: Option<TakeBack>,
    pub imported: bool,
    /// In a rematch: who starts, if they join.
    pub opener: Option<UserId>,
    /// In a rematch: which of the computers starts, if one does.
    pub computer_opener: Option<usize>,
    /// Whether the bot could not attach files when somebody last played.
    pub files_barred: bool,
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
    /// Set if a computer plays the seat. With a `user` too, it has taken that person's place.
    pub computer: Option<Level>,
    pub took_hint: bool,
    pub took_back: bool,
}

impl Player {
    pub(super) fn for_person(person: &Person, point: Option<Point>) -> Self {
        Self { user: Some(person.id), name: person.name.clone(), point, ..Self::default() }
    }

    /// The person who makes this seat's moves.
    pub fn person(&self) -> Option<Person> {
        Some(Person { id: self.user.filter(|_| self.computer.is_none())?, name: self.name.clone() })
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

    pub fn person_at(&self, seat: Point) -> Option<Person> {
        self.at(seat)?.person()
    }

    pub(super) fn at_mut(&mut self, seat: Point) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.point == Some(seat))
    }

    /// Not those that have taken a person's place.
    pub fn computers(&self) -> impl Iterator<Item = &Player> {
        let computers = self.players.iter().filter(|it| it.computer.is_some() && it.user.is_none());
        computers.take(self.options.computers.unwrap_or(0) as usize)
    }

    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.players.iter().filter_map(|player| player.user)
    }
}
