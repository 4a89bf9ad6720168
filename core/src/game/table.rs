//! Who sits at the table, and what they have agreed. Stored as JSON beside the game's events,
//! so a new field needs a default.

use serde::{Deserialize, Serialize};

use super::player::is_default;
use super::{
    Clock, GameId, Name, Occupant, Options, Pause, Person, Player, Rung, Time, TournamentId, UserId,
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
    /// The people who have had a no, or taken their request back, since they last moved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused_take_backs: Vec<Point>,
    pub imported: bool,
    /// In a rematch's lobby: who starts, if they join.
    pub opener: Option<UserId>,
    /// Which of that person's guests starts instead, from 1.
    #[serde(skip_serializing_if = "is_default")]
    pub opening_guest: usize,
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
    /// Whether a full table waits to be started, so that everybody has seen its head starts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub awaits_start: bool,
    /// Whether it is a solo game that had to give way, and so can be taken up again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_resumable: bool,
    /// The game that had to give way, which this one goes on from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resumes: Option<GameId>,
    /// The restore that has put the game back, until one of its people has acted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restore: Option<u32>,
    /// Its people's, which are stored with them and not here.
    #[serde(skip)]
    pub pauses: Vec<(UserId, Pause)>,
}

/// A game's place in a tournament. Rounds and tables are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentTable {
    pub id: TournamentId,
    pub name: Name,
    pub round: usize,
    pub table: usize,
    /// In a match, how many games have come before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leg: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_final: bool,
    /// When the tournament began.
    #[serde(default)]
    pub began_at: Time,
}

/// An open request to take a move back. It lapses with the game's next event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakeBack {
    /// The colour whose latest move it is.
    pub by: Point,
    pub agreed: Vec<Point>,
}

impl Table {
    pub fn host(&self) -> Option<&Player> {
        self.people().find(|player| player.owner().is_some() && !player.is_invited())
    }

    pub fn is_host(&self, user: UserId) -> bool {
        self.host().is_some_and(|host| host.user() == Some(user))
    }

    /// The person as a participant, and not a guest of theirs.
    pub fn player(&self, user: UserId) -> Option<&Player> {
        self.party(user).find(|player| !player.is_guest())
    }

    pub(super) fn player_mut(&mut self, user: UserId) -> Option<&mut Player> {
        self.party_mut(user).find(|player| !player.is_guest())
    }

    /// The person, and then their guests.
    pub fn party(&self, user: UserId) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(move |player| player.user() == Some(user))
    }

    pub(super) fn party_mut(&mut self, user: UserId) -> impl Iterator<Item = &mut Player> {
        self.players.iter_mut().filter(move |player| player.user() == Some(user))
    }

    /// The participant who began with a colour.
    pub fn at(&self, colour: Point) -> Option<&Player> {
        self.players.iter().find(|player| player.colours().any(|it| it == colour))
    }

    pub(super) fn at_mut(&mut self, colour: Point) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.colours().any(|it| it == colour))
    }

    /// The participant who has the colour now.
    pub fn holder(&self, colour: Point) -> Option<&Player> {
        let heirs = std::iter::successors(self.at(colour), |player| self.at(player.heir?));
        heirs.take(self.players.len()).last()
    }

    /// The person who makes the colour's moves.
    pub fn person_at(&self, colour: Point) -> Option<&Person> {
        self.holder(colour)?.person()
    }

    /// That person's own colour, by which votes and questions know them.
    pub fn voter_at(&self, colour: Point) -> Option<Point> {
        self.player(self.person_at(colour)?.id)?.point
    }

    /// Whether all play for themselves and on equal terms.
    pub fn is_even(&self) -> bool {
        self.players.iter().all(|player| !player.is_guest() && player.head_start.is_none())
    }

    /// The computers, except those that have taken a person's place.
    pub fn computers(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.occupant == Occupant::Computer)
    }

    /// The participants who have an account, or had one.
    pub fn people(&self) -> impl Iterator<Item = &Player> {
        let is_person =
            |it: &&Player| (it.owner().is_some() || it.is_forgotten()) && !it.is_guest();
        self.players.iter().filter(is_person)
    }

    pub fn invited(&self) -> impl Iterator<Item = &Player> {
        self.people().filter(|player| player.is_invited())
    }

    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.people().filter_map(Player::user)
    }

    /// Everybody whose id is stored here, so that they can be forgotten.
    pub fn users_named(&self) -> impl Iterator<Item = UserId> {
        self.users().chain(self.opener.filter(|&opener| self.player(opener).is_none()))
    }

    pub(super) fn rename(&mut self, person: &Person) {
        self.party_mut(person.id).for_each(|player| player.set_owner(Some(person.clone())));
    }

    /// These people and their guests are then known by their colours alone.
    pub fn hide_names(&mut self, is_hidden: impl Fn(UserId) -> bool) {
        for player in &mut self.players {
            if let Some(id) = player.user().filter(|&id| is_hidden(id)) {
                player.hide_name(id);
            }
        }
    }

    pub(super) fn note_help(&mut self, seat: Point) {
        let earlier = self.players.iter().filter(|player| player.helped.is_some()).count();
        if let Some(player) = self.at_mut(seat) {
            player.helped.get_or_insert(earlier);
        }
    }
}
