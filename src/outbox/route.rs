//! By which way a message reaches its channel: as an answer, a post or an edit.

use std::sync::Mutex;

use kinaschack_core::game::{MessageId, Place, UserId};

use super::{Rejection, Responder, Sent, Sink, Undelivered, Wait};
use crate::chat::{Message, Placement, Pressed, Request};
use crate::service::{Access, lock};
use crate::store::{Queue, Row, RowId, Slot};
use crate::text::{Language, say};

pub(super) struct Route<'a, R> {
    pub place: Place,
    /// `None` if nobody has asked.
    pub asker: Option<&'a Asker<'a, R>>,
    /// The queue that the ticker has come for.
    pub queue: Option<Queue>,
    /// Whether a held row is tried again, since the permissions may have changed unseen.
    pub is_retry: bool,
    pub wait: Wait,
}

pub(super) struct Asker<'a, R> {
    responder: &'a R,
    pub user: UserId,
    pressed: Option<Pressed>,
    /// Whether Discord shows these answers to the asker alone.
    pub is_hidden: bool,
    first_answer: Mutex<FirstAnswer>,
    answer_key: Option<String>,
    /// The rows that the store has under the answer's key.
    expected: Mutex<Vec<RowId>>,
    pub language: Language,
    /// Why a message got through in no form, which the asker is told in the end.
    pub rejection: Mutex<Option<Rejection>>,
}

#[derive(Clone, Copy, PartialEq)]
enum FirstAnswer {
    NotYet,
    Public(Option<MessageId>),
    /// Private, or no message at all.
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    /// The first answer, or a follow-up.
    Answer,
    /// In place of the pressed message, or later of the first answer.
    Replace,
    Edit(MessageId),
    Post,
    /// It only tidies a message that cannot be reached.
    Skip,
}

impl<'a, R: Responder> Asker<'a, R> {
    pub fn new(responder: &'a R, request: &Request, language: Language) -> Self {
        Self {
            responder,
            user: request.person.id,
            pressed: request.input.pressed(),
            is_hidden: request.powers.barred_from_apps,
            first_answer: FirstAnswer::NotYet.into(),
            answer_key: request.answer_key.clone(),
            expected: Mutex::default(),
            language,
            rejection: Mutex::default(),
        }
    }

    pub fn expect(&mut self, own: &[Row]) {
        self.expected = Mutex::new(
            own.iter().filter(|row| row.answer_key.is_some()).map(|row| row.id).collect(),
        );
    }

    /// The answer's key, if the store must learn that the first answer carries `row`.
    pub fn reassign(&self, row: Option<RowId>) -> Option<&str> {
        let expected = std::mem::replace(&mut *lock(&self.expected), Vec::from_iter(row));
        self.answer_key.as_deref().filter(|_| self.is_unanswered() && expected != row.as_slice())
    }

    pub fn is_unanswered(&self) -> bool {
        *lock(&self.first_answer) == FirstAnswer::NotYet
    }

    pub fn is_command(&self) -> bool {
        self.pressed.is_none()
    }

    /// Changes the text of the private first answer.
    pub async fn amend(&self, text: String) {
        _ = self.responder.send(&self.whisper(text), true).await;
    }

    /// Leaves no request without an answer.
    pub async fn conclude(&self) {
        let explanation = lock(&self.rejection).map(|why| why.explanation(self.language));
        let noted =
            (self.is_unanswered() && self.is_command()).then(|| say!(self.language, "noted"));
        if let Some(text) = explanation.or(noted) {
            _ = self.send(&self.whisper(text), false).await;
        }
        self.release_press().await;
    }

    fn whisper(&self, text: String) -> Message {
        Message { language: self.language, ..Message::private(text) }
    }

    /// Answers a press that gets no message. A private message has then done its job, and goes.
    async fn release_press(&self) {
        if let Some(pressed) = self.pressed.filter(|_| self.is_unanswered()) {
            *lock(&self.first_answer) = FirstAnswer::Unseen;
            self.responder.acknowledge(pressed.is_private).await;
        }
    }

    async fn send(&self, message: &Message, replaces: bool) -> Sent {
        if !(message.private || replaces) && self.pressed.is_some_and(|it| it.is_private) {
            self.release_press().await;
        }
        let sent = self.responder.send(message, replaces).await;
        if matches!(sent, Err(Undelivered::Rejected(_) | Undelivered::Barred)) {
            return sent;
        }
        let mut first = lock(&self.first_answer);
        let id = match *first {
            FirstAnswer::NotYet if replaces => self.pressed.map(|pressed| pressed.id),
            FirstAnswer::Public(id) if replaces => id,
            _ => sent.ok().flatten(),
        };
        if *first == FirstAnswer::NotYet {
            *first = if message.private { FirstAnswer::Unseen } else { FirstAnswer::Public(id) };
        }
        sent.map(|_| id)
    }
}

impl<R: Responder> Route<'_, R> {
    pub fn without_asker(&self) -> Self {
        Self { asker: None, ..*self }
    }

    /// `current` is the message that is in the slot, for a message that has one.
    pub fn way(&self, message: &Message, current: Option<MessageId>, access: &Access) -> Way {
        let asker = self.asker;
        let first = asker.map(|asker| *lock(&asker.first_answer));
        let unanswered = asker.filter(|_| first == Some(FirstAnswer::NotYet));
        let pressed =
            unanswered.and_then(|it| it.pressed).filter(|it| it.is_private == message.private);
        // A tournament's entry is its board.
        let is_board =
            matches!(message.placement, Placement::Slot(Slot::Board(_) | Slot::Entry(_)));
        match (message.placement, current) {
            (Placement::New, _) => {}
            (Placement::OverProgress, _) => return Way::Replace,
            (Placement::Pressed, _) if pressed.is_some() => return Way::Replace,
            _ if is_board && pressed.is_some() => return Way::Replace,
            // A command brings the board down to where it was typed.
            _ if is_board && unanswered.is_some_and(Asker::is_command) => {}
            (_, Some(id)) if pressed.is_some_and(|it| it.id == id) => return Way::Replace,
            (_, Some(id)) if first == Some(FirstAnswer::Public(Some(id))) => return Way::Replace,
            (_, Some(id)) if access.may_edit() && (access.may_attach() || !is_board) => {
                return Way::Edit(id);
            }
            (Placement::Settling { is_news: false, .. }, _) => return Way::Skip,
            _ => {}
        }
        // A public follow-up to a private message shows as a reply to one that was deleted.
        let follows_private = first == Some(FirstAnswer::Unseen)
            || unanswered.and_then(|it| it.pressed).is_some_and(|it| it.is_private);
        let is_post_better = !message.private && follows_private && access.is_full();
        if asker.is_none() || is_post_better { Way::Post } else { Way::Answer }
    }

    pub async fn send(&self, way: Way, message: &Message, nonce: i64, sink: &impl Sink) -> Sent {
        let (place, asker) = (self.place, self.asker);
        let release = async {
            if let Some(asker) = asker {
                asker.release_press().await;
            }
        };
        match (way, asker) {
            (Way::Skip, _) => Ok(None),
            (Way::Answer | Way::Replace, Some(asker)) => {
                asker.send(message, way == Way::Replace).await
            }
            (Way::Edit(id), _) => tokio::join!(release, sink.edit(place, id, message, self.wait)).1,
            _ => {
                match (tokio::join!(release, sink.post(place, message, nonce, self.wait)).1, asker)
                {
                    (Err(Undelivered::Barred | Undelivered::Limited), Some(asker)) => {
                        asker.send(message, false).await
                    }
                    (sent, _) => sent,
                }
            }
        }
    }
}
