//! The way back to the person who asked: the requests that an interaction's token allows.

use std::time::Instant;

use serde_json::{Value, json};
use serenity::all::{LightMethod, MessageFlags, MessageId, Request, Route};
use tokio::sync::{Mutex, SemaphorePermit};

use super::api::{ApiError, Repeat, WithId};
use super::incoming::Ticket;
use super::payload::{Callback, Payload};
use super::sink::Channels;
use crate::chat::{Message, Suggestion};
use crate::game;
use crate::outbox::{Responder, Sent};
use crate::service::lock;
use crate::text::say;

const ALREADY_ANSWERED: u32 = 40060;

/// One interaction, and how far its answer has come.
pub struct Exchange<'a> {
    channels: &'a Channels,
    ticket: Ticket,
    stage: Mutex<Stage>,
    /// Held until the first message has been made.
    working: std::sync::Mutex<Option<(SemaphorePermit<'a>, Instant)>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    Deferred,
    Answered,
}

impl Responder for Exchange<'_> {
    async fn send(&self, message: &Message, replaces: bool) -> Sent {
        if let Some((_permit, started)) = lock(&self.working).take() {
            self.channels.metrics.answer_microseconds.add(started.elapsed().as_micros() as u64);
        }
        let mut stage = self.stage.lock().await;
        let sent = match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Unanswered => self.answer(message, replaces).await,
            Stage::Deferred => self.complete(message).await,
            Stage::Answered => self.follow_up(message).await,
        };
        let sent = sent.map_err(|error| self.channels.undelivered(&error))?;
        Ok(sent.map(|id| game::MessageId(id.get())))
    }
}

impl<'a> Exchange<'a> {
    pub fn new(
        channels: &'a Channels,
        ticket: Ticket,
        permit: Option<SemaphorePermit<'a>>,
    ) -> Self {
        let working = permit.map(|permit| (permit, Instant::now())).into();
        Self { channels, ticket, stage: Stage::Unanswered.into(), working }
    }

    /// Privately, since it is not yet known whether the answer is a refusal.
    pub async fn defer(&self) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered {
            *stage = Stage::Deferred;
            self.channels.metrics.deferred.add(1);
            let payload = Payload::json(json!({"flags": MessageFlags::EPHEMERAL}));
            if let Err(error) = self.call_back(payload.callback(Callback::Defer), false).await {
                tracing::debug!(%error, "an answer was not deferred");
            }
        }
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) {
        let choices: Vec<_> =
            suggestions.iter().map(|it| json!({"name": it.shown, "value": it.value})).collect();
        let payload = Payload::json(json!({"choices": choices})).callback(Callback::Suggest);
        if let Err(error) = self.call_back(payload, false).await {
            tracing::debug!(%error, "suggestions were not delivered");
        }
    }

    /// For a board, this also returns the message's id if it can be had.
    async fn answer(
        &self,
        message: &Message,
        replaces: bool,
    ) -> Result<Option<MessageId>, ApiError> {
        let payload = if replaces {
            Payload::edit(message).callback(Callback::Update)
        } else {
            Payload::new(message).callback(Callback::Message)
        };
        let body = self.call_back(payload, message.shows.is_some()).await?;
        if message.shows.is_none() {
            return Ok(None);
        }
        let mut body: Value = serde_json::from_slice(&body).unwrap_or_default();
        let id = body.pointer_mut("/resource/message/id").map(Value::take);
        if let Some(id) = id.and_then(|id| serde_json::from_value(id).ok()) {
            return Ok(Some(id));
        }
        let request = Request::new(self.original(), LightMethod::Get);
        let original = self.channels.api.fetch::<WithId<_>>(request, Repeat::Safely).await;
        Ok(original.ok().map(|message| message.id))
    }

    /// Finishes the deferred, private answer with an edit. Anything public follows as a new message.
    async fn complete(&self, message: &Message) -> Result<Option<MessageId>, ApiError> {
        let done = Message::private(say!(message.language, "done"));
        let private = if message.private { message } else { &done };
        let request = Payload::edit(private).request(LightMethod::Patch, self.original());
        self.channels.api.send(request, Repeat::Safely).await?;
        if message.private { Ok(None) } else { self.follow_up(message).await }
    }

    async fn follow_up(&self, message: &Message) -> Result<Option<MessageId>, ApiError> {
        let api = &self.channels.api;
        let route = Route::WebhookFollowupMessages {
            application_id: api.application,
            token: &self.ticket.token,
        };
        let request = Payload::new(message).request(LightMethod::Post, route);
        Ok(Some(api.fetch::<WithId<_>>(request, Repeat::Never).await?.id))
    }

    async fn call_back(&self, payload: Payload, wants_id: bool) -> Result<Vec<u8>, ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        let query = wants_id.then(|| vec![("with_response", "true".into())]);
        let request = payload.request(LightMethod::Post, route).params(query);
        match self.channels.api.send(request, Repeat::Safely).await {
            // An earlier try arrived, although its answer did not. On a first try, the answer that
            // Discord has is another process's.
            Err(ApiError::Refused { body, after_a_lost_answer: true, .. })
                if body.code == ALREADY_ANSWERED =>
            {
                Ok(Vec::new())
            }
            outcome => outcome,
        }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.channels.api.application,
            token: &self.ticket.token,
        }
    }
}
