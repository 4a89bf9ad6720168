//! What the players of a table are called.

use kinaschack_core::game::{Name, Occupant, Player, Table};
use kinaschack_core::rules::Point;

use super::wording::{bold, label, shortened};
use crate::text::{Language, say};

/// Discord's limit.
const LONGEST_THREAD_NAME: usize = 100;

#[derive(Clone, Copy)]
pub struct PlayerNames<'a> {
    pub language: Language,
    pub table: &'a Table,
}

impl PlayerNames<'_> {
    /// As plain text.
    pub fn called(self, player: &Player) -> Option<String> {
        match (&player.occupant, player.name().map(Name::as_str)) {
            (Occupant::Substitute(_), Some(name)) => {
                Some(say!(self.language, "computer-for", name = name))
            }
            (Occupant::Computer, _) if self.table.computers().count() > 1 => {
                let number = 1 + self.table.computers().position(|it| std::ptr::eq(it, player))?;
                Some(say!(self.language, "computer-number", number = number))
            }
            (Occupant::Computer | Occupant::Substitute(_), _) => {
                Some(say!(self.language, "computer"))
            }
            (_, name) => name.map(str::to_owned),
        }
    }

    /// What the one who has the colour now is called.
    pub fn called_at(self, seat: Point) -> Option<String> {
        self.called(self.table.holder(seat)?)
    }

    /// The player's name, with the colour if the player has one yet.
    pub fn name(self, player: &Player) -> String {
        let name = self.called(player);
        match player.point {
            Some(seat) => label(self.language, seat, name.as_deref()),
            None => bold(self.language, name),
        }
    }

    pub fn host(self) -> String {
        self.table.host().map(|player| self.name(player)).unwrap_or_default()
    }

    /// As plain text. A lobby that is open to all has only its host to be named after.
    pub fn thread_name(self) -> String {
        let called = self.table.players.iter().filter_map(|it| self.called(it));
        let names: Vec<String> = called.map(|name| Name::isolate(&name)).collect();
        let players = match (names.len(), &self.table.tournament) {
            (0 | 1, _) => say!(self.language, "thread-name", who = names.concat()),
            (_, None) => names.join(" – "),
            (_, Some(it)) => say!(
                self.language,
                if it.is_final { "thread-name-in-final" } else { "thread-name-in-round" },
                round = it.round + 1,
                players = names.join(" – ")
            ),
        };
        shortened(&players, LONGEST_THREAD_NAME)
    }
}
