//! The way back to the person who asked: the requests that an interaction's token allows.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use kinaschack_core::game;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, LightMethod, MessageId, Request, Route,
};
use tokio::sync::{Mutex, OwnedSemaphorePermit};

use super::api::{ApiError, Repeat, code, upload_time};
use super::incoming::Ticket;
use super::payload::Payload;
use super::sink::DiscordSink;
use crate::chat::{Message, Suggestion};
use crate::outbox::{Responder, Sent, Undelivered};
use crate::service::lock;
use crate::text::say;

/// Discord waits three seconds for the whole first answer, and the network needs some of them.
const UPLOADED_WITHIN: Duration = Duration::from_secs(2);

/// The message's id, if it is known.
type Posted = Result<Option<MessageId>, ApiError>;

/// One interaction, and how far its answer has come.
pub struct Exchange {
    sink: Arc<DiscordSink>,
    ticket: Ticket,
    arrived: Instant,
    state: Mutex<AnswerState>,
    /// Held until the first message has been made.
    working: std::sync::Mutex<Option<OwnedSemaphorePermit>>,
    /// The requests that have got a 404, which Discord does not allow again.
    not_found: std::sync::Mutex<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq)]
enum AnswerState {
    Unanswered,
    /// Discord has had its first answer, and nothing shows.
    Acknowledged,
    /// A placeholder says that the bot is thinking.
    Thinking {
        private: bool,
    },
    /// A public text has come, and its file has not.
    WithoutFile,
    Answered,
    /// The first answer came as this follow-up.
    AnsweredIn(MessageId),
    /// It was too late to defer, another process has answered, or Discord no longer knows the token.
    Lost,
}

#[async_trait]
impl Responder for Exchange {
    async fn send(&self, message: &Message) -> Sent {
        self.deliver(message, AnswerKind::New).await
    }

    async fn replace(&self, message: &Message) -> Sent {
        self.deliver(message, AnswerKind::Replacing).await
    }

    async fn acknowledge(&self) {
        self.answer_with_nothing().await;
    }

    async fn remove_pressed(&self) {
        if self.answer_with_nothing().await {
            self.delete(self.original()).await;
        }
    }
}

/// How the outbox has chosen to answer with a message.
#[derive(Clone, Copy, PartialEq)]
enum AnswerKind {
    New,
    /// In place of the pressed message, or of the first answer.
    Replacing,
}

impl Exchange {
    async fn deliver(&self, message: &Message, kind: AnswerKind) -> Sent {
        self.stop_working();
        let mut state = self.state.lock().await;
        let sent = match *state {
            AnswerState::Lost => return Err(Undelivered::Failed),
            AnswerState::Unanswered if !self.is_too_large(message) => {
                self.answer(&mut state, message, kind).await
            }
            AnswerState::Unanswered => self.answer_in_two_steps(&mut state, message, kind).await,
            _ => self.go_on(&mut state, message, kind).await,
        };
        let error = match sent {
            Ok(id) => return Ok(id.map(|id| game::MessageId(id.get()))),
            Err(error) => error,
        };
        if error.code() == Some(code::UNKNOWN_WEBHOOK) {
            *state = AnswerState::Lost;
        }
        match self.sink.undelivered(&error) {
            why if is_about_this_message(&error) => Err(why),
            // A token that is of no use says nothing about the channel.
            _ => Err(Undelivered::Failed),
        }
    }

    /// Returns whether the pressed message is still the interaction's original.
    async fn answer_with_nothing(&self) -> bool {
        self.stop_working();
        let mut state = self.state.lock().await;
        let before = *state;
        if !matches!(before, AnswerState::Unanswered | AnswerState::Acknowledged) {
            return false;
        }
        *state = AnswerState::Answered;
        if before == AnswerState::Unanswered
            && let Err(error) = self.call_back(acknowledgement(), false).await
        {
            self.sink.undelivered(&error);
            return false;
        }
        true
    }

    pub fn new(
        sink: Arc<DiscordSink>,
        ticket: Ticket,
        permit: Option<OwnedSemaphorePermit>,
    ) -> Self {
        let arrived = Instant::now();
        let state = AnswerState::Unanswered.into();
        Self { sink, ticket, arrived, state, working: permit.into(), not_found: <_>::default() }
    }

