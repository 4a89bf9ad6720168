//! Alone against computers: one message that is both the board and the picker.

use super::GameView;
use crate::chat::{Message, Placement, Step, Tap};
use crate::game::{Entry, Event, Logged, Version};
use crate::render::Scene;
use crate::service::Slot;

impl GameView<'_> {
    /// The person's latest move and the replies to it, and the picker unless a computer is thinking.
    pub fn solo_board(self, step: Step, since: Version) -> Message {
        let own = self.game.table().host().and_then(|player| player.point);
        let is_own = |line: &Logged| match &line.event {
            Event::Played(Entry::Move(played)) => Some(played.seat()) == own,
            _ => true,
        };
        let log = self.game.since(Version(0));
        let recent = &log[log.iter().rposition(is_own).unwrap_or(0)..];
        let mut lines = self.story(recent);
        if recent.first().is_some_and(|line| line.event == Event::Start) {
            lines.drain(2..self.opening().len());
        }
        lines.extend(self.game.race().and_then(|race| self.standstill_warning(race)));
        let mut message = self.picker(step, &[Tap::Menu]).unwrap_or_else(|| {
            let bottom = own.map_or(self.scene().bottom, |seat| self.bottom(seat));
            let waiting = self.with_scene(self.whose_turn(), Scene { bottom, ..self.scene() });
            waiting.with_buttons(&self.board_buttons(&[]))
        });
        lines
            .push([message.text].into_iter().chain(self.time_left()).collect::<Vec<_>>().join(" "));
        message.text = lines.join("\n");
        let placement = Placement::Slot(Slot::Board(self.game.id));
        Message { shows: Some(self.shown_since(since)), placement, ..message }
    }
}
