//! Before the start: joining, choosing colours and options, leaving and starting.

use super::{
    Denial, Difficulty, Event, Game, History, Occupant, Options, Order, Person, Phase, Player,
    Time, TimeLimit, UserId,
};
use crate::rules::{Board, Pieces, Point, Setup, Variant, has_neighbours, seat_all};

/// After this long, the host is no longer the only one who may start.
const HOST_ALONE: i64 = 10 * Time::MINUTE;

impl Game {
    /// The colours that nobody has chosen.
    pub fn free_colours(&self) -> Vec<Point> {
        let colours = self.race().map_or(&Point::ALL[..], |race| race.seats());
        colours.iter().copied().filter(|&colour| self.table.at(colour).is_none()).collect()
    }

    pub(super) fn join(&mut self, person: &Person, colour: Option<Point>) -> Result<(), Denial> {
        self.check_lobby()?;
        let mut players = self.table.players.clone();
        match players.iter_mut().find(|player| player.user() == Some(person.id)) {
            Some(player) if player.is_invited() => {
                player.occupant = Occupant::Person(person.clone());
                if colour.is_none() || colour == player.point {
                    return self.seat(players);
                }
                player.point = colour;
            }
            None if self.table.by_invitation => return Err(Denial::SeatsAreKept),
            Some(player) if colour.is_none() || colour == player.point => {
                return Err(Denial::AlreadySeated);
            }
            Some(player) => player.point = colour,
            None => players.push(Player::new(Occupant::Person(person.clone()), colour)),
        }
        match colour {
            Some(colour) if self.table.at(colour).is_some() => Err(Denial::ColourTaken(colour)),
            Some(colour) if !self.free_colours().contains(&colour) => {
                Err(Denial::ColourNotInGame(colour))
            }
            _ => self.seat(players),
        }
    }

    /// Replaces those who are seated, if there is room for them.
    pub(super) fn seat(&mut self, players: Vec<Player>) -> Result<(), Denial> {
        let options = self.table.options;
        if players.len() > options.seats.unwrap_or(6) as usize {
            return Err(Denial::TableFull);
        }
        let mut choices: Vec<_> = players.iter().map(|player| player.point).collect();
        choices.resize(choices.len().max(options.seats.unwrap_or(2) as usize), None);
        let wants_room = options.pieces == Some(Pieces::Fifteen) && !self.table.imported;
        if wants_room && has_neighbours(&seat_all(&choices)) {
            return Err(Denial::NoRoomForFifteen);
        }
        self.table.players = players;
        Ok(())
    }

    /// `by` leaves, or as host removes somebody else. The last person to leave closes the lobby.
    pub(super) fn leave(&mut self, by: UserId, leaver: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        if by != leaver && !self.table.is_host(by) {
            return Err(Denial::HostOnly);
        }
        let missing = if by == leaver { Denial::NotSeated } else { Denial::TargetNotSeated };
        let index = self.table.players.iter().position(|player| player.user() == Some(leaver));
        self.table.players.remove(index.ok_or(missing)?);
        if self.table.by_invitation {
            self.table.options.seats = Some(self.table.players.len() as u32);
        }
        if self.table.host().is_none() || self.table.options.seats.is_some_and(|seats| seats < 2) {
            self.phase = Phase::Closed;
        }
        Ok(())
    }

