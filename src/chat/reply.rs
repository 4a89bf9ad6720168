//! What the bot says, as a front end takes it out.

use super::Button;
use crate::game::Person;
use crate::render::{self, Scene};
use crate::text::Language;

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
        Self { private: true, ..self }
    }

    /// Adds a row of buttons, unless it is empty.
    #[must_use]
    pub fn with_row(mut self, row: Vec<Button>) -> Self {
        self.buttons.extend((!row.is_empty()).then_some(row));
        self
    }

    /// Puts a line above the text.
    #[must_use]
    pub fn headed(self, line: &str) -> Self {
        Self { text: format!("{line}\n{}", self.text), ..self }
    }

    /// Turns the board into an attached picture, off the async threads.
    pub(super) async fn draw(&mut self) {
        let Some(Board { scene, alt }) = self.board.clone() else { return };
        match tokio::task::spawn_blocking(move || render::draw(&scene).to_png()).await {
            Ok(Ok(bytes)) => {
                self.file = Some(File { name: "kinaschack.png".into(), bytes, alt: Some(alt) })
            }
            Ok(Err(error)) => tracing::error!(%error, "no picture"),
            Err(error) => tracing::error!(%error, "no picture"),
        }
    }
}
