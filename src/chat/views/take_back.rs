//! The question whether a move may be taken back.

use super::GameView;
use crate::chat::{Message, Tap};
use crate::text::say;

impl GameView<'_> {
    /// `None` if no request is open. Pings those who have yet to answer.
    pub fn take_back_request(self) -> Option<Message> {
        let (language, history) = (self.language, self.game.history()?);
        let by = self.game.table().take_back.as_ref()?.by;
        let asked = self.game.yet_to_agree();
        let text = say!(
            language,
            "take-back-request",
            who = self.seat(by),
            path = history.last_move_of(by)?.joined(" → "),
            later = history.moves().rev().take_while(|played| played.seat() != by).count(),
            asked = language.list(asked.iter().map(|&seat| self.mention(seat))),
        );
        let people = asked.iter().filter_map(|&seat| self.game.table().person_at(seat));
        let answers = self.buttons([Tap::Answer(by, true), Tap::Answer(by, false)]);
        Some(Message::public(text).pinging(people).with_buttons(&answers))
    }
}
