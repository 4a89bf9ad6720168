//! The ways to a new game: from nothing, as a challenge or a rematch, from a record or a game that gave way, and in a tournament.

use super::record::Record;
use super::{
    Awaited, Cause, Change, Clock, Denial, Difficulty, Event, Game, GameId, History, ImportedSeat,
    Invitation, Location, Notice, Occupant, Options, Order, Person, Phase, Place, PlaceState,
    Player, StopReason, Table, Time, TournamentTable, Version,
};
use crate::rules::{Point, Race};

/// Whoever had this many steps left for each piece when the winner finished is offered a head start.
const FAR_BEHIND: u32 = 2;

/// What a lobby is opened with.
#[derive(Clone, Debug)]
pub struct Opening {
    pub place: Place,
    pub host: Person,
    pub colour: Option<Point>,
    pub options: Options,
    pub computers: u32,
    /// The seed of a turn order that is drawn.
    pub seed: u64,
}

impl Opening {
    pub fn new(place: Place, host: Person, options: Options) -> Self {
        Self { place, host, colour: None, options, computers: 0, seed: 0 }
    }
}

impl Game {
    /// A lobby with the host seated, or the game itself if that fills the table.
    pub fn open(opening: Opening, now: Time) -> Result<Change, Denial> {
        Self::lobby(opening, now)?.announce(Invitation::New, now)
    }

    /// A lobby with a seat kept for each of these people, and for nobody else.
    pub fn challenge(opening: Opening, people: &[Person], now: Time) -> Result<Change, Denial> {
        let mut others: Vec<Player> = Vec::new();
        for person in people {
            if person.id == opening.host.id {
                return Err(Denial::ChallengeOfOneself);
            }
            if others.iter().all(|other| other.user() != Some(person.id)) {
                others.push(Player::new(Occupant::Invited(person.clone()), None));
            }
        }
        others.extend((0..opening.computers).map(|_| Player::new(Occupant::Computer, None)));
        let mut game = Self::lobby(Opening { computers: 0, ..opening }, now)?;
        game.keep_seats(others)?;
        game.announce(Invitation::Challenge, now)
    }

    /// A game that begins at once, with the host first and the others in this order.
    pub fn in_tournament(
        opening: Opening,
        others: &[Person],
        table: TournamentTable,
        now: Time,
    ) -> Result<Change, Denial> {
        let (seats, order) = (Some(1 + others.len() as u32), Some(Order::Clockwise));
        let options = Options { seats, order, ..opening.options };
        let mut game = Self::lobby(Opening { options, ..opening }, now)?;
        game.table.tournament = Some(table);
        others.iter().try_for_each(|person| game.join(person, None.into()))?;
        let change = game.announce(Invitation::New, now)?;
        Ok(Change { notices: vec![Notice::caused(Version(0), Cause::Paired)], ..change })
    }

