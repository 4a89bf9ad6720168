//! Deadlines and reminders.

use super::GameView;
use crate::chat::{Button, Message, Step, Tap};
use crate::game::{Time, Verdict};
use crate::rules::Point;
use crate::text::say;

impl GameView<'_> {
    /// Discord shows this as "in 2 hours", and keeps it up to date.
    pub(super) fn when(self, time: Time) -> String {
        format!("<t:{}:R>", time + self.lag)
    }

    /// For the line about whose turn it is. Without a clock there is no hurry to speak of.
    pub(super) fn time_left(self) -> Option<String> {
        self.game.on_the_clock()?;
        if self.game.overdue().is_some() {
            return Some(say!(self.language, "overdue"));
        }
        self.game.table().options.seconds_per_move()?;
        Some(say!(self.language, "deadline", when = self.when(self.game.deadline())))
    }

    pub(super) fn reminder(self) -> Option<Message> {
        self.nudge(|who, when| say!(self.language, "reminder", who = who, when = when))
    }

    pub(super) fn more_time(self, giver: Point) -> Option<Message> {
        let who = self.seat(giver);
        self.nudge(|late, when| {
            say!(self.language, "more-time", who = who, late = late, when = when)
        })
    }

    /// Pings the player on turn, while there is time left. `text` gets the mention and the deadline.
    fn nudge(self, text: impl FnOnce(String, String) -> String) -> Option<Message> {
        let seat = self.game.on_the_clock().filter(|_| self.game.overdue().is_none())?;
        let message = Message::public(text(self.mention(seat), self.when(self.game.deadline())));
        let move_button = self.buttons([Tap::Pick(Step::Pieces)]);
        Some(message.pinging(self.game.table().person_at(seat)).with_buttons(&move_button))
    }

    /// None unless time is up and somebody is kept waiting. A tournament needs no vote.
    pub fn overdue_buttons(self) -> Vec<Button> {
        if self.game.overdue().is_none()
            || self.game.waiting().is_empty()
            || self.game.is_in_tournament()
        {
            return Vec::new();
        }
        self.buttons([Tap::Wait, Tap::Judge(Verdict::Replace), Tap::Judge(Verdict::Drop)])
    }
}
