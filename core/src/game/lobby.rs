//! Before the start: joining, bringing guests, choosing options, leaving and starting.

use super::{
    Denial, Difficulty, Event, Game, History, Name, Occupant, Person, Phase, Player, Role, Setting,
    Time, UserId,
};
use crate::rules::{HeadStart, Pieces, Point};

/// After this long, the host is no longer the only one who may start.
const HOST_ALONE: i64 = 10 * Time::MINUTE;

/// What somebody asks for when they take a seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Joining {
    pub colour: Option<Point>,
    pub head_start: Option<HeadStart>,
    /// The seat is for this guest, and so are the colour and the head start.
    pub guest: Option<Name>,
}

impl From<Option<Point>> for Joining {
    fn from(colour: Option<Point>) -> Self {
        Self { colour, ..Self::default() }
    }
}

impl Game {
    /// One who brings a guest sits down too. For one who is seated already, it changes what it names.
    pub(super) fn join(&mut self, person: &Person, joining: Joining) -> Result<(), Denial> {
        let role = joining.guest.map_or(Role::Oneself, |name| Role::Guest(Some(name)));
        self.join_as(person, role, joining.colour, joining.head_start)
    }

    /// What would keep the person from bringing one more guest, whatever the guest is called.
    pub fn allows_guest_of(&self, person: &Person) -> Result<(), Denial> {
        self.clone().join_as(person, Role::Guest(None), None, None)
    }

    fn join_as(
        &mut self,
        person: &Person,
        role: Role,
        colour: Option<Point>,
        head_start: Option<HeadStart>,
    ) -> Result<(), Denial> {
        self.check_lobby()?;
        let before = self.table.players.clone();
        let mut players = before.clone();
        let occupant = || Occupant::Person(person.clone());
        if self.table.player(person.id).is_none() {
            if self.table.by_invitation {
                return Err(Denial::SeatsAreKept);
            }
            players.push(Player::new(occupant(), None));
        }
        let is_own = |player: &Player| player.user() == Some(person.id);
        players.iter_mut().filter(|it| is_own(it)).for_each(|it| it.occupant = occupant());
        let index =
            players.iter().position(|it| is_own(it) && it.role == role).unwrap_or(players.len());
        if index == players.len() {
            players.push(Player { role, ..Player::new(occupant(), None) });
            // A table that is kept for some people has room for their guests.
            if self.table.by_invitation {
                self.table.options.seats = Some(players.len().min(6) as u32);
            }
        }
        if let Some(colour) = colour.filter(|&it| Some(it) != players[index].point) {
            self.table.players.iter_mut().skip(index).take(1).for_each(|it| it.point = None);
            if !self.free_colours().contains(&colour) {
                let is_in_game = self.race().is_none_or(|race| race.seats().contains(&colour));
                return Err(if is_in_game {
                    Denial::ColourTaken(colour)
                } else {
                    Denial::ColourNotInGame(colour)
                });
            }
            players[index].point = Some(colour);
        }
        if players == before && head_start.is_none() {
            return Err(Denial::AlreadySeated);
        }
        self.seat(players)?;
        head_start.map_or(Ok(()), |_| self.give_head_start(index, head_start))
    }

    /// `who` is 0 for the person, and counts their guests from 1.
    pub(super) fn set_head_start(
        &mut self,
        person: &Person,
        who: usize,
        head_start: Option<HeadStart>,
    ) -> Result<(), Denial> {
        if self.table.player(person.id).is_none_or(|it| it.person().is_none()) {
            self.join(person, Joining::default())?;
        }
        self.give_head_start(self.index_in_party(person.id, who)?, head_start)
    }

    fn give_head_start(
        &mut self,
        index: usize,
        head_start: Option<HeadStart>,
    ) -> Result<(), Denial> {
        if self.table.imported {
            return Err(Denial::RulesAreImported);
        }
        self.table.players[index].head_start = head_start;
        self.table.awaits_start |= self.is_full() && !self.is_solo();
        Ok(())
    }

    fn index_in_party(&self, user: UserId, who: usize) -> Result<usize, Denial> {
        self.check_lobby()?;
        let players = self.table.players.iter().enumerate();
        let found = players.filter(|(_, it)| it.user() == Some(user)).nth(who);
        found.map(|(index, _)| index).ok_or(Denial::TargetNotSeated)
    }

    /// Removes the person's latest guest.
    pub(super) fn remove_guest(&mut self, user: UserId) -> Result<(), Denial> {
        let guests = self.table.party(user).count().saturating_sub(1);
        let index = self.index_in_party(user, guests.max(1))?;
        self.table.players.remove(index);
        self.free_seats();
        Ok(())
    }