    /// A lobby with this game's settings and colours, and a seat kept for each who played. The next
    /// player in its order starts. With `level`, the computers play at that.
    pub fn rematch(
        &self,
        opening: Opening,
        level: Option<Difficulty>,
        now: Time,
    ) -> Result<Change, Denial> {
        if self.is_live() {
            return Err(Denial::ChannelTaken);
        }
        let host = self.table.player(opening.host.id).ok_or(Denial::RematchIsForPlayers)?;
        let history = self.history().ok_or(Denial::NotStarted)?;
        let decided = history.rounds().into_iter().find(|race| !race.finishers().is_empty());
        let again = |player: &Player| {
            let occupant = match player.owner() {
                Some(person) if person.id == opening.host.id => {
                    Occupant::Person(opening.host.clone())
                }
                Some(person) => Occupant::Invited(person.clone()),
                None => Some(Occupant::Computer).filter(|it| *it == player.occupant)?,
            };
            let is_far_behind =
                |race: Race| player.point.is_some_and(|own| is_far_behind(&race, own));
            Some(Player {
                role: player.role.clone(),
                head_start: player
                    .point
                    .and_then(|own| history.setup().head_starts[own])
                    .filter(|_| player.owner().is_some()),
                was_far_behind: player.owner().is_some() && decided.is_some_and(is_far_behind),
                ..Player::new(occupant, player.point)
            })
        };
        let others = self.table.players.iter().filter(|player| player.point != host.point);
        let (others, own, colour) = (others.filter_map(again).collect(), again(host), host.point);
        let options = Options {
            seats: None,
            level: level.or(self.table.options.level),
            ..self.table.options
        };
        let mut game = Self::lobby(Opening { options, colour, ..opening }, now)?;
        game.table.rematch_of = Some(self.id);
        game.table.players = Vec::from_iter(own);
        game.keep_seats(others)?;
        // The adaptive level evens things out by itself.
        let evens_itself = game.is_adaptive() && game.is_solo() && game.table.is_even();
        game.table.players.iter_mut().for_each(|it| it.was_far_behind &= !evens_itself);
        game.table.awaits_start =
            game.is_full() && game.table.players.iter().any(|it| it.was_far_behind);

        let seats = history.race().seats();
        let opener = seats[1..].iter().chain(&seats[..1]).find_map(|&seat| game.table.at(seat));
        let computer = game.table.computers().position(|it| Some(it) == opener);
        let user = opener.and_then(Player::user);
        let guest = user.and_then(|user| game.table.party(user).position(|it| Some(it) == opener));
        (game.table.opener, game.table.computer_opener) = (user, computer);
        game.table.opening_guest = guest.unwrap_or(0);
        game.announce(Invitation::Rematch, now)
    }

    /// Closes the table to all but the host and these. It stays open if they are too few for its options.
    fn keep_seats(&mut self, others: Vec<Player>) -> Result<(), Denial> {
        let count = 1 + others.len() as u32;
        if count > 1 {
            let seats = self.table.options.table_for(count as usize).unwrap_or(count);
            (self.table.options.seats, self.table.by_invitation) = (Some(seats), seats == count);
        }
        self.seat([&self.table.players[..], &others].concat())
    }

    /// A lobby with one seat for each player who is still on the way. Of the opening's options,
    /// only the clock, the level and a wish for several colours count.
    pub fn import(opening: Opening, record: Record, now: Time) -> Result<Change, Denial> {
        let (history, Options { clock, level, .. }) = (&record.history, opening.options);
        let race = history.race();
        race.turn().ok_or(Denial::Over)?;
        if history.fills_a_record() {
            return Err(Denial::RecordFull);
        }
        let options = Options { clock, level, ..Options::of(history.setup().variant) };
        let Opening { host, colour, computers, .. } = opening.clone();
        let players = players_in(&record, opening.options);
        let bare = Opening { options, colour: None, computers: 0, ..opening };
        let mut game = Self::lobby(bare, now)?;
        let size =
            race.sides().group(race.seats()).iter().map(|side| side.len().min(3) as u32).max();
        match players.len() < race.seats().len() {
            true => game.table.options.colours = size,
            false => game.table.options.team_size = size.filter(|&size| size > 1),
        }
        game.table.options.seats = Some(players.len() as u32);
        game.table.imported = true;

        let (playing, gone): (Vec<_>, Vec<_>) =
            players.into_iter().partition(|it| is_playing(race, it));
        game.table
            .players
            .extend(gone.iter().map(|colours| Player::new(Occupant::Imported, Some(colours[0]))));
        game.history = Some(history.until(0));
        for entry in history.entries() {
            game.record(Event::Played(entry.clone()))?;
        }
        // Only now is it known which seats there are.
        if colour.is_some() {
            game.join(&host, colour.into())?;
        }
        (0..computers).try_for_each(|_| game.add_computer(host.id))?;
        let seat = |colour| ImportedSeat { colour, name: record.names[colour].clone() };
        let players = playing.iter().map(|colours| seat(colours[0])).collect();
        game.announce(Invitation::Import(players), now)
    }

    /// A casual game that goes on at once from the end of `history`. The host has the opening's
    /// colour, and computers have the others.
    pub fn go_on_from(opening: Opening, history: History, now: Time) -> Result<Change, Denial> {
        let start = Version(history.entries().len() as u32);
        let record = Record::without_names(history);
        let players = players_in(&record, opening.options);
        let playing = players.iter().filter(|it| is_playing(record.history.race(), it));
        let computers = playing.count().saturating_sub(1) as u32;
        let mut change = Self::import(Opening { computers, ..opening }, record, now)?;
        (change.game.table.has_picker, change.game.table.options.rated) = (true, Some(false));
        Ok(Change { notices: vec![Notice::news(start)], ..change })
    }

