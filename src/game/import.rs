//! A lobby for going on from a record.

use super::record::Record;
use super::{Denial, Event, Game, Options, Person, Place, Player, Time};
use crate::rules::Point;

impl Game {
    /// A lobby with the host seated, and one seat for each player who is still on the way.
    pub fn import(
        place: Place,
        host: &Person,
        record: Record,
        defaults: Options,
        now: Time,
    ) -> Result<Self, Denial> {
        let Record { history, names } = record;
        let race = history.race();
        race.turn().ok_or(Denial::Over)?;
        let options = Options {
            seconds: defaults.seconds,
            level: defaults.level,
            ..Options::of(history.setup().variant)
        };
        let mut game = Self::open(place, host, None, options, now)?;
        game.table.options.seats = Some(race.seats().len() as u32);
        game.table.imported = true;
        let gone = race.seats().iter().filter(|&&seat| !race.position().is_playing(seat));
        game.table.players.extend(gone.map(|&seat| Player {
            name: names[seat.index()].clone(),
            point: Some(seat),
            ..Player::default()
        }));
        game.history = Some(history.until(0));
        for entry in history.entries() {
            game.record(Event::Played(entry.clone()))?;
        }
        Ok(game)
    }

    /// The colours that nobody has chosen.
    pub fn free_colours(&self) -> Vec<Point> {
        let colours = self.race().map_or(&Point::ALL[..], |race| race.seats());
        colours.iter().copied().filter(|&colour| self.table.at(colour).is_none()).collect()
    }
}
