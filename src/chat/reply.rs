//! What the bot says, as a front end takes it out.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use kinaschack_core::game::{Game, Person, UserId, Version};
use kinaschack_core::render::{Canvas, Scene};

use super::{Button, ButtonId, Menu};
use crate::service::Committed;
use crate::store::{Row, Slot};
use crate::text::Language;

const BUTTONS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// In Discord's Markdown.
    pub text: String,
    /// Only the person who asked sees it.
    pub private: bool,
    pub placement: Placement,
    /// The only people whom it may notify.
    pub pings: Vec<Person>,
    /// Others whom the text mentions, for a front end that must look up their names.
    pub named: Vec<Person>,
    /// It stands above the buttons, and takes one of the five rows.
    pub menu: Option<Menu>,
    pub buttons: Vec<Vec<Button>>,
    /// It takes the message's place, where one can be shown.
    pub form: Option<Form>,
    pub picture: Option<Picture>,
    pub figure: Option<Figure>,
    pub file: Option<File>,
    pub language: Language,
    pub shows: Option<Shown>,
}

/// Where a message belongs. One that cannot take its place is sent as a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Placement {
    #[default]
    New,
    /// In place of the message whose button was pressed, if that has the same audience.
    Pressed,
    /// In place of the first answer, which has shown the work's progress.
    OverProgress,
    Slot(Slot),
    /// In place of a question or an entry, for good. Unless it is news, it is not worth a message of its own.
    Settling {
        slot: Slot,
        is_news: bool,
    },
}

/// A question with one line to type in.
#[derive(Clone, Debug)]
pub struct Form {
    pub id: ButtonId,
    pub title: String,
    pub label: String,
    pub most_characters: u16,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    pub alt: String,
}

/// A picture that is no board. Where files are barred, the text does without it.
#[derive(Clone)]
pub struct Figure {
    pub draw: Arc<dyn Fn() -> Canvas + Send + Sync>,
    pub alt: String,
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.alt)
    }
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

/// The replies come first. An empty answer to a press removes its message, if that is private.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// Messages that are not stored, since asking again gives them again.
    pub replies: Vec<Message>,
    /// The rows that the request added to the outbox.
    pub rows: Vec<Row>,
    /// The game as the request left it, if it changed one.
    pub game: Option<Arc<Game>>,
}

impl Answer {
    pub fn new(message: Message) -> Self {
        Self::default().and(message)
    }

    pub fn replacing(message: Message) -> Self {
        Self::new(Message { placement: Placement::Pressed, ..message })
    }

    #[must_use]
    pub fn and(mut self, message: Message) -> Self {
        self.replies.push(message);
        self
    }

    #[must_use]
    pub fn then(self, committed: Committed) -> Self {
        Self { rows: committed.rows, game: Some(committed.game), ..self }
    }
}

impl From<Committed> for Answer {
    fn from(committed: Committed) -> Self {
        Self::default().then(committed)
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
        Self { private: true, shows: None, placement: Placement::New, ..self }
    }

    /// Whether its id is worth finding out.
    pub fn is_edited_later(&self) -> bool {
        self.shows.is_some() || matches!(self.placement, Placement::Slot(_))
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
    pub fn with_figure(
        self,
        alt: String,
        draw: impl Fn() -> Canvas + Send + Sync + 'static,
    ) -> Self {
        Self { figure: Some(Figure { draw: Arc::new(draw), alt }), ..self }
    }

    #[must_use]
    pub fn pinging<'a>(mut self, people: impl IntoIterator<Item = &'a Person>) -> Self {
        self.pings.extend(people.into_iter().cloned());
        self
    }

    #[must_use]
    pub fn naming<'a>(mut self, people: impl IntoIterator<Item = &'a Person>) -> Self {
        self.named.extend(people.into_iter().cloned());
        self
    }

    /// The person is still mentioned, but not notified.
    pub fn spare(&mut self, user: UserId) {
        self.named.extend(self.pings.extract_if(.., |person| person.id == user));
    }

    /// Puts a line above the text.
    #[must_use]
    pub fn headed(self, line: &str) -> Self {
        Self { text: format!("{line}\n{}", self.text), ..self }
    }
}
