//! The one way to change a tournament. Who may do what is decided here and below.

use super::{Denial, Notice, Phase, SeatResult, Terms, Tournament};
use crate::game::{Actor, GameId, Person, Time, UserId, WallTime};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Enter,
    Leave,
    Remove(UserId),
    /// Starts, and seeds the entrants by these ratings.
    Start(Vec<(UserId, i64)>),
    Cancel,
    /// Leaves, and removes the id and the name.
    Forget,
    /// The bot's: starts with these ratings if the ordinary clock shows the set time.
    CheckStart(WallTime, Vec<(UserId, i64)>),
    /// The bot's: makes room for a new tournament, if this entry is abandoned.
    GiveWay,
    /// The bot's: its channel is deleted, or has been out of reach for a month.
    LoseChannel,
    /// The bot's: a table of the current round has got its game.
    Seated {
        table: usize,
        game: GameId,
    },
    /// The bot's: a game has ended. The seats are in the order of the table's players.
    Result {
        game: GameId,
        seats: Vec<SeatResult>,
    },
    /// The bot's: a game has lost its place for good. Nobody there scores or goes on.
    Void(GameId),
}

/// What an action led to.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub tournament: Tournament,
    /// What the channel must hear, in order.
    pub notices: Vec<Notice>,
}

impl Tournament {
    pub fn open(terms: Terms, organiser: Person, seed: u64, now: Time) -> Change {
        let tournament = Self {
            terms: terms.within_limits(),
            phase: Phase::Entry,
            organiser: Some(organiser),
            entrants: Vec::new(),
            rounds: Vec::new(),
            random_seed: seed,
            opened_at: now,
            entry_changed_at: now,
            began_at: None,
            barred: Vec::new(),
            is_start_missed: false,
        };
        Change { tournament, notices: vec![Notice::Entry] }
    }

    pub fn act(&self, actor: &Actor, action: Action, now: Time) -> Result<Change, Denial> {
        let mut tournament = self.clone();
        let mut notices = match actor {
            Actor::Person(person) => tournament.by_person(person, false, action, now)?,
            Actor::Moderator(person) => tournament.by_person(person, true, action, now)?,
            Actor::Bot => tournament.by_bot(action, now)?,
        };
        if self.phase == Phase::Entry && tournament.phase != Phase::Entry {
            // The entry's message loses its buttons.
            notices.insert(0, Notice::EntryChanged);
        }
        notices.extend(tournament.advance());
        Ok(Change { tournament, notices })
    }

    fn by_person(
        &mut self,
        person: &Person,
        is_moderator: bool,
        action: Action,
        now: Time,
    ) -> Result<Vec<Notice>, Denial> {
        let user = person.id;
        let notice = match action {
            Action::GiveWay
            | Action::CheckStart(..)
            | Action::LoseChannel
            | Action::Void(_)
            | Action::Seated { .. }
            | Action::Result { .. } => {
                return Err(Denial::NotForYou);
            }
            Action::Forget => self.forget(user, now),
            _ if !self.is_live() => return Err(Denial::Over),
            Action::Enter => Some(self.enter(person, now)?),
            Action::Leave => Some(self.leave(user, now)?),
            Action::Remove(whom) => {
                self.check_power(user, is_moderator)?;
                return self.remove(whom, now);
            }
            Action::Start(ratings) => self.start(user, &ratings, now).map(|()| None)?,
            Action::Cancel => {
                self.check_power(user, is_moderator)?;
                self.phase = Phase::Cancelled;
                Some(Notice::Cancelled)
            }
        };
        Ok(Vec::from_iter(notice))
    }

    /// Cancelling and removing. An organiser who plays could win by them once play has begun.
    fn check_power(&self, user: UserId, is_moderator: bool) -> Result<(), Denial> {
        if is_moderator {
            Ok(())
        } else if !self.is_organiser(user) {
            Err(Denial::OrganiserOrModeratorOnly)
        } else if self.phase != Phase::Entry && self.index_of(user).is_some() {
            Err(Denial::OrganiserPlays)
        } else {
            Ok(())
        }
    }

    fn by_bot(&mut self, action: Action, now: Time) -> Result<Vec<Notice>, Denial> {
        match action {
            Action::GiveWay => self.give_way(now).map(|notice| vec![notice]),
            Action::CheckStart(wall, ratings) => Ok(self.check_start(wall, &ratings, now)),
            Action::LoseChannel if self.is_live() => {
                self.phase = Phase::Cancelled;
                Ok(vec![Notice::Cancelled])
            }
            Action::LoseChannel => Ok(Vec::new()),
            Action::Seated { table, game } => self.seat(table, game).map(|()| Vec::new()),
            Action::Result { game, seats } => Ok(self.record(game, &seats)),
            Action::Void(game) => {
                self.void(game);
                Ok(Vec::new())
            }
            _ => Err(Denial::NotForYou),
        }
    }

    /// Never refused, whoever asks and whenever.
    fn forget(&mut self, user: UserId, now: Time) -> Option<Notice> {
        let was_organiser = self.organiser.take_if(|person| person.id == user).is_some();
        self.barred.retain(|&it| it != user);
        let was_out = self.index_of(user).is_some_and(|entrant| self.is_out(entrant));
        let left = if self.is_live() && !was_out { self.leave(user, now).ok() } else { None };
        if let Some(entrant) = self.index_of(user) {
            self.entrants[entrant].person = None;
        }
        left.or((was_organiser && self.phase == Phase::Entry).then_some(Notice::EntryChanged))
    }
}
