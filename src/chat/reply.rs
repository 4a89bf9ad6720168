//! What the bot says, as a front end takes it out.

use std::ops::Range;

use super::Button;
use crate::game::{Game, Person, Version};
use crate::render::Scene;
use crate::service::{Committed, Outgoing};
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
    pub picture: Option<Picture>,
    pub file: Option<File>,
    pub language: Language,
    pub shows: Option<Shown>,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    pub alt: String,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: Option<String>,
}

/// What a public message with a board tells of, so that the board before it can shrink.
#[derive(Clone, Debug)]
pub struct Shown {
    pub game: Box<Game>,
    /// By the version before each.
    pub changes: Range<Version>,
}

/// The reply comes first.
#[derive(Clone, Debug)]
pub struct Answer {
    pub reply: Option<Reply>,
    /// The rows that the request added to the outbox.
    pub outgoing: Vec<Outgoing>,
}

/// A message that is not stored, since asking again gives it again.
#[derive(Clone, Debug)]
pub struct Reply {
    pub message: Message,
    /// Whether it takes the place of the message whose button was pressed.
    pub replaces: bool,
}

impl Answer {
    pub fn new(message: Message) -> Self {
        Self { reply: Some(Reply { message, replaces: false }), outgoing: Vec::new() }
    }

    pub fn replacing(message: Message) -> Self {
        Self { reply: Some(Reply { message, replaces: true }), outgoing: Vec::new() }
    }

    #[must_use]
    pub fn then(self, committed: Committed) -> Self {
        Self { outgoing: committed.outgoing, ..self }
    }
}

impl From<Committed> for Answer {
    fn from(committed: Committed) -> Self {
        Self { reply: None, outgoing: committed.outgoing }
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
        Self { private: true, shows: None, ..self }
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
    pub fn pinging<'a>(mut self, people: impl IntoIterator<Item = &'a Person>) -> Self {
        self.pings.extend(people.into_iter().cloned());
        self
    }

    /// Puts a line above the text.
    #[must_use]
    pub fn headed(self, line: &str) -> Self {
        Self { text: format!("{line}\n{}", self.text), ..self }
    }
}
