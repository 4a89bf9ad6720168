//! The lobby's message.

use super::Voice;
use crate::chat::{Action, Message};
use crate::text::say;

impl Voice<'_> {
    pub fn lobby(self) -> Message {
        let (language, table) = (self.language, self.game.table());
        let players = language.list(table.players.iter().map(|player| self.name(player)));
        let next = match table.options.seats {
            Some(seats) => {
                say!(
                    language,
                    "lobby-waiting",
                    count = (seats as usize).saturating_sub(table.players.len())
                )
            }
            None => say!(language, "lobby-open", host = self.host()),
        };
        let lines = [say!(language, "lobby-seated", players = players), self.terms(), next];
        let actions = [Action::Join, Action::Leave, Action::Start];
        self.with_board(lines.join("\n")).with_row(Action::row(&actions, self.game, language))
    }
}
