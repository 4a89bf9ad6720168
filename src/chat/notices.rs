//! From a game's notice to the feature that words it.

use kinaschack_core::game::{Notice, Question, Version};

use super::kit::{GameView, Message};

impl GameView<'_> {
    /// The message of a row that was written at `version`. `None` if the game has moved on, so that it is no longer true.
    pub fn tell(self, version: Version, notice: &Notice) -> Option<Message> {
        let is_current = version == self.game.version();
        let message = match notice {
            Notice::News { since, cause } if is_current => self.news(*since, *cause),
            Notice::News { since, cause } => self.old_news(*since..version, *cause)?,
            Notice::HintTaken(seat) => self.hint_taken(*seat),
            Notice::EndVote(_) | Notice::EndVoteWithdrawn(_) => self.question(Question::End)?,
            Notice::Settled { question, about, outcome } => {
                self.settled(*question, *about, *outcome)
            }
            Notice::Lobby { change } => self.changed_lobby(change.as_ref())?,
            Notice::Anchor => self.anchor(),
            Notice::NoThread { why, .. } => self.no_thread(*why),
            Notice::Closed(why) => self.closed(*why),
            Notice::GoneBack => self.gone_back(),
            Notice::Away(seat) => self.away(*seat)?,
            _ if !is_current => return None,
            Notice::Back => self.back()?,
            Notice::Invitation(invitation) => self.invitation(invitation)?,
            Notice::ClockStarted(reason) => self.clock_started(*reason)?,
            Notice::Call => self.call()?,
            Notice::Reminder => self.reminder()?,
            Notice::TimeUp | Notice::VerdictVote(_) => self.question(Question::Verdict)?,
            Notice::MoreTime(seat) => self.more_time(*seat)?,
            Notice::TakeBackRequest => self.question(Question::TakeBack)?,
        };
        Some(Message { language: self.language, ..message })
    }
}