    fn stop_working(&self) {
        if let Some(_permit) = lock(&self.working).take() {
            let worked = self.arrived.elapsed();
            self.sink.status.metrics.answer_microseconds.add(worked.as_micros() as u64);
        }
    }

    /// Privately, since it is not yet known whether the answer is a refusal.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state != AnswerState::Unanswered {
            return;
        }
        self.sink.status.metrics.deferred.add(1);
        let deferral;
        (*state, deferral) = if self.ticket.is_press {
            (AnswerState::Acknowledged, acknowledgement())
        } else {
            (AnswerState::Thinking { private: true }, thinking(true))
        };
        if let Err(error) = self.call_back(deferral, false).await {
            tracing::warn!(%error, "an answer was not deferred");
            if !error.may_have_taken_effect() {
                self.sink.status.metrics.undelivered.add(1);
                *state = AnswerState::Lost;
            }
        }
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) {
        let choice = |it: &Suggestion| AutocompleteChoice::new(&it.shown, it.value.as_str());
        let choices =
            CreateAutocompleteResponse::new().set_choices(suggestions.iter().map(choice).collect());
        let payload = Payload::json(&CreateInteractionResponse::Autocomplete(choices));
        if let Err(error) = self.call_back(payload, false).await {
            tracing::debug!(%error, "suggestions were not delivered");
        }
    }

    /// Whether a slow line would need more than the time that is left.
    fn is_too_large(&self, message: &Message) -> bool {
        let upload = message.file.as_ref().map(|file| upload_time(file.bytes.len()));
        upload.is_some_and(|upload| self.arrived.elapsed() + upload > UPLOADED_WITHIN)
    }

    /// For a board or a question, this also returns the message's id if it can be had.
    async fn answer(&self, state: &mut AnswerState, message: &Message, kind: AnswerKind) -> Posted {
        let payload = match &message.form {
            Some(form) => Payload::form(form),
            None if kind == AnswerKind::Replacing => Payload::update(message),
            None => Payload::answer(message),
        };
        let body =
            self.call_back(payload, kind == AnswerKind::New && message.is_edited_later()).await?;
        *state = AnswerState::Answered;
        // The outbox knows the id of a message that was pressed.
        if kind == AnswerKind::Replacing || !message.is_edited_later() {
            return Ok(None);
        }
        match field(&body, "/resource/message/id") {
            Some(id) => Ok(Some(id)),
            None => Ok(self.read_original("/id").await),
        }
    }

    /// Something small at once, and then the file in an edit, which has a quarter of an hour.
    async fn answer_in_two_steps(
        &self,
        state: &mut AnswerState,
        message: &Message,
        kind: AnswerKind,
    ) -> Posted {
        self.sink.status.metrics.deferred.add(1);
        // An edit never notifies, so a text that pings cannot wait for it.
        let (first, next) = match (kind, message.pings.is_empty()) {
            (AnswerKind::Replacing, _) => (acknowledgement(), AnswerState::Acknowledged),
            (_, false) => (Payload::answer_without_file(message), AnswerState::WithoutFile),
            _ => (thinking(message.private), AnswerState::Thinking { private: message.private }),
        };
        self.call_back(first, false).await?;
        *state = next;
        self.go_on(state, message, kind).await
    }

    /// Sends a message after Discord has had its first answer. One that is refused for its own sake
    /// leaves the state as it is, for the message that takes its place.
    async fn go_on(&self, state: &mut AnswerState, message: &Message, kind: AnswerKind) -> Posted {
        use AnswerState::*;
        let before = *state;
        let edits_original = match before {
            Thinking { private } if private != message.private => {
                return self.answer_beside_placeholder(state, message).await;
            }
            AnsweredIn(id) if kind == AnswerKind::Replacing => {
                return self.edit(self.follow_up_route(id), message).await;
            }
            Thinking { .. } => true,
            WithoutFile => !message.private,
            _ => kind == AnswerKind::Replacing,
        };
        let sent = if edits_original {
            self.edit(self.original(), message).await
        } else {
            self.follow_up(message).await
        };
        if sent.as_ref().is_err_and(is_about_this_message) {
            return sent;
        }
        *state = match (before, &sent) {
            (Acknowledged, Ok(Some(id))) if !edits_original => AnsweredIn(*id),
            (AnsweredIn(_), _) => before,
            _ => Answered,
        };
        match (before, sent) {
            (WithoutFile, Err(error)) if edits_original => {
                tracing::warn!(%error, "an answer arrived without its file");
                Ok(None)
            }
            (Thinking { private: false }, Err(error)) => {
                self.delete(self.original()).await;
                Err(error)
            }
            (_, sent) => sent,
        }
    }

    /// For a message with another audience than the placeholder, which then goes.
    async fn answer_beside_placeholder(
        &self,
        state: &mut AnswerState,
        message: &Message,
    ) -> Posted {
        // While the placeholder is thinking, a follow-up would edit it and so keep its audience.
        let done = Message::private(say!(message.language, "done"));
        let sent = match self.edit(self.original(), &done).await {
            Ok(_) => self.follow_up(message).await,
            failed => failed,
        };
        self.delete(self.original()).await;
        *state = sent
            .as_ref()
            .ok()
            .copied()
            .flatten()
            .map_or(AnswerState::Acknowledged, AnswerState::AnsweredIn);
        sent
    }

    async fn delete(&self, route: Route<'_>) {
        if let Err(error) =
            self.request(Request::new(route, LightMethod::Delete), Repeat::Safely).await
        {
            tracing::debug!(%error, "a private message was left");
        }
    }

    async fn edit(&self, route: Route<'_>, message: &Message) -> Posted {
        let request = Payload::edit_answer(message).request(LightMethod::Patch, route);
        Ok(field(&self.request(request, Repeat::Safely).await?, "/id"))
    }

    async fn follow_up(&self, message: &Message) -> Posted {
        let application_id = self.sink.api.application.id;
        let token = &self.ticket.token;
        let route = Route::WebhookFollowupMessages { application_id, token };
        let request = Payload::follow_up(message).request(LightMethod::Post, route);
        Ok(field(&self.request(request, Repeat::Never).await?, "/id"))
    }

    /// Sends a request on the token's webhook, unless one for the same message has got a 404.
    async fn request(&self, request: Request<'_>, repeat: Repeat) -> Result<Vec<u8>, ApiError> {
        let path = request.route_ref().path().into_owned();
        if lock(&self.not_found).contains(&path) {
            return Err(ApiError::Refused {
                status: 404,
                body: <_>::default(),
                after_a_lost_answer: false,
            });
        }
        let answer = self.sink.api.send(request, repeat).await;
        if matches!(answer, Err(ApiError::Refused { status: 404, .. })) {
            lock(&self.not_found).push(path);
        }
        answer
    }

    async fn call_back(&self, payload: Payload<'_>, wants_id: bool) -> Result<Vec<u8>, ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        let query = wants_id.then(|| vec![("with_response", "true".into())]);
        let request = payload.request(LightMethod::Post, route).params(query);
        match self.sink.api.send(request, Repeat::Safely).await {
            // An earlier try arrived, although its answer did not. On a first try, the answer that
            // Discord has is another process's.
            Err(ApiError::Refused { body, after_a_lost_answer: true, .. })
                if body.code == code::ALREADY_ANSWERED =>
            {
                Ok(Vec::new())
            }
            outcome => outcome,
        }
    }

    async fn read_original(&self, pointer: &str) -> Option<MessageId> {
        let request = Request::new(self.original(), LightMethod::Get);
        field(&self.request(request, Repeat::Safely).await.ok()?, pointer)
    }

    fn follow_up_route(&self, message_id: MessageId) -> Route<'_> {
        let application_id = self.sink.api.application.id;
        let token = &self.ticket.token;
        Route::WebhookFollowupMessage { application_id, token, message_id }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.sink.api.application.id,
            token: &self.ticket.token,
        }
    }
}

/// Whether another message may get through where this one did not.
fn is_about_this_message(error: &ApiError) -> bool {
    error.rejection().is_some() || error.code() == Some(code::THREAD_ARCHIVED)
}

/// A deferral, which settles whether the answer is private.
fn thinking(private: bool) -> Payload<'static> {
    let placeholder = CreateInteractionResponseMessage::new().ephemeral(private);
    Payload::json(&CreateInteractionResponse::Defer(placeholder))
}

fn acknowledgement() -> Payload<'static> {
    Payload::json(&CreateInteractionResponse::Acknowledge)
}

/// Only one field of an answer is read, so that no other can make it unreadable.
fn field<T: DeserializeOwned>(body: &[u8], pointer: &str) -> Option<T> {
    T::deserialize(serde_json::from_slice::<Value>(body).ok()?.pointer(pointer)?).ok()
}
