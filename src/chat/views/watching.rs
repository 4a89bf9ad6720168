//! Games as an onlooker finds them: who leads, and where.

use super::GameView;
use crate::chat::Message;
use crate::rules::Status;
use crate::text::say;

/// Of Discord's 2000 units, with room for commands to become mentions.
const ROOM: usize = 1900;

impl GameView<'_> {
    /// `note` goes before the link.
    pub fn line_for_onlooker(self, note: Option<String>) -> String {
        let parts = [self.lead()].into_iter().chain(note).chain([self.link()]);
        parts.collect::<Vec<_>>().join(" · ")
    }

    /// By the steps that are left, as if the game ended now.
    fn lead(self) -> String {
        let language = self.language;
        let Some(rows) = self.game.live_race().ok().map(|race| race.side_standings()) else {
            return say!(language, "watch-lobby", who = self.host());
        };
        let (leaders, others) = rows.split_at(rows.iter().filter(|row| row.place == 1).count());
        let [who, others_named] =
            [leaders, others].map(|rows| language.list(rows.iter().map(|row| self.side(row.seat))));
        match (leaders.first().map(|row| row.status), others.first().map(|row| row.status)) {
            (_, None) => say!(language, "watch-level", who = who),
            (
                Some(Status::OnTheWay { remaining: own, .. }),
                Some(Status::OnTheWay { remaining, .. }),
            ) => {
                say!(
                    language,
                    "watch-lead",
                    who = who,
                    steps = remaining.saturating_sub(own),
                    others = others_named
                )
            }
            _ => say!(language, "watch-ahead", who = who, others = others_named),
        }
    }
}

/// `lines` at the end of `first`, and those that find no room there in messages of their own.
pub fn continued(first: Message, lines: Vec<String>) -> Vec<Message> {
    let length = |text: &str| text.encode_utf16().count();
    let mut messages = vec![first];
    for line in lines {
        match messages.last_mut().filter(|last| length(&last.text) + length(&line) < ROOM) {
            Some(last) => last.text = format!("{}\n{line}", last.text),
            None => messages.push(Message::public(line)),
        }
    }
    messages
}
