//! One participant at the table: their colours, and who moves them.

use serde::{Deserialize, Serialize};

use super::clock::UndoWindow;
use super::{CareerId, MovePlan, Name, Person, Time, UserId};
use crate::rules::{HeadStart, Point};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    Person(Person),
    /// A seat that is kept in a lobby for somebody who has not answered yet.
    Invited(Person),
    Computer,
    /// A computer in a person's place. `None` if that person has been forgotten.
    Substitute(Option<Person>),
    /// A person of whom nothing is known any more.
    #[default]
    Forgotten,
    /// Somebody in an imported record who had already finished or given up.
    Imported,
}

/// Whom an occupant plays for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    #[default]
    Oneself,
    /// Somebody without an account, whom the occupant has brought. The name goes when they are forgotten.
    Guest(Option<Name>),
}

/// It is stored as JSON, which leaves out what is as usual.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub occupant: Occupant,
    #[serde(skip_serializing_if = "is_default")]
    pub role: Role,
    /// The participant's own colour, by which events and votes know them. In a lobby, `None` until
    /// they choose.
    pub point: Option<Point>,
    /// From the start, for one who has several.
    #[serde(skip_serializing_if = "is_default")]
    pub more_colours: Vec<Point>,
    /// The partner who has taken over the colours.
    #[serde(skip_serializing_if = "is_default")]
    pub heir: Option<Point>,
    #[serde(skip_serializing_if = "is_default")]
    pub head_start: Option<HeadStart>,
    /// In a rematch's lobby: whether the participant lost the last game by much.
    #[serde(skip_serializing_if = "is_default")]
    pub was_far_behind: bool,
    /// How many moves had been made when the player voted to end the game.
    #[serde(skip_serializing_if = "is_default")]
    pub end_vote: Option<usize>,
    /// How many such votes they have withdrawn, or had a no to.
    #[serde(skip_serializing_if = "is_default")]
    pub failed_end_votes: usize,
    /// Set by a hint or a substitute, to how many at the table had been helped before.
    #[serde(skip_serializing_if = "is_default")]
    pub helped: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub took_back: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub undo_window: Option<UndoWindow>,
    /// When the person last did anything at the table, to within some seconds.
    #[serde(skip_serializing_if = "is_default")]
    pub acted_at: Option<Time>,
    /// A forgotten person's, kept until the game's result has gone to it.
    #[serde(skip_serializing_if = "is_default")]
    pub career: Option<CareerId>,
    /// By a moderator or an organiser.
    #[serde(skip_serializing_if = "is_default")]
    pub is_removed: bool,
    /// For all the colours that the person moves, their guests' too.
    #[serde(skip_serializing_if = "is_default")]
    pub plan: MovePlan,
    /// When the person last made a move by their own hand.
    #[serde(skip_serializing_if = "is_default")]
    pub moved_at: Option<Time>,
    /// The end of the person's pause, as the table has last been told it.
    #[serde(skip_serializing_if = "is_default")]
    pub told_away_until: Option<Time>,
}

impl Player {
    pub(super) fn new(occupant: Occupant, point: Option<Point>) -> Self {
        Self { occupant, point, ..Self::default() }
    }

    /// The colours that the participant began with.
    pub fn colours(&self) -> impl Iterator<Item = Point> {
        self.point.into_iter().chain(self.more_colours.iter().copied())
    }

    pub fn is_guest(&self) -> bool {
        self.role != Role::Oneself
    }

    /// The person who makes the participant's moves.
    pub fn person(&self) -> Option<&Person> {
        let Occupant::Person(person) = &self.occupant else { return None };
        Some(person)
    }

    /// The person whose seat it is, or whose guest's, also while a computer plays it.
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
        match &self.role {
            Role::Guest(name) => name.as_ref(),
            Role::Oneself => self.owner()?.name.as_ref(),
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

    pub(super) fn hide_name(&mut self, id: UserId) {
        self.set_owner(Some(Person { id, name: None }));
        if self.is_guest() {
            self.role = Role::Guest(None);
        }
    }

    /// Gives the seat another owner, or none, and leaves a substitute where there is one.
    pub(super) fn set_owner(&mut self, owner: Option<Person>) {
        if owner.is_none() && self.is_guest() {
            self.role = Role::Guest(None);
        }
        self.occupant = match self.occupant {
            Occupant::Substitute(_) => Occupant::Substitute(owner),
            Occupant::Invited(_) => owner.map_or(Occupant::Forgotten, Occupant::Invited),
            _ => owner.map_or(Occupant::Forgotten, Occupant::Person),
        };
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
