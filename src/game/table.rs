//! Who sits at the table, and what they have agreed. Stored as JSON beside the game's events,
//! so a new field needs a default.

use serde::{Deserialize, Serialize};

use super::{
    Clock, GameId, Name, Occupant, Options, Person, Player, Rung, Time, TournamentId, UserId,
};
use crate::rules::Point;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Table {
    pub options: Options,
    /// In the order they joined.
    pub players: Vec<Player>,
    pub opened_at: Time,
    /// When the lobby last changed, or the game last had an event.
    pub active_at: Time,
    #[serde(rename = "timer")]
    pub clock: Clock,
    pub take_back: Option<TakeBack>,
    /// The seats that have had a no, or taken their request back, since they last moved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused_take_backs: Vec<Point>,
    pub imported: bool,
    /// In a rematch's lobby: who starts, if they join.
    pub opener: Option<UserId>,
    /// In a rematch's lobby: which of the computers starts, if one does.
    pub computer_opener: Option<usize>,
    /// The seed of a turn order that is drawn.
    pub seed: u64,
    /// Whether the seats are for those who were invited, and for nobody else.
    pub by_invitation: bool,
    pub rematch_of: Option<GameId>,
    /// Whether the board itself is the picker, and is edited in place.
    pub has_picker: bool,
    pub tournament: Option<TournamentTable>,
    /// What the adaptive level comes to. It stays as it is from the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
    /// In a lobby: whether somebody there has never played.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_newcomer: bool,
}

/// A game's place in a tournament. Rounds and tables are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentTable {
    pub id: TournamentId,
    pub name: Name,
    pub round: usize,
    pub table: usize,
}

/// An open request to take a move back. It lapses with the game's next event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBack {
    pub by: Point,
    pub agreed: Vec<Point>,
}

impl Table {
    pub fn host(&self) -> Option<&Player> {
        self.players.iter().find(|player| player.owner().is_some() && !player.is_invited())
    }

    pub fn is_host(&self, user: UserId) -> bool {
        self.host().is_some_and(|host| host.user() == Some(user))
    }

    pub fn player(&self, user: UserId) -> Option<&Player> {
        self.players.iter().find(|player| player.user() == Some(user))
    }

    pub(super) fn player_mut(&mut self, user: UserId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.user() == Some(user))
    }

    pub fn at(&self, seat: Point) -> Option<&Player> {
        self.players.iter().find(|player| player.point == Some(seat))
    }

    pub(super) fn at_mut(&mut self, seat: Point) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.point == Some(seat))
    }

    pub fn person_at(&self, seat: Point) -> Option<&Person> {
        self.at(seat)?.person()
    }

    /// The computers, except those that have taken a person's place.
    pub fn computers(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.occupant == Occupant::Computer)
    }

    /// The seats that are people's, or were.
    pub fn people(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.owner().is_some() || player.is_forgotten())
    }

    pub fn invited(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_invited())
    }

    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.players.iter().filter_map(Player::user)
    }

    /// Everybody whose id is stored here, so that they can be forgotten.
    pub fn users_named(&self) -> impl Iterator<Item = UserId> {
        self.users().chain(self.opener.filter(|&opener| self.player(opener).is_none()))
    }

    pub(super) fn rename(&mut self, person: &Person) {
        if let Some(player) = self.player_mut(person.id) {
            player.set_owner(Some(person.clone()));
        }
    }

    pub(super) fn note_help(&mut self, seat: Point) {
        let earlier = self.players.iter().filter(|player| player.helped.is_some()).count();
        if let Some(player) = self.at_mut(seat) {
            player.helped.get_or_insert(earlier);
        }
    }
}
