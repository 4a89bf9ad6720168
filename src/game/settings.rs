//! Changing a lobby's options, and filling its table with computers.

use super::{Denial, Difficulty, Game, TimeLimit, UserId};
use crate::rules::{Board, Pieces};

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

impl Game {
    /// Only the host may.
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
