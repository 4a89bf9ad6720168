//! The three ways to a new lobby: from nothing, as a rematch, and from a record.

use super::record::Record;
use super::{Change, Denial, Event, Game, GameId, Invitation, Notice, Occupant, Options, Person};
use super::{Phase, Place, Player, Table, Time, Version};
use crate::rules::Point;

/// What a lobby is opened with.
#[derive(Clone, Debug)]
pub struct Opening {
    pub place: Place,
    pub host: Person,
    pub colour: Option<Point>,
    pub options: Options,
    pub computers: u32,
    /// For a turn order that is drawn.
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

    /// A lobby with this game's settings, in which the next player in its order starts.
    pub fn rematch(&self, opening: Opening, now: Time) -> Result<Change, Denial> {
        let seats = self.race().ok_or(Denial::NotStarted)?.seats();
        let mut next = seats.iter().cycle().skip(1).take(seats.len());
        let computer = |seat| self.table.computers().position(|it| it.point == Some(seat));
        let opener =
            next.find(|&&seat| self.table.person_at(seat).is_some() || computer(seat).is_some());
        let (options, computers) = (self.table.options, self.table.computers().count() as u32);
        let mut game = Self::lobby(Opening { options, computers, ..opening }, now)?;
        game.table.opener = opener.and_then(|&seat| self.table.person_at(seat)).map(|it| it.id);
        game.table.computer_opener = opener.and_then(|&seat| computer(seat));
        game.announce(Invitation::Rematch, now)
    }

    /// A lobby with one seat for each player who is still on the way. Of the opening's options,
    /// only the clock and the level count.
    pub fn import(opening: Opening, record: Record, now: Time) -> Result<Change, Denial> {
        let Record { history, names } = record;
        let (race, Options { clock, level, .. }) = (history.race(), opening.options);
        race.turn().ok_or(Denial::Over)?;
        if history.fills_a_record() {
            return Err(Denial::RecordFull);
        }
        let options = Options { clock, level, ..Options::of(history.setup().variant) };
        let Opening { host, colour, computers, .. } = opening.clone();
        let bare = Opening { options, colour: None, computers: 0, ..opening };
        let mut game = Self::lobby(bare, now)?;
        game.table.options.seats = Some(race.seats().len() as u32);
        game.table.imported = true;
        let name = |seat: Point| names[seat.index()].clone();
        let gone = race.seats().iter().filter(|&&seat| !race.position().is_playing(seat));
        game.table.players.extend(gone.map(|&seat| {
            Player::new(name(seat).map_or(Occupant::Forgotten, Occupant::Imported), Some(seat))
        }));
        game.history = Some(history.until(0));
        for entry in history.entries() {
            game.record(Event::Played(entry.clone()))?;
        }
        // Only now is it known which seats there are.
        if colour.is_some() {
            game.join(&host, colour)?;
        }
        (0..computers).try_for_each(|_| game.add_computer(host.id))?;
        let players = race.playing().map(|seat| (seat, name(seat))).collect();
        game.announce(Invitation::Import(players), now)
    }

    fn lobby(opening: Opening, now: Time) -> Result<Self, Denial> {
        let Opening { place, host, colour, options, computers, seed } = opening;
        if computers >= options.seats.unwrap_or(6) {
            return Err(Denial::NoSeatForPerson);
        }
        let table = Table { options, opened_at: now, active_at: now, seed, ..Table::default() };
        let mut game = Self::new(GameId::default(), place, table);
        game.join(&host, colour)?;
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
