//! The way back to the person who asked: the requests that an interaction's token allows.

use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, LightMethod, MessageId, Request, Route,
};
use tokio::sync::{Mutex, SemaphorePermit};

use super::api::{ApiError, Repeat, WithId, code, upload_time};
use super::incoming::Ticket;
use super::payload::Payload;
use super::sink::DiscordSink;
use crate::chat::{Message, Suggestion};
use crate::game;
use crate::outbox::{Responder, Sent, Undelivered};
use crate::service::lock;
use crate::text::say;

/// Discord waits three seconds for the whole first answer, and the network needs some of them.
const UPLOADED_WITHIN: Duration = Duration::from_secs(2);

/// The message's id, if it is known.
type Posted = Result<Option<MessageId>, ApiError>;

/// One interaction, and how far its answer has come.
pub struct Exchange<'a> {
    sink: &'a DiscordSink,
    ticket: Ticket,
    arrived: Instant,
    state: Mutex<AnswerState>,
    /// Held until the first message has been made.
    working: std::sync::Mutex<Option<SemaphorePermit<'a>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum AnswerState {
    Unanswered,
    /// For a command, a private placeholder says that the bot is thinking. For a press nothing shows.
    Deferred,
    Answered,
    /// The first answer came as this follow-up.
    AnsweredIn(MessageId),
    /// It was too late to defer, or another process has answered.
    Lost,
}

impl Responder for Exchange<'_> {
    async fn send(&self, message: &Message, replaces: bool) -> Sent {
        self.stop_working();
        let mut state = self.state.lock().await;
        let sent = match *state {
            AnswerState::Unanswered if self.is_too_large(message) => {
                self.answer_in_two_steps(&mut state, message, replaces).await
            }
            AnswerState::Unanswered => self.answer(&mut state, message, replaces).await,
            AnswerState::Deferred => {
                let sent = match (self.ticket.is_press, replaces) {
                    (true, true) => self.edit(self.original(), message).await.map(|_| None),
                    (true, false) => self.follow_up(message).await,
                    (false, _) => self.complete(message).await,
                };
                *state = sent
                    .as_ref()
                    .ok()
                    .copied()
                    .flatten()
                    .map_or(AnswerState::Answered, AnswerState::AnsweredIn);
                sent
            }
            AnswerState::Answered if replaces => self.edit(self.original(), message).await,
            AnswerState::AnsweredIn(id) if replaces => {
                self.edit(self.follow_up_route(id), message).await
            }
            AnswerState::Answered | AnswerState::AnsweredIn(_) => self.follow_up(message).await,
            AnswerState::Lost => return Err(Undelivered::Failed),
        };
        match sent.map_err(|error| self.sink.undelivered(&error)) {
            Ok(id) => Ok(id.map(|id| game::MessageId(id.get()))),
            Err(Undelivered::Rejected) => Err(Undelivered::Rejected),
            // A token that is of no use says nothing about the channel.
            Err(_) => Err(Undelivered::Failed),
        }
    }

    async fn acknowledge(&self, removes: bool) {
        self.stop_working();
        let mut state = self.state.lock().await;
        match std::mem::replace(&mut *state, AnswerState::Answered) {
            AnswerState::Unanswered => match self.call_back(acknowledgement(), false).await {
                Ok(_) if removes => self.delete(self.original()).await,
                Ok(_) => {}
                Err(error) => _ = self.sink.undelivered(&error),
            },
            AnswerState::Deferred if removes => self.delete(self.original()).await,
            AnswerState::Deferred => {}
            earlier => *state = earlier,
        }
    }
}

impl<'a> Exchange<'a> {
    pub fn new(sink: &'a DiscordSink, ticket: Ticket, permit: Option<SemaphorePermit<'a>>) -> Self {
        let (arrived, state) = (Instant::now(), AnswerState::Unanswered.into());
        Self { sink, ticket, arrived, state, working: permit.into() }
    }

    fn stop_working(&self) {
        if let Some(_permit) = lock(&self.working).take() {
            let worked = self.arrived.elapsed();
            self.sink.metrics.answer_microseconds.add(worked.as_micros() as u64);
        }
    }

    /// Privately, since it is not yet known whether the answer is a refusal.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state != AnswerState::Unanswered {
            return;
        }
        *state = AnswerState::Deferred;
        self.sink.metrics.deferred.add(1);
        let deferral = if self.ticket.is_press { acknowledgement() } else { thinking(true) };
        if let Err(error) = self.call_back(deferral, false).await {
            tracing::warn!(%error, "an answer was not deferred");
            if !error.may_have_taken_effect() {
                self.sink.metrics.undelivered.add(1);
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
    async fn answer(&self, state: &mut AnswerState, message: &Message, replaces: bool) -> Posted {
        let payload = if replaces { Payload::update(message) } else { Payload::answer(message) };
        let body = self.call_back(payload, !replaces && message.is_edited_later()).await?;
        *state = AnswerState::Answered;
        // The outbox knows the id of a message that was pressed.
        if replaces || !message.is_edited_later() {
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
        replaces: bool,
    ) -> Posted {
        self.sink.metrics.deferred.add(1);
        // An edit never notifies, so a text that pings cannot wait for it.
        let is_text_first = !replaces && !message.pings.is_empty();
        let first = match (replaces, is_text_first) {
            (true, _) => acknowledgement(),
            (_, true) => Payload::answer_without_file(message),
            _ => thinking(message.private),
        };
        self.call_back(first, false).await?;
        *state = AnswerState::Answered;
        match self.edit(self.original(), message).await {
            Err(error) if is_text_first => {
                tracing::warn!(%error, "an answer arrived without its file");
                Ok(None)
            }
            Err(error) if !replaces => {
                self.delete(self.original()).await;
                Err(error)
            }
            outcome => outcome,
        }
    }

    /// The private placeholder stays only if it becomes the message.
    async fn complete(&self, message: &Message) -> Posted {
        if message.private {
            return self.edit(self.original(), message).await.map(|_| None);
        }
        // While the placeholder is thinking, a follow-up would edit it and so stay private.
        let done = Message::private(say!(message.language, "done"));
        let sent = match self.edit(self.original(), &done).await {
            Ok(_) => self.follow_up(message).await,
            failed => failed,
        };
        self.delete(self.original()).await;
        sent
    }

    async fn delete(&self, route: Route<'_>) {
        let request = Request::new(route, LightMethod::Delete);
        if let Err(error) = self.sink.api.send(request, Repeat::Safely).await {
            tracing::debug!(%error, "a private message was left");
        }
    }

    async fn edit(&self, route: Route<'_>, message: &Message) -> Posted {
        let request = Payload::edit_answer(message).request(LightMethod::Patch, route);
        Ok(field(&self.sink.api.send(request, Repeat::Safely).await?, "/id"))
    }

    async fn follow_up(&self, message: &Message) -> Posted {
        let api = &self.sink.api;
        let route = Route::WebhookFollowupMessages {
            application_id: api.application,
            token: &self.ticket.token,
        };
        let request = Payload::follow_up(message).request(LightMethod::Post, route);
        Ok(Some(api.fetch::<WithId<_>>(request, Repeat::Never).await?.id))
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
        field(&self.sink.api.send(request, Repeat::Safely).await.ok()?, pointer)
    }

    fn follow_up_route(&self, message_id: MessageId) -> Route<'_> {
        let (application_id, token) = (self.sink.api.application, &self.ticket.token);
        Route::WebhookFollowupMessage { application_id, token, message_id }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.sink.api.application,
            token: &self.ticket.token,
        }
    }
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
