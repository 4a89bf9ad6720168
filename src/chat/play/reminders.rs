//! The messages that ping the player on turn about the clock.

use super::buttons::PICK;
use crate::chat::kit::shared_buttons::PAUSE;
use crate::chat::kit::{Button, GameView, MakesButtons, Message, Step};
use crate::text::{Language, say};
use kinaschack_core::game::StopReason;
use kinaschack_core::rules::Point;

impl GameView<'_> {
    pub fn reminder(self) -> Option<Message> {
        self.nudge(|language, who, when| say!(language, "reminder", who = who, when = when))
    }

    pub fn clock_started(self, reason: StopReason) -> Option<Message> {
        let reason = match reason {
            StopReason::Locked => "locked",
            StopReason::Restored => "restored",
            _ => "removed",
        };
        self.nudge(|language, who, when| {
            say!(language, "clock-started", reason = reason, who = who, when = when)
        })
    }

    pub fn more_time(self, giver: Point) -> Option<Message> {
        let who = self.owner(giver);
        self.nudge(|language, late, when| {
            say!(language, "more-time", who = who, late = late, when = when)
        })
    }

    /// Pings the player on turn, while there is time left. `text` gets their language, the mention and the deadline.
    fn nudge(self, text: impl FnOnce(Language, String, String) -> String) -> Option<Message> {
        if self.game.overdue().is_some() {
            return None;
        }
        let seat = self.game.on_the_clock()?;
        let reader = self.for_mover_of(seat);
        let message = Message::public(text(
            reader.language,
            self.mention(seat),
            self.when(self.game.deadline()),
        ));

        Some(
            message
                .pinging(self.game.table().person_at(seat))
                .with_buttons(&reader.buttons_of_the_late()),
        )
    }

    /// What the player on turn can do about the clock.
    pub(super) fn buttons_of_the_late(self) -> Vec<Button> {
        let mut buttons = vec![self.button(PICK.with(Step::Pieces))];
        if self
            .game
            .person_on_turn()
            .is_some_and(|user| self.game.offers_pause(user, self.now.game))
        {
            buttons.push(self.button(PAUSE));
        }
        buttons
    }
}
