//! What is sent in the place of a message that the server refuses for its file or its words.

use super::Rejection;
use crate::chat::Message;
use crate::text::{Language, say};

impl Rejection {
    /// Why the asker gets nothing else.
    pub(super) fn explanation(self, language: Language) -> String {
        say!(language, "refused-message", why = self.name())
    }

    /// The message without the part that was refused, if the rest is worth sending. A board whose
    /// picture is refused is written in letters when it is sent.
    pub(super) fn remainder(self, message: &Message) -> Option<Message> {
        let language = message.language;
        let has_board = message.picture.is_some();
        if self == Self::File {
            let has_picture = has_board || message.figure.is_some();
            return (has_picture && message.file.is_none()).then(|| message.clone());
        }
        if message.private || !has_board && message.pings.is_empty() {
            return None;
        }
        // Only mentions, since any name may be what was blocked.
        let mentions =
            language.list(message.pings.iter().map(|person| format!("<@{}>", person.id)));
        let mut lines = vec![say!(language, "refused-text", why = self.name())];
        if !mentions.is_empty() {
            lines.push(say!(language, "refused-for", who = mentions));
        }
        if !has_board {
            lines.push(say!(language, "refused-see-board"));
        }
        // A question's buttons mean nothing without its words.
        let buttons = if has_board { message.buttons.clone() } else { Vec::new() };
        Some(Message { text: lines.join(" "), buttons, ..message.clone() })
    }

    fn name(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Words => "words",
            Self::Other => "other",
        }
    }
}
