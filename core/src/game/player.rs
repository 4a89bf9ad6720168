//! One participant at the table: their colours, and who moves them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clock::UndoWindow;
use super::result::Skill;
use super::{MovePlan, Name, Pause, Person, UserId};
use crate::rules::{HeadStart, Point};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredPlayer", into = "StoredPlayer")]
pub struct Player {
    pub occupant: Occupant,
    pub role: Role,
    /// The participant's own colour, by which events and votes know them. In a lobby, `None` until
    /// they choose.
    pub point: Option<Point>,
    /// From the start, for one who has several.
    pub more_colours: Vec<Point>,
    /// The partner who has taken over the colours.
    pub heir: Option<Point>,
    pub head_start: Option<HeadStart>,
    /// In a rematch's lobby: whether the participant lost the last game by much.
    pub was_far_behind: bool,
    /// How many moves had been made when the player voted to end the game.
    pub end_vote: Option<usize>,
    /// Set by a hint or a substitute, to how many at the table had been helped before.
    pub helped: Option<usize>,
    pub took_back: bool,
    pub undo_window: Option<UndoWindow>,
    /// What a forgotten person's career said, kept until the others have been rated against it.
    pub skill: Option<Skill>,
    /// For all the colours that the person moves, their guests' too.
    pub plan: MovePlan,
    /// What is left of the person's pause.
    pub pause: Option<Pause>,
    /// What has passed of their pauses in this game.
    pub seconds_away: i64,
}

impl Player {
    pub(super) fn new(occupant: Occupant, point: Option<Point>) -> Self {
        Self { occupant, point, ..StoredPlayer::default().into() }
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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    imported: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo_window: Option<UndoWindow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<Skill>,
    #[serde(skip_serializing_if = "is_default")]
    role: Role,
    #[serde(skip_serializing_if = "is_default")]
    more_colours: Vec<Point>,
    #[serde(skip_serializing_if = "is_default")]
    heir: Option<Point>,
    #[serde(skip_serializing_if = "is_default")]
    head_start: Option<HeadStart>,
    #[serde(skip_serializing_if = "is_default")]
    was_far_behind: bool,
    #[serde(skip_serializing_if = "is_default")]
    plan: MovePlan,
    #[serde(skip_serializing_if = "is_default")]
    pause: Option<Pause>,
    #[serde(skip_serializing_if = "is_default")]
    seconds_away: i64,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<StoredPlayer> for Player {
    fn from(stored: StoredPlayer) -> Self {
        let StoredPlayer { point, end_vote, took_back, undo_window, skill, .. } = stored;
        let StoredPlayer { role, more_colours, heir, head_start, was_far_behind, .. } = stored;
        let occupant = match (stored.user, stored.name, stored.computer.is_null()) {
            (Some(id), name, _) if stored.invited => Occupant::Invited(Person { id, name }),
            (Some(id), name, true) => Occupant::Person(Person { id, name }),
            (Some(id), name, false) => Occupant::Substitute(Some(Person { id, name })),
            (None, _, false) => Occupant::Computer,
            (None, _, true) if stored.imported => Occupant::Imported,
            (None, _, true) => Occupant::Forgotten,
        };
        let helped = stored.helped.or(stored.took_hint.then_some(0));
        Self {
            occupant,
            role,
            point,
            more_colours,
            heir,
            head_start,
            was_far_behind,
            end_vote,
            helped,
            took_back,
            undo_window,
            skill,
            plan: stored.plan,
            pause: stored.pause,
            seconds_away: stored.seconds_away,
        }
    }
}

impl From<Player> for StoredPlayer {
    fn from(player: Player) -> Self {
        let (user, invited) = (player.user(), player.is_invited());
        let name = player.owner().and_then(|owner| owner.name.clone());
        let imported = player.occupant == Occupant::Imported;
        let computer = player.is_played_by_computer().then_some(true).into();
        let Player { point, end_vote, helped, took_back, undo_window, skill, .. } = player;
        let Player { role, more_colours, heir, head_start, was_far_behind, .. } = player;
        Self {
            role,
            more_colours,
            heir,
            head_start,
            was_far_behind,
            user,
            name,
            point,
            computer,
            end_vote,
            helped,
            took_hint: false,
            plan: player.plan,
            pause: player.pause,
            seconds_away: player.seconds_away,
            invited,
            imported,
            took_back,
            undo_window,
            skill,
        }
    }
}