    /// A new game with all that happened in this one before it had to give way. If that gave a
    /// result, the new one counts for nothing, like an import.
    pub fn resume(
        &self,
        Opening { place, host, seed, .. }: Opening,
        now: Time,
    ) -> Result<Change, Denial> {
        self.table.player(host.id).ok_or(Denial::NotSeated)?;
        let history =
            self.history().filter(|_| self.table.is_resumable).ok_or(Denial::NotResumable)?;
        let table = Table {
            clock: Clock::default(),
            active_at: now,
            imported: self.table.imported || self.phase == Phase::Finished,
            is_resumable: false,
            resumes: Some(self.id),
            restore: None,
            seed,
            ..self.table.clone()
        };
        let mut game = Self::new(GameId::default(), place, table);
        game.history = Some(history.until(0));
        for line in self.log[..self.log.len() - 1].iter().filter(|it| it.event != Event::Relocate) {
            game.record(line.event.clone())?;
        }
        game.table.rename(&host);
        game.table.players.iter_mut().for_each(|player| player.undo_window = None);
        game.table.clock.begin_turn(now);
        let news = Notice::news(Version(game.version().0 - 1));
        Ok(Change { game, notices: vec![news], has_ended: false })
    }

    fn lobby(opening: Opening, now: Time) -> Result<Self, Denial> {
        let Opening { place, host, colour, options, computers, seed } = opening;
        if computers >= options.seats.unwrap_or(6) {
            return Err(Denial::NoSeatForPerson);
        }
        let table = Table { options, opened_at: now, active_at: now, seed, ..Table::default() };
        let mut game = Self::new(GameId::default(), place, table);
        game.join(&host, colour.into())?;
        game.note_presence(host.id, now);
        (0..computers).try_for_each(|_| game.add_computer(host.id))?;
        Ok(game)
    }

    fn announce(mut self, invitation: Invitation, now: Time) -> Result<Change, Denial> {
        let lobby = self.clone();
        self.start_if_full()?;
        self.note_activity(&lobby, now);
        let notice = match self.phase {
            Phase::Lobby => Notice::Invitation(invitation),
            _ => Notice::news(Version(0)),
        };
        Ok(Change { game: self, notices: vec![notice], has_ended: false })
    }
}

/// Each player's colours. Every side is one player's if its colours bear one name, or `options` ask for it.
fn players_in(record: &Record, options: Options) -> Vec<Vec<Point>> {
    let race = record.history.race();
    let sides = race.sides().group(race.seats());
    match options.colours_each() > 1 || sides.iter().all(|side| record.colours_of(side[0]) == *side)
    {
        true => sides,
        false => race.seats().iter().map(|&seat| vec![seat]).collect(),
    }
}

fn is_playing(race: &Race, colours: &[Point]) -> bool {
    colours.iter().any(|&colour| race.position().is_playing(colour))
}

fn is_far_behind(race: &Race, seat: Point) -> bool {
    let pieces = race.side_of(seat).count() as u32 * race.position().variant().pieces.count();
    race.remaining(seat) >= FAR_BEHIND * pieces
}

impl Change {
    /// Says whether the lobby has somebody who has never played.
    pub fn note_newcomer(&mut self, is_there: bool) {
        self.game.table.has_newcomer = is_there;
    }

    /// Lets a new game wait for a thread in its channel, or for the channel itself.
    #[must_use]
    pub fn awaiting(mut self, awaited: Awaited, now: Time) -> Self {
        self.game.location = Location {
            state: PlaceState::Waiting(awaited),
            parent: Some(self.game.place.channel),
            anchor: None,
        };
        self.game.table.clock.stop(StopReason::NoPlace, now);
        if awaited == Awaited::Thread {
            if let [Notice::News { cause, .. }] = &mut self.notices[..] {
                cause.get_or_insert(Cause::Opened);
            }
            self.notices.insert(0, Notice::Anchor);
        }
        self
    }
}
