//! The outbox's rows in words.

use super::{GameView, label};
use crate::chat::Message;
use crate::game::{Invitation, Name, Notice, Phase, Question, Version};
use crate::rules::Point;
use crate::text::say;

impl GameView<'_> {
    /// For a row that was written at `version`. `None` if the game has moved on, so that it is no longer true.
    pub fn tell(self, version: Version, notice: &Notice) -> Option<Message> {
        let (game, language) = (self.game, self.language);
        let is_current = version == game.version();
        let message = match notice {
            Notice::News { since, cause } => self.news(*since, cause.as_slice()),
            Notice::HintTaken(seat) => {
                let rated = if game.can_be_rated() { "yes" } else { "no" };
                Message::public(say!(language, "hint-taken", who = self.seat(*seat), rated = rated))
            }
            Notice::EndVote(_) | Notice::EndVoteWithdrawn(_) => self.question(Question::End)?,
            Notice::Settled { question, about, outcome } => {
                self.settled(*question, *about, *outcome)
            }
            Notice::Anchor => self.anchor(),
            _ if !is_current => return None,
            Notice::Invitation(invitation) => self.invitation(invitation)?,
            Notice::Reminder => self.reminder()?,
            Notice::TimeUp | Notice::VerdictVote(_) => self.question(Question::Verdict)?,
            Notice::MoreTime(seat) => self.more_time(*seat)?,
            Notice::TakeBackRequest => self.question(Question::TakeBack)?,
        };
        Some(Message { language, ..message })
    }

    fn invitation(self, invitation: &Invitation) -> Option<Message> {
        let (language, who) = (self.language, self.host());
        let headline = match invitation {
            Invitation::New => say!(language, "lobby-opened", who = who),
            Invitation::Rematch => say!(language, "lobby-rematch", who = who),
            Invitation::Challenge => say!(language, "lobby-challenge", who = who),
            Invitation::Import(players) => {
                let named = |(seat, name): &(Point, Option<Name>)| {
                    label(language, *seat, name.as_ref().map(Name::as_str))
                };
                let players = language.list(players.iter().map(named));
                let moves = self.game.history()?.moves().count();
                say!(language, "import-opened", who = who, players = players, moves = moves)
            }
        };
        let lobby = (self.game.phase() == Phase::Lobby).then(|| self.lobby().headed(&headline))?;
        Some(Message { pings: lobby.named.clone(), ..lobby })
    }
}
