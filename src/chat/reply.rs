//! What the bot says, as a front end takes it out.

use std::ops::Range;

use super::Button;
use crate::game::{GameId, Person, Version};
use crate::render::Scene;
use crate::text::Language;

const BUTTONS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// In Discord's Markdown.
    pub text: String,
    /// Only the person who asked sees it.
    pub private: bool,
    /// The only people whom the text may mention.
    pub pings: Vec<Person>,
    pub buttons: Vec<Vec<Button>>,
    pub board: Option<Board>,
    pub file: Option<File>,
    pub language: Language,
    /// To hand to `Chat::delivered` once the message has been sent.
    pub receipt: Option<Receipt>,
    /// Whether `Chat::computer_moves` has something to follow this with.
    pub computer_is_next: bool,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub scene: Scene,
    pub alt: String,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: Option<String>,
}

/// What a public message with a board tells the channel.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub game: GameId,
    /// By the version before each.
    pub changes: Range<Version>,
    /// The text that the message shrinks to when a newer board is posted.
    pub line: String,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub message: Message,
    /// Whether `message` takes the place of the one whose button was pressed.
    pub replaces: bool,
    /// A public message to send after the first.
    pub then: Option<Message>,
}

impl Answer {
    pub fn new(message: Message) -> Self {
        Self { message, replaces: false, then: None }
    }

    pub fn replacing(message: Message) -> Self {
        Self { replaces: true, ..Self::new(message) }
    }

    #[must_use]
    pub fn then(self, message: Message) -> Self {
        Self { then: Some(message), ..self }
    }

    pub fn messages_mut(&mut self) -> impl Iterator<Item = &mut Message> {
        std::iter::once(&mut self.message).chain(&mut self.then)
    }
}

impl Message {
    pub fn public(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn private(text: String) -> Self {
        Self::public(text).privately()
    }

    #[must_use]
    pub fn privately(self) -> Self {
        Self { private: true, receipt: None, ..self }
    }

    /// Adds buttons, beginning on a new row.
    #[must_use]
    pub fn with_buttons(mut self, buttons: &[Button]) -> Self {
        self.buttons.extend(buttons.chunks(BUTTONS_IN_A_ROW).map(<[_]>::to_vec));
        self
    }

    #[must_use]
    pub fn with_file(self, file: File) -> Self {
        Self { file: Some(file), ..self }
    }

    #[must_use]
    pub fn pinging(mut self, people: impl IntoIterator<Item = Person>) -> Self {
        self.pings.extend(people);
        self
    }

    /// Puts a line above the text.
    #[must_use]
    pub fn headed(self, line: &str) -> Self {
        Self { text: format!("{line}\n{}", self.text), ..self }
    }
}
