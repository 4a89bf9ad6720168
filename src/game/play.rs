//! Moving and giving up.

use super::{Denial, Entry, Event, Game, Person, UserId, Version};
use crate::rules::{Move, Point, Written};

impl Game {
    /// Makes the move that `person` wrote. `seen` is the version of the button that was pressed.
    pub fn play(
        &mut self,
        person: &Person,
        text: &str,
        seen: Option<Version>,
    ) -> Result<(), Denial> {
        let written = Written::parse(text, self.variant().board);
        if let Some(made) = written.as_ref().ok().and_then(|it| self.already_made(person.id, it)) {
            return Err(Denial::AlreadyMade(made.clone()));
        }
        self.check_version(seen)?;
        let seat = self.seat_on_turn(person.id)?;
        let chosen = self.live_race()?.resolve(&written?)?;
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
