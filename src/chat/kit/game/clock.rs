//! A game's clock in words.

use kinaschack_core::game::{StopReason, Time};

use super::GameView;
use crate::chat::kit::wording::stop_reason;
use crate::text::say;

impl GameView<'_> {
    /// Discord shows this as "in 2 hours", and keeps it up to date.
    pub fn when(self, time: Time) -> String {
        format!("<t:{}:R>", self.now.wall_at(time))
    }

    /// Discord shows this as a date and a time where the reader is.
    pub fn date(self, time: Time) -> String {
        format!("<t:{}:f>", self.now.wall_at(time))
    }

    /// The end of the line about whose turn it is. Without a clock there is no hurry to speak of.
    pub fn time_left(self) -> Option<String> {
        self.game.on_the_clock()?;
        // The clock of a turn that is untold starts with this very message.
        if let Some(reason) = self.game.stop_reason().filter(|&it| it != StopReason::Untold) {
            return Some(say!(
                self.language,
                "clock-stands",
                reason = stop_reason(self.language, reason)
            ));
        }
        if let Some(until) = self.game.away_until(self.game.person_on_turn()?, self.now.game) {
            return Some(say!(self.language, "paused", when = self.date(until)));
        }
        if self.game.overdue().is_some() {
            return Some(say!(self.language, "overdue"));
        }
        self.game.table().options.seconds_per_move()?;
        Some(say!(self.language, "deadline", when = self.when(self.game.deadline())))
    }
}
