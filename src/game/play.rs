//! Moving and giving up.

use super::{Denial, Entry, Event, Game, Person, UserId};
use crate::rules::{Move, Point, Written};

impl Game {
    /// Makes the move that `person` typed.
    pub fn play(&mut self, person: &Person, text: &str) -> Result<(), Denial> {
        let written = self.race().map(|race| Written::parse(text, race.position().variant().board));
        if let Some(Ok(written)) = &written
            && let Some(made) = self.already_made(person.id, written)
        {
            return Err(Denial::AlreadyMade(made.clone()));
        }
        let seat = self.seat_on_turn(person.id)?;
        let chosen = self.live_race()?.resolve(&written.ok_or(Denial::NotStarted)??)?;
        if let Some(player) = self.table.at_mut(seat) {
            player.name.clone_from(&person.name);
        }
        self.record(Event::Played(Entry::Move(chosen)))
    }

    pub fn resign(&mut self, user: UserId) -> Result<(), Denial> {
        self.record(Event::Played(Entry::Resign(self.seat_of(user)?)))
    }

    /// The seat of somebody whose turn it is.
    pub fn seat_on_turn(&self, user: UserId) -> Result<Point, Denial> {
        let seat = self.seat_of(user)?;
        match self.turn() {
            Some(turn) if turn != seat => Err(Denial::NotYourTurn(turn)),
            _ => Ok(seat),
        }
    }

    /// The player's latest move, if `written` repeats it. People do when no answer came.
    fn already_made(&self, user: UserId, written: &Written) -> Option<&Move> {
        let last = self.history()?.last_move_of(self.table.player(user)?.point?)?;
        let ends = written.holes().first().zip(written.holes().last())?;
        (ends == (&last.from(), &last.to())).then_some(last)
    }
}
