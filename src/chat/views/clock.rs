//! Deadlines and reminders.

use super::Voice;
use crate::chat::{Action, Button, Message, Step};
use crate::game::{UserId, Verdict};
use crate::text::say;

impl Voice<'_> {
    /// Discord shows this as "in 2 hours", and keeps it up to date.
    fn deadline(self) -> String {
        format!("<t:{}:R>", self.game.deadline() + self.downtime)
    }

    /// For the line about whose turn it is. Without a clock there is no hurry to speak of.
    pub(super) fn time_left(self) -> Option<String> {
        self.game.table().person_at(self.game.turn()?)?;
        if self.game.is_overdue() {
            return Some(say!(self.language, "overdue"));
        }
        self.game.table().options.clock()?;
        Some(say!(self.language, "deadline", when = self.deadline()))
    }

    pub fn reminder(self) -> Option<Message> {
        let who = self.mention(self.game.turn()?);
        Some(self.nudge(say!(self.language, "reminder", who = who, when = self.deadline())))
    }

    pub fn more_time(self, giver: UserId) -> Message {
        let late = self.game.turn().map(|seat| self.mention(seat)).unwrap_or_default();
        let who = self.user(giver);
        self.nudge(say!(self.language, "more-time", who = who, late = late, when = self.deadline()))
    }

    /// Pings the player on turn.
    fn nudge(self, text: String) -> Message {
        let person = self.game.turn().and_then(|seat| self.game.table().person_at(seat));
        Message::public(text)
            .pinging(person)
            .with_buttons(&self.buttons([Action::Pick(Step::Pieces)]))
    }

    /// Pings those who are kept waiting. `None` if nobody is.
    pub fn time_is_up(self) -> Option<Message> {
        let waiting = Some(self.game.waiting()).filter(|seats| !seats.is_empty())?;
        let text = say!(
            self.language,
            "time-is-up",
            late = self.seat(self.game.turn()?),
            others = self.language.list(waiting.iter().map(|&seat| self.mention(seat))),
            count = waiting.len(),
        );
        let people = waiting.iter().filter_map(|&seat| self.game.table().person_at(seat));
        Some(Message::public(text).pinging(people).with_buttons(&self.overdue_buttons()))
    }

    /// None unless time is up and somebody is kept waiting.
    pub fn overdue_buttons(self) -> Vec<Button> {
        if !self.game.is_overdue() || self.game.waiting().is_empty() {
            return Vec::new();
        }
        self.buttons([Action::Wait, Action::Judge(Verdict::Replace), Action::Judge(Verdict::Drop)])
    }
}
