//! The lobby's message.

use super::GameView;
use crate::chat::{Message, Tap};
use crate::text::say;

impl GameView<'_> {
    /// `Vid bordet: Anna och en dator`
    pub(super) fn seated(self) -> String {
        let (language, table) = (self.language, self.game.table());
        let computers = table.computers().count();
        let people = table.users().map(|user| self.user(user));
        let players =
            language
                .list(people.chain(
                    (computers > 0).then(|| say!(language, "computers", count = computers)),
                ));
        say!(language, "lobby-seated", players = players)
    }

    pub fn lobby(self) -> Message {
        let (language, table) = (self.language, self.game.table());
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
        let lines = [self.seated(), self.terms(), next];
        let remove = table.computers().next().map(|_| Tap::RemoveComputer);
        let colours = if table.imported { self.game.free_colours() } else { Vec::new() };
        self.with_board(lines.join("\n"), self.game.version())
            .with_buttons(&self.buttons(colours.into_iter().map(Tap::Sit)))
            .with_buttons(&self.buttons([Tap::Join, Tap::Leave, Tap::Start]))
            .with_buttons(&self.buttons([Tap::AddComputer].into_iter().chain(remove)))
    }
}