    /// `by` leaves with their guests, or as host removes somebody else. The last person to leave
    /// closes the lobby.
    pub(super) fn leave(&mut self, by: UserId, leaver: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        if by != leaver && !self.table.is_host(by) {
            return Err(Denial::HostOnly);
        }
        let missing = if by == leaver { Denial::NotSeated } else { Denial::TargetNotSeated };
        self.table.player(leaver).ok_or(missing)?;
        self.table.players.retain(|player| player.user() != Some(leaver));
        self.free_seats();
        if self.table.host().is_none() || self.table.options.seats.is_some_and(|seats| seats < 2) {
            self.phase = Phase::Closed;
        }
        Ok(())
    }

    /// A table that is kept for some people shrinks. One with teams cannot, and opens to anybody.
    fn free_seats(&mut self) {
        self.table.awaits_start = false;
        self.table.by_invitation &= !self.table.options.has_teams();
        if self.table.by_invitation {
            self.table.options.seats = Some(self.table.players.len() as u32);
        }
    }

    pub(super) fn start(&mut self, by: UserId, now: Time) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).and_then(Player::person).ok_or(Denial::NotSeated)?;
        let wait = self.table.opened_at + HOST_ALONE - now;
        if self.table.invited().next().is_some() && wait > 0 {
            return Err(Denial::InvitedFirst { wait });
        }
        self.table.players.retain(|player| !player.is_invited());
        self.check_ready()?;
        if !self.table.is_host(by) && wait > 0 {
            return Err(Denial::HostStartsFirst { wait });
        }
        self.begin()
    }

    /// Whether there is no room for anybody else, and nobody is still to answer an invitation.
    pub fn is_full(&self) -> bool {
        self.table.players.len() == self.most_seats() && self.table.invited().next().is_none()
    }

    pub(super) fn start_if_full(&mut self) -> Result<(), Denial> {
        let is_due = self.phase == Phase::Lobby && self.is_full() && !self.table.awaits_start;
        if is_due { self.begin() } else { Ok(()) }
    }

    pub(super) fn begin(&mut self) -> Result<(), Denial> {
        self.phase = Phase::Playing;
        let setup = self.settle_seats();
        if self.history.is_none() {
            self.history = Some(History::new(setup).map_err(|_| Denial::NoRoomForFifteen)?);
        }
        (self.table.opener, self.table.awaits_start) = (None, false);
        self.record(Event::Start)
    }

    pub fn check_lobby(&self) -> Result<(), Denial> {
        match self.phase {
            Phase::Lobby => Ok(()),
            Phase::Playing => Err(Denial::AlreadyStarted),
            _ => Err(Denial::Over),
        }
    }

    /// Only the host may change an option. A way to play takes the place of the one before.
    pub(super) fn configure(&mut self, by: UserId, setting: Setting) -> Result<(), Denial> {
        self.check_lobby()?;
        if !self.table.is_host(by) {
            return Err(Denial::HostOnly);
        }
        let (was_full, options) = (self.is_full(), &mut self.table.options);
        match setting {
            Setting::Level(_) | Setting::Clock(_) => {}
            _ if self.table.imported => return Err(Denial::RulesAreImported),
            Setting::Colours(2..) | Setting::TeamSize(2..) => {
                (options.colours, options.team_size) = (None, None);
                options.pieces.take_if(|pieces| *pieces == Pieces::Fifteen);
            }
            _ => {}
        }
        *options = options.with(setting);
        // The others have not yet seen that they are to have several colours.
        self.table.awaits_start |=
            !was_full && self.is_full() && self.table.options.side_size() > 1;
        self.seat(self.table.players.clone())
    }

    /// Starts at once, with computers in as many seats as it takes. They adapt to the person,
    /// unless the lobby has already named a level.
    pub(super) fn play_computer(&mut self, by: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).ok_or(Denial::NotSeated)?;
        if !self.is_solo() {
            return Err(Denial::NotAlone);
        }
        let (options, has_computer) = (self.table.options, self.table.computers().next().is_some());
        if !has_computer {
            self.table.options.level.get_or_insert(Difficulty::Adaptive);
        }
        let least = options.table_for(self.table.players.len() + usize::from(!has_computer));
        while self.table.players.len() < options.seats.or(least).unwrap_or(0) as usize {
            self.add_computer(by)?;
        }
        self.check_ready()?;
        self.begin()
    }
}
