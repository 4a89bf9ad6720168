//! The lobby's message.

use super::Voice;
use crate::chat::{Action, Message};
use crate::text::say;

impl Voice<'_> {
    pub fn lobby(self) -> Message {
        let (language, table) = (self.language, self.game.table());
        let computers = table.computers().count();
        let people = table.users().map(|user| self.user(user));
        let players =
            language
                .list(people.chain(
                    (computers > 0).then(|| say!(language, "computers", count = computers)),
                ));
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
        let remove = table.computers().next().map(|_| Action::RemoveComputer);
        let colours = if table.imported { self.game.free_colours() } else { Vec::new() };
        self.with_board(lines.join("\n"), self.game.version(), lines[0].clone())
            .with_buttons(&self.buttons(colours.into_iter().map(Action::Sit)))
            .with_buttons(&self.buttons([Action::Join, Action::Leave, Action::Start]))
            .with_buttons(&self.buttons([Action::AddComputer].into_iter().chain(remove)))
    }
}
