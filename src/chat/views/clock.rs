//! The clock in words: deadlines, reminders and pauses.

use kinaschack_core::game::{StopReason, Time};
use kinaschack_core::rules::Point;

use super::{GameView, stop_reason};
use crate::chat::{Message, Step, Tap};
use crate::text::{Language, say};

impl GameView<'_> {
    /// Discord shows this as "in 2 hours", and keeps it up to date.
    pub(super) fn when(self, time: Time) -> String {
        format!("<t:{}:R>", time + self.lag)
    }

    /// Discord shows this as a date and a time where the reader is.
    pub(super) fn date(self, time: Time) -> String {
        format!("<t:{}:f>", time + self.lag)
    }

    /// `None` once the pause is over.
    pub(super) fn away(self, own: Point) -> Option<Message> {
        let until = self.game.away_until(self.game.table().at(own)?.user()?, self.now)?;
        Some(Message::public(say!(
            self.language,
            "away",
            who = self.owner(own),
            when = self.date(until)
        )))
    }

    pub(super) fn back(self) -> Option<Message> {
        let who = self.owner(self.game.table().voter_at(self.game.on_the_clock()?)?);
        let sentences =
            [say!(self.language, "back", who = who)].into_iter().chain(self.time_left());
        Some(Message::public(sentences.collect::<Vec<_>>().join(" ")))
    }

    /// The end of the line about whose turn it is. Without a clock there is no hurry to speak of.
    pub(super) fn time_left(self) -> Option<String> {
        self.game.on_the_clock()?;
        // The clock of a turn that is untold starts with this very message.
        if let Some(reason) = self.game.stop_reason().filter(|&it| it != StopReason::Untold) {
            return Some(say!(
                self.language,
                "clock-stands",
                reason = stop_reason(self.language, reason)
            ));
        }
        if let Some(until) = self.game.away_until(self.game.person_on_turn()?, self.now) {
            return Some(say!(self.language, "paused", when = self.date(until)));
        }
        if self.game.overdue().is_some() {
            return Some(say!(self.language, "overdue"));
        }
        self.game.table().options.seconds_per_move()?;
        Some(say!(self.language, "deadline", when = self.when(self.game.deadline())))
    }

    pub(super) fn reminder(self) -> Option<Message> {
        self.nudge(|language, who, when| say!(language, "reminder", who = who, when = when))
    }

    pub(super) fn clock_started(self, reason: StopReason) -> Option<Message> {
        let reason = match reason {
            StopReason::Locked => "locked",
            StopReason::Restored => "restored",
            _ => "removed",
        };
        self.nudge(|language, who, when| {
            say!(language, "clock-started", reason = reason, who = who, when = when)
        })
    }

    pub(super) fn more_time(self, giver: Point) -> Option<Message> {
        let who = self.owner(giver);
        self.nudge(|language, late, when| {
            say!(language, "more-time", who = who, late = late, when = when)
        })
    }

    /// Pings the player on turn, while there is time left. `text` gets their language, the mention and the deadline.
    fn nudge(self, text: impl FnOnce(Language, String, String) -> String) -> Option<Message> {
        let seat = self.game.on_the_clock().filter(|_| self.game.overdue().is_none())?;
        let reader = self.for_mover_of(seat);
        let message = Message::public(text(
            reader.language,
            self.mention(seat),
            self.when(self.game.deadline()),
        ));
        let move_button = reader.buttons([Tap::Pick(Step::Pieces)]);
        Some(message.pinging(self.game.table().person_at(seat)).with_buttons(&move_button))
    }
}
