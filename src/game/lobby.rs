//! Before the start: joining, choosing colours, leaving and starting.

use super::{Denial, Event, Game, GameId, History, Options, Order, Person, Phase, Place, Player};
use super::{Table, Time, UserId};
use crate::rules::{Pieces, Point, Setup, Variant, has_neighbours, seat_all};

/// After this long, the host is no longer the only one who may start.
const HOST_ALONE: i64 = 10 * Time::MINUTE;

pub struct Departure {
    pub player: Player,
    pub was_host: bool,
}

impl Game {
    /// A lobby with the host seated.
    pub fn open(
        place: Place,
        host: &Person,
        colour: Option<Point>,
        options: Options,
        now: Time,
    ) -> Result<Self, Denial> {
        let computers = options.computers.unwrap_or(0);
        if computers >= options.seats.unwrap_or(6) {
            return Err(Denial::NoSeatForPerson);
        }
        let options = Options { computers: None, ..options };
        let table = Table { options, opened_at: now, active_at: now, ..Table::default() };
        let mut game = Self {
            id: GameId::default(),
            place,
            table,
            phase: Phase::Lobby,
            history: None,
            log: Vec::new(),
        };
        game.join(host, colour)?;
        (0..computers).try_for_each(|_| game.add_computer(host.id))?;
        Ok(game)
    }

    /// A lobby with this game's settings, in which the next player in its order starts.
    pub fn rematch(&self, host: &Person, now: Time) -> Result<Self, Denial> {
        let seats = self.race().ok_or(Denial::NotStarted)?.seats();
        let mut next = seats.iter().cycle().skip(1).take(seats.len());
        let computer = |seat| self.table.computers().position(|it| it.point == Some(seat));
        let opener =
            next.find(|&&seat| self.table.person_at(seat).is_some() || computer(seat).is_some());
        let mut game = Self::open(self.place, host, None, self.table.options, now)?;
        game.table.opener = opener.and_then(|&seat| self.table.person_at(seat)).map(|it| it.id);
        game.table.computer_opener = opener.and_then(|&seat| computer(seat));
        Ok(game)
    }

    /// Takes a seat, or changes colour.
    pub fn join(&mut self, person: &Person, colour: Option<Point>) -> Result<(), Denial> {
        self.check_lobby()?;
        let mut players = self.table.players.clone();
        match players.iter_mut().find(|player| player.user == Some(person.id)) {
            Some(player) if colour.is_none() || colour == player.point => {
                return Err(Denial::AlreadySeated);
            }
            Some(player) => *player = Player::for_person(person, colour),
            None => players.push(Player::for_person(person, colour)),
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
        let wants_room = options.asked_pieces() == Some(Pieces::Fifteen) && !self.table.imported;
        if wants_room && has_neighbours(&seat_all(&choices)) {
            return Err(Denial::NoRoomForFifteen);
        }
        self.table.players = players;
        Ok(())
    }

    /// `by` leaves, or as host removes somebody else. The last person to leave closes the lobby.
    pub fn leave(&mut self, by: UserId, leaver: UserId) -> Result<Departure, Denial> {
        self.check_lobby()?;
        if by != leaver && !self.table.is_host(by) {
            return Err(Denial::HostOnly);
        }
        let missing = if by == leaver { Denial::NotSeated } else { Denial::TargetNotSeated };
        let index = self.table.players.iter().position(|player| player.user == Some(leaver));
        let was_host = self.table.is_host(leaver);
        let player = self.table.players.remove(index.ok_or(missing)?);
        if self.table.host().is_none() {
            self.phase = Phase::Closed;
        }
        Ok(Departure { player, was_host })
    }

    pub fn start(&mut self, by: UserId, now: Time, seed: u64) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).ok_or(Denial::NotSeated)?;
        if self.table.players.len() < self.race().map_or(2, |race| race.seats().len()) {
            return Err(Denial::TooFewPlayers);
        }
        let wait = self.table.opened_at + HOST_ALONE - now;
        if !self.table.is_host(by) && wait > 0 {
            return Err(Denial::HostStartsFirst { wait });
        }
        self.begin(seed)
    }

    /// Starts if a number of seats was asked for and all are taken.
    pub fn start_if_full(&mut self, seed: u64) -> Result<(), Denial> {
        let full = self.table.options.seats == Some(self.table.players.len() as u32);
        if self.phase == Phase::Lobby && full { self.begin(seed) } else { Ok(()) }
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
        (seats, self.table.options.asked_pieces().unwrap_or(usual))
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

    fn begin(&mut self, seed: u64) -> Result<(), Denial> {
        // Empty seats no longer count once the game begins.
        self.phase = Phase::Playing;
        let (points, pieces) = self.seating();
        for (player, point) in self.table.players.iter_mut().zip(&points) {
            player.point = Some(*point);
        }
        if self.history.is_none() {
            let seats = self.turn_order(&points, seed);
            let setup =
                Setup { seats, variant: self.table.options.variant(pieces), placement: None };
            self.history = Some(History::new(setup).map_err(|_| Denial::NoRoomForFifteen)?);
        }
        self.record(Event::Start)
    }

    fn turn_order(&self, points: &[Point], seed: u64) -> Vec<Point> {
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
                fastrand::Rng::with_seed(seed).shuffle(&mut seats[usize::from(opener.is_some())..]);
            }
        }
        seats
    }

    pub(super) fn check_lobby(&self) -> Result<(), Denial> {
        match self.phase {
            Phase::Lobby => Ok(()),
            Phase::Playing => Err(Denial::AlreadyStarted),
            _ => Err(Denial::Over),
        }
    }
}
