//! What the bot says, as a front end takes it out.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use kinaschack_core::game::{Game, Person, UserId, Version};
use kinaschack_core::render::{Canvas, Scene};

use super::button::{Button, Link, Menu};
use super::button_id::ButtonId;
use super::wording::bold;
use crate::service::Committed;
use crate::store::{Destination, Queue, Row};
use crate::text::{Language, say};

const BUTTONS_IN_A_ROW: usize = 5;
const MOST_ROWS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// In Discord's Markdown.
    pub text: String,
    /// Only the person who asked sees it.
    pub private: bool,
    pub destination: Destination,
    pub closing: Option<Closing>,
    /// The only people whom it may notify.
    pub pings: Vec<Person>,
    /// Others whom the text mentions, for a front end that must look up their names.
    pub named: Vec<Person>,
    /// It stands above the buttons, and takes one of the five rows.
    pub menu: Option<Menu>,
    pub buttons: Vec<Vec<Button>>,
    /// The last row.
    pub links: Vec<Link>,
    /// It takes the message's place, where one can be shown.
    pub form: Option<Form>,
    pub picture: Option<Picture>,
    pub figure: Option<Figure>,
    pub file: Option<File>,
    pub language: Language,
    pub shows: Option<Shown>,
}

/// How a message ends a question, an entry or a lobby, in whose place it stands for good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Closing {
    AsNews,
    /// It is not worth a message of its own, if the old one cannot be edited.
    Quietly,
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
    pub game: Arc<Game>,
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

    /// Whether the ticker has something to do after it, such as a thread to fill or a result to count.
    pub fn leaves_work(&self) -> bool {
        self.rows.iter().any(|row| !matches!(row.queue(), Queue::Game(_)))
            || self.game.as_ref().is_some_and(|game| !game.is_live())
    }

    pub fn replacing(message: Message) -> Self {
        Self::new(Message { destination: Destination::Pressed, ..message })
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
        Self { private: true, shows: None, destination: Destination::New, ..self }
    }

    #[must_use]
    pub fn to(self, destination: Destination) -> Self {
        Self { destination, ..self }
    }

    #[must_use]
    pub fn closing(self, destination: Destination, closing: Closing) -> Self {
        Self { destination, closing: Some(closing), ..self }
    }

    /// Whether it is the message of a game or a tournament that has the buttons to go on by.
    pub fn is_board(&self) -> bool {
        matches!(self.destination, Destination::Board(_) | Destination::Entry(_))
            && self.closing.is_none()
    }

    /// Whether its id is worth finding out.
    pub fn is_edited_later(&self) -> bool {
        self.shows.is_some() || (self.destination.is_kept() && self.closing.is_none())
    }

    /// Adds buttons, beginning on a new row.
    #[must_use]
    pub fn with_buttons(mut self, buttons: &[Button]) -> Self {
        self.buttons.extend(buttons.chunks(BUTTONS_IN_A_ROW).map(<[_]>::to_vec));
        self
    }

    /// As many of them as there is room for below the buttons.
    #[must_use]
    pub fn with_links(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        if self.buttons.len() + self.menu.iter().len() < MOST_ROWS {
            self.links = links.into_iter().take(BUTTONS_IN_A_ROW).collect();
        }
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
    pub fn without_ping(&mut self, user: UserId) {
        self.named.extend(self.pings.extract_if(.., |person| person.id == user));
    }

    /// Says at the end of the first line who has used their power.
    pub fn sign(&mut self, by: &Person) {
        let signature = say!(self.language, "done-by", who = bold(self.language, by.name.as_ref()));
        let end = self.text.find('\n').unwrap_or(self.text.len());
        self.text.insert_str(end, &format!(" {signature}"));
    }

    /// Puts a line above the text.
    #[must_use]
    pub fn headed(self, line: &str) -> Self {
        Self { text: format!("{line}\n{}", self.text), ..self }
    }
}
