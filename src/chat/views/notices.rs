//! The outbox's rows in words.

use super::{GameView, label};
use crate::chat::{Message, Tap};
use crate::game::{Invitation, Name, Notice, Phase, Tally};
use crate::rules::Point;
use crate::service::Pending;
use crate::text::say;

impl GameView<'_> {
    /// `None` if the game has moved on, so that it is no longer true.
    pub fn tell(self, row: &Pending) -> Option<Message> {
        let (game, language) = (self.game, self.language);
        let is_current = row.version == game.version();
        let message = match &row.notice {
            Notice::News { since, cause } => self.news(*since, cause.as_slice()),
            Notice::HintTaken(seat) => {
                let rated = if game.can_be_rated() { "yes" } else { "no" };
                Message::public(say!(language, "hint-taken", who = self.seat(*seat), rated = rated))
            }
            Notice::EndVote(seat) if game.is_live() && game.wants_to_end(*seat) => {
                self.end_vote(*seat)
            }
            Notice::EndVote(_) => return None,
            _ if !is_current => return None,
            Notice::Invitation(invitation) => self.invitation(invitation)?,
            Notice::Reminder => self.reminder()?,
            Notice::TimeUp => self.time_is_up()?,
            Notice::MoreTime(seat) => self.more_time(*seat)?,
            Notice::VerdictVote(seat) => self.verdict_vote(*seat)?,
            Notice::EndVoteWithdrawn(seat) => {
                Message::public(say!(language, "end-vote-withdrawn", who = self.seat(*seat)))
            }
            Notice::TakeBackRequest => self.take_back_request()?,
        };
        Some(Message { language, ..message })
    }

    /// Whether a message with this text told of the row. Only the first words are compared, since
    /// the rest changes as the game goes on.
    pub fn is_told_by(self, row: &Pending, text: &str) -> bool {
        let message = match row.notice {
            Notice::News { since, .. } => Some(self.shrunk_board(since..row.version)),
            _ => self.tell(row),
        };
        message
            .is_some_and(|it| it.text.split(['\n', '<']).next().is_some_and(|it| text.contains(it)))
    }

    fn invitation(self, invitation: &Invitation) -> Option<Message> {
        let (language, who) = (self.language, self.host());
        let headline = match invitation {
            Invitation::New => say!(language, "lobby-opened", who = who),
            Invitation::Rematch => say!(language, "lobby-rematch", who = who),
            Invitation::Import(players) => {
                let named = |(seat, name): &(Point, Option<Name>)| {
                    label(language, *seat, name.as_ref().map(Name::as_str))
                };
                let players = language.list(players.iter().map(named));
                let moves = self.game.history()?.moves().count();
                say!(language, "import-opened", who = who, players = players, moves = moves)
            }
        };
        (self.game.phase() == Phase::Lobby).then(|| self.lobby().headed(&headline))
    }

    fn end_vote(self, voter: Point) -> Message {
        let (Tally { votes, needed }, who) = (self.game.end_tally(), self.seat(voter));
        let result = if self.game.has_finisher() { "yes" } else { "no" };
        let text = say!(
            self.language,
            "end-vote",
            who = who,
            result = result,
            votes = votes,
            needed = needed
        );
        Message::public(text).with_buttons(&self.buttons([Tap::PlayOn, Tap::End]))
    }
}
