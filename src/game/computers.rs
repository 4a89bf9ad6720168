//! Computers at the table, and their help to people.

use super::{Denial, Entry, Event, Game, Level, Player, UserId, Version};
use crate::rules::{Move, Point};

impl Game {
    /// Anybody at the table may add one.
    pub fn add_computer(&mut self, by: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).ok_or(Denial::NotSeated)?;
        let computer = Player { computer: Some(self.level()), ..Player::default() };
        self.seat([&self.table.players[..], &[computer]].concat())?;
        *self.table.options.computers.get_or_insert(0) += 1;
        Ok(())
    }

    pub fn remove_computer(&mut self, by: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).ok_or(Denial::NotSeated)?;
        let last = self.table.players.iter().rposition(|player| player.computer.is_some());
        self.table.players.remove(last.ok_or(Denial::NoComputer)?);
        self.table.options.computers =
            Some(self.table.computers().count() as u32).filter(|&count| count > 0);
        Ok(())
    }

    /// That of every computer in the game.
    pub fn level(&self) -> Level {
        self.table.options.level.unwrap_or_default()
    }

    /// Lets a computer play on with the seat's pieces.
    pub fn replace(&mut self, seat: Point) -> Result<(), Denial> {
        let level = self.level();
        self.table.at_mut(seat).ok_or(Denial::NotSeated)?.computer = Some(level);
        self.record(Event::Replace(seat))
    }

    /// The level to think at, if a computer is on turn. With no person left to play against,
    /// the order is played out briskly.
    pub fn computer_on_turn(&self) -> Option<Level> {
        let level = self.table.at(self.turn()?)?.computer?;
        Some(if self.people_playing().is_empty() { level.min(Level::Hard) } else { level })
    }

    /// `chosen` was made for the present position.
    pub fn play_for_computer(&mut self, chosen: Move) -> Result<(), Denial> {
        self.computer_on_turn().ok_or(Denial::NoComputer)?;
        self.record(Event::Played(Entry::Move(chosen)))
    }

    /// Notes that the player has been shown the computer's move for version `seen`.
    pub fn take_hint(&mut self, user: UserId, seen: Version) -> Result<(), Denial> {
        self.check_version(Some(seen))?;
        let seat = self.seat_on_turn(user)?;
        self.table.at_mut(seat).ok_or(Denial::NotSeated)?.took_hint = true;
        Ok(())
    }
}
