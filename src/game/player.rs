//! One seat at the table, and who is in it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clock::UndoWindow;
use super::result::Skill;
use super::{Name, Person, UserId};
use crate::rules::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    Person(Person),
    /// A seat that is kept in a lobby for somebody who has not answered yet.
    Invited(Person),
    Computer,
    /// A computer in a person's place. `None` if that person has been forgotten.
    Substitute(Option<Person>),
    /// A person of whom nothing is known any more.
    Forgotten,
    /// Somebody in an imported record who had already finished or given up.
    Imported(Name),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredPlayer", into = "StoredPlayer")]
pub struct Player {
    pub occupant: Occupant,
    /// In a lobby, `None` until the player chooses.
    pub point: Option<Point>,
    /// How many moves had been made when the player voted to end the game.
    pub end_vote: Option<usize>,
    /// Set by a hint or a substitute, to how many at the table had been helped before.
    pub helped: Option<usize>,
    pub took_back: bool,
    pub undo_window: Option<UndoWindow>,
    /// What a forgotten person's career said, kept until the others have been rated against it.
    pub skill: Option<Skill>,
}

impl Player {
    pub(super) fn new(occupant: Occupant, point: Option<Point>) -> Self {
        Self {
            occupant,
            point,
            end_vote: None,
            helped: None,
            took_back: false,
            undo_window: None,
            skill: None,
        }
    }

    /// The person who makes this seat's moves.
    pub fn person(&self) -> Option<&Person> {
        let Occupant::Person(person) = &self.occupant else { return None };
        Some(person)
    }

    /// The person whose seat it is, also while a computer plays it.
    pub fn owner(&self) -> Option<&Person> {
        match &self.occupant {
            Occupant::Person(person)
            | Occupant::Invited(person)
            | Occupant::Substitute(Some(person)) => Some(person),
            _ => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.owner().map(|person| person.id)
    }

    pub fn name(&self) -> Option<&Name> {
        match &self.occupant {
            Occupant::Imported(name) => Some(name),
            _ => self.owner()?.name.as_ref(),
        }
    }

    pub fn is_played_by_computer(&self) -> bool {
        matches!(self.occupant, Occupant::Computer | Occupant::Substitute(_))
    }

    /// Whether the player has had no hint, substitute or take-back.
    pub fn is_unaided(&self) -> bool {
        self.helped.is_none() && !self.took_back
    }

    pub fn is_invited(&self) -> bool {
        matches!(self.occupant, Occupant::Invited(_))
    }

    pub fn is_forgotten(&self) -> bool {
        matches!(self.occupant, Occupant::Forgotten | Occupant::Substitute(None))
    }

    /// Gives the seat another owner, or none, and leaves a substitute where there is one.
    pub(super) fn set_owner(&mut self, owner: Option<Person>) {
        self.occupant = match self.occupant {
            Occupant::Substitute(_) => Occupant::Substitute(owner),
            Occupant::Invited(_) => owner.map_or(Occupant::Forgotten, Occupant::Invited),
            _ => owner.map_or(Occupant::Forgotten, Occupant::Person),
        };
    }
}

/// The form in the database. A substitute for a forgotten person looks like any computer here,
/// and is told apart by the game's events.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredPlayer {
    user: Option<UserId>,
    #[serde(deserialize_with = "Name::deserialize_optional")]
    name: Option<Name>,
    point: Option<Point>,
    /// Anything but null is a computer. Format 3 has its level here.
    computer: Value,
    end_vote: Option<usize>,
    helped: Option<usize>,
    /// Format 3.
    #[serde(skip_serializing)]
    took_hint: bool,
    took_back: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    invited: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo_window: Option<UndoWindow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<Skill>,
}

impl From<StoredPlayer> for Player {
    fn from(stored: StoredPlayer) -> Self {
        let StoredPlayer { point, end_vote, took_back, undo_window, skill, .. } = stored;
        let occupant = match (stored.user, stored.name, stored.computer.is_null()) {
            (Some(id), name, _) if stored.invited => Occupant::Invited(Person { id, name }),
            (Some(id), name, true) => Occupant::Person(Person { id, name }),
            (Some(id), name, false) => Occupant::Substitute(Some(Person { id, name })),
            (None, _, false) => Occupant::Computer,
            (None, name, true) => name.map_or(Occupant::Forgotten, Occupant::Imported),
        };
        let helped = stored.helped.or(stored.took_hint.then_some(0));
        Self { occupant, point, end_vote, helped, took_back, undo_window, skill }
    }
}

impl From<Player> for StoredPlayer {
    fn from(player: Player) -> Self {
        let (user, name, invited) = (player.user(), player.name().cloned(), player.is_invited());
        let computer = player.is_played_by_computer().then_some(true).into();
        let Player { point, end_vote, helped, took_back, undo_window, skill, .. } = player;
        Self {
            user,
            name,
            point,
            computer,
            end_vote,
            helped,
            took_hint: false,
            invited,
            took_back,
            undo_window,
            skill,
        }
    }
}