    pub(super) fn start(&mut self, by: UserId, now: Time) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).and_then(Player::person).ok_or(Denial::NotSeated)?;
        let wait = self.table.opened_at + HOST_ALONE - now;
        if self.table.invited().next().is_some() && wait > 0 {
            return Err(Denial::InvitedFirst { wait });
        }
        self.table.players.retain(|player| !player.is_invited());
        if self.table.players.len() < self.race().map_or(2, |race| race.seats().len()) {
            return Err(Denial::TooFewPlayers);
        }
        if !self.table.is_host(by) && wait > 0 {
            return Err(Denial::HostStartsFirst { wait });
        }
        self.begin()
    }

    /// Starts if there is no room for anybody else, and nobody is still to answer an invitation.
    pub(super) fn start_if_full(&mut self) -> Result<(), Denial> {
        let Options { seats, pieces, .. } = self.table.options;
        let most = seats.unwrap_or(if pieces == Some(Pieces::Fifteen) { 3 } else { 6 });
        let is_full =
            self.table.players.len() == most as usize && self.table.invited().next().is_none();
        if self.phase == Phase::Lobby && is_full { self.begin() } else { Ok(()) }
    }

    /// Each player's point if the game began now, and the number of pieces that it would have.
    pub fn seating(&self) -> (Vec<Point>, Pieces) {
        let mut choices: Vec<_> = self.table.players.iter().map(|player| player.point).collect();
        if let Some(history) = self.history() {
            let mut free = self.free_colours().into_iter();
            let seats = choices.iter().filter_map(|choice| choice.or_else(|| free.next()));
            return (seats.collect(), history.setup().variant.pieces);
        }
        let seated = choices.len();
        if self.phase == Phase::Lobby {
            choices.resize(seated.max(self.table.options.seats.unwrap_or(0) as usize), None);
        }
        let mut seats = seat_all(&choices);
        let usual =
            if has_neighbours(&seats) { Pieces::Ten } else { Pieces::usual_for(seats.len()) };
        seats.truncate(seated);
        (seats, self.table.options.pieces.unwrap_or(usual))
    }

    /// The rules of the game, or those that it would have if it began now.
    pub fn variant(&self) -> Variant {
        let settled = self.history().map(|history| history.setup().variant);
        settled.unwrap_or_else(|| self.table.options.variant(self.seating().1))
    }

    /// Whether two or three players got ten pieces only because they sit next to each other.
    pub fn is_crowded(&self) -> bool {
        let unasked = self.table.options.pieces.is_none();
        let seats = self.race().map_or(&[][..], |race| race.seats());
        unasked && seats.len() <= 3 && has_neighbours(seats)
    }

    pub(super) fn begin(&mut self) -> Result<(), Denial> {
        // Empty seats no longer count once the game begins.
        self.phase = Phase::Playing;
        let (points, pieces) = self.seating();
        for (player, point) in self.table.players.iter_mut().zip(&points) {
            player.point = Some(*point);
        }
        if self.history.is_none() {
            let seats = self.turn_order(&points);
            let setup =
                Setup { seats, variant: self.table.options.variant(pieces), placement: None };
            self.history = Some(History::new(setup).map_err(|_| Denial::NoRoomForFifteen)?);
        }
        self.table.opener = None;
        self.record(Event::Start)
    }

    fn turn_order(&self, points: &[Point]) -> Vec<Point> {
        let person = self.table.opener.and_then(|user| self.table.player(user));
        let opener = person.or_else(|| self.table.computers().nth(self.table.computer_opener?));
        let opener = opener.and_then(|player| player.point);
        let first = opener.or_else(|| self.table.host()?.point).unwrap_or(Point::S);
        let mut seats: Vec<Point> =
            (0..6).map(|turn| first.clockwise(turn)).filter(|seat| points.contains(seat)).collect();
        match self.table.options.order.unwrap_or(Order::Clockwise) {
            Order::Clockwise => {}
            Order::Anticlockwise => seats[1..].reverse(),
            Order::Drawn => {
                fastrand::Rng::with_seed(self.table.seed)
                    .shuffle(&mut seats[usize::from(opener.is_some())..]);
            }
        }
        seats
    }

    pub fn check_lobby(&self) -> Result<(), Denial> {
        match self.phase {
            Phase::Lobby => Ok(()),
            Phase::Playing => Err(Denial::AlreadyStarted),
            _ => Err(Denial::Over),
        }
    }

    /// Only the host may change an option.
    pub(super) fn configure(&mut self, by: UserId, setting: Setting) -> Result<(), Denial> {
        self.check_lobby()?;
        if !self.table.is_host(by) {
            return Err(Denial::HostOnly);
        }
        let options = &mut self.table.options;
        match setting {
            Setting::Level(level) => options.level = Some(level),
            Setting::Clock(limit) => options.clock = Some(limit),
            _ if self.table.imported => return Err(Denial::RulesAreImported),
            Setting::Pieces(pieces) => options.pieces = Some(pieces),
            Setting::Board(board) => options.board = Some(board),
            Setting::ForcedJumps(on) => options.forced_jumps = Some(on),
            Setting::LeaveGoal(on) => options.leave_goal = Some(on),
            Setting::LongJumps(on) => options.long_jumps = Some(on),
            Setting::ForeignLimit(limit) => options.foreign_limit = limit,
            Setting::PlayOn(on) => options.play_on = Some(on),
        }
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
        if self.table.computers().next().is_none() {
            self.table.options.level.get_or_insert(Difficulty::Adaptive);
        }
        while self.table.players.len() < self.table.options.seats.unwrap_or(2) as usize {
            self.add_computer(by)?;
        }
        self.begin()
    }
}

/// One of a lobby's options, with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Level(Difficulty),
    Clock(TimeLimit),
    Pieces(Pieces),
    Board(Board),
    ForcedJumps(bool),
    LeaveGoal(bool),
    LongJumps(bool),
    ForeignLimit(Option<u32>),
    PlayOn(bool),
}
