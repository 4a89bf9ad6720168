//! The way back to somebody who has asked, and how far their answer has come.

use std::sync::{Arc, Mutex};

use kinaschack_core::game::{Game, MessageId, Place, UserId};
use tokio::sync::watch;

use super::{Rejection, Responder, Sent, Undelivered};
use crate::chat::{Message, Pressed, Request};
use crate::service::lock;
use crate::store::{Destination, RequestId, Row, RowId};
use crate::text::{Language, say};

pub struct Asker {
    responder: Arc<dyn Responder>,
    pub(super) request: RequestId,
    pub(super) place: Place,
    pub(super) user: UserId,
    pub(super) language: Language,
    /// Whether Discord shows these answers to the asker alone.
    pub(super) is_hidden: bool,
    pub(super) pressed: Option<Pressed>,
    answer_key: Option<String>,
    /// `None` while the request is still acting.
    offer: watch::Sender<Option<Offer>>,
    first_answer: Mutex<FirstAnswer>,
    /// The row that the store has under the answer's key.
    expected: Mutex<Option<RowId>>,
    /// Why a message got through in no form, which the asker is told in the end.
    pub(super) rejection: Mutex<Option<Rejection>>,
}

/// The rows that a request offers its answer for, and their game as it left it.
struct Offer {
    rows: Vec<Row>,
    game: Option<Arc<Game>>,
}

#[derive(Clone, Copy, PartialEq)]
enum FirstAnswer {
    NotYet,
    Public(Option<MessageId>),
    /// Private, or no message at all.
    Unseen,
}

impl Asker {
    pub(super) fn new(
        responder: Arc<dyn Responder>,
        request: &Request,
        language: Language,
    ) -> Self {
        Self {
            responder,
            request: request.origin().request,
            place: request.place,
            user: request.person.id,
            language,
            is_hidden: request.powers.barred_from_apps,
            pressed: request.input.pressed(),
            answer_key: request.answer_key.clone(),
            offer: watch::Sender::new(None),
            first_answer: FirstAnswer::NotYet.into(),
            expected: Mutex::default(),
            rejection: Mutex::default(),
        }
    }

    /// Notes which of the request's rows was stored as the first answer's.
    pub fn expect(&self, own: &[Row]) {
        *lock(&self.expected) = own.iter().find(|row| row.answer_key.is_some()).map(|row| row.id);
    }

    pub(super) fn offer(&self, rows: Vec<Row>, game: Option<Arc<Game>>) {
        self.offer.send_replace(Some(Offer { rows, game }));
    }

    pub(super) fn has_offered_for(&self, row: &Row) -> bool {
        self.offer.borrow().iter().flat_map(|offer| &offer.rows).any(|own| own.id == row.id)
    }

    /// The same, once the request has finished acting.
    pub(super) async fn offers_for(&self, row: &Row) -> bool {
        let _ = self.offer.subscribe().wait_for(Option::is_some).await;
        self.has_offered_for(row)
    }

    /// Gives a row of the request's own what its notice has that is never stored. Returns whether it is one.
    pub(super) fn complete(&self, row: &mut Row) -> bool {
        let offer = self.offer.borrow();
        let own = offer.iter().flat_map(|offer| &offer.rows).find(|own| own.id == row.id);
        // Stored news may have been joined with earlier news.
        if let Some(own) = own.filter(|own| !own.is_news()) {
            row.subject = own.subject.clone();
        }
        own.is_some()
    }

    pub(super) fn game(&self) -> Option<Arc<Game>> {
        self.offer.borrow().as_ref()?.game.clone()
    }

    /// The answer's key, if the store must learn that the first answer carries `row`.
    pub(super) fn reassign(&self, row: Option<RowId>) -> Option<&str> {
        let expected = std::mem::replace(&mut *lock(&self.expected), row);
        if self.is_unanswered() && expected != row { self.answer_key.as_deref() } else { None }
    }

    pub fn is_unanswered(&self) -> bool {
        *lock(&self.first_answer) == FirstAnswer::NotYet
    }

    pub(super) fn is_command(&self) -> bool {
        self.pressed.is_none()
    }

    /// Whether the message belongs in place of the pressed one, or of the first answer. `kept` is
    /// the message that is at its destination now.
    pub(super) fn can_replace_with(&self, message: &Message, kept: Option<MessageId>) -> bool {
        let first = *lock(&self.first_answer);
        let pressed = self
            .pressed
            .filter(|it| first == FirstAnswer::NotYet && it.is_private == message.private);
        match message.destination {
            Destination::New => false,
            Destination::FirstAnswer => true,
            Destination::Pressed => pressed.is_some(),
            _ if message.is_board() && pressed.is_some() => true,
            _ => kept.is_some_and(|id| {
                pressed.is_some_and(|it| it.id == id) || first == FirstAnswer::Public(Some(id))
            }),
        }
    }

    /// Whether a follow-up would show as a reply to a private message, which others see as deleted.
    pub(super) fn follows_private(&self) -> bool {
        match *lock(&self.first_answer) {
            FirstAnswer::NotYet => self.pressed.is_some_and(|pressed| pressed.is_private),
            FirstAnswer::Public(_) => false,
            FirstAnswer::Unseen => true,
        }
    }

    /// The first answer, or a follow-up.
    pub(super) async fn answer(&self, message: &Message) -> Sent {
        if !message.private && self.pressed.is_some_and(|pressed| pressed.is_private) {
            self.release_press().await;
        }
        let sent = self.responder.send(message).await;
        self.note_answer(message, sent, sent.ok().flatten());
        sent
    }

    pub(super) async fn replace(&self, message: &Message) -> Sent {
        let sent = self.responder.replace(message).await;
        let first = *lock(&self.first_answer);
        let id = match first {
            FirstAnswer::NotYet => self.pressed.map(|pressed| pressed.id),
            FirstAnswer::Public(id) => id,
            FirstAnswer::Unseen => sent.ok().flatten(),
        };
        self.note_answer(message, sent, id);
        sent.map(|_| id)
    }

    /// One that failed may still have arrived, unless it was refused.
    fn note_answer(&self, message: &Message, sent: Sent, id: Option<MessageId>) {
        let mut first = lock(&self.first_answer);
        let is_refused = matches!(sent, Err(Undelivered::Rejected(_) | Undelivered::Barred));
        if *first == FirstAnswer::NotYet && !is_refused {
            *first = if message.private { FirstAnswer::Unseen } else { FirstAnswer::Public(id) };
        }
    }

    /// Replaces the private first answer.
    pub(super) async fn amend(&self, message: Message) {
        _ = self.responder.replace(&message).await;
    }

    /// Leaves no request without an answer.
    pub async fn conclude(&self) {
        let rejection = *lock(&self.rejection);
        if let Some(why) = rejection {
            _ = self.answer(&self.private_note(why.explanation(self.language))).await;
        } else if self.is_unanswered() && self.is_command() {
            _ = self.answer(&self.private_note(say!(self.language, "noted"))).await;
        }
        self.release_press().await;
    }

    fn private_note(&self, text: String) -> Message {
        Message { language: self.language, ..Message::private(text) }
    }

    /// Answers a press that gets no message. A private message has then done its job, and goes.
    pub(super) async fn release_press(&self) {
        let (Some(pressed), true) = (self.pressed, self.is_unanswered()) else { return };
        *lock(&self.first_answer) = FirstAnswer::Unseen;
        if pressed.is_private {
            self.responder.remove_pressed().await;
        } else {
            self.responder.acknowledge().await;
        }
    }
}
