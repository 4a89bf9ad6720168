//! The way back to the person who asked: the requests that an interaction's token allows.

use serde_json::{Value, json};
use serenity::all::{LightMethod, MessageFlags, MessageId, Request, Route};

use super::api::{Api, ApiError, Repeat, WithId};
use super::incoming::Ticket;
use super::payload::{Callback, Payload};
use crate::chat::Message;

const ALREADY_ANSWERED: u32 = 40060;

pub struct Line<'a> {
    pub api: &'a Api,
    pub ticket: Ticket,
}

impl Line<'_> {
    /// The first answer. For a board, this also returns the message's id if it can be had.
    pub async fn answer(
        &self,
        message: &Message,
        replaces: bool,
    ) -> Result<Option<MessageId>, ApiError> {
        let payload = if replaces {
            Payload::edit(message).callback(Callback::Update)
        } else {
            Payload::new(message).callback(Callback::Message)
        };
        if message.receipt.is_none() {
            return self.first(payload).await.map(|()| None);
        }
        let body = self.call_back(payload, Some(vec![("with_response", "true".into())])).await?;
        let mut body: Value = serde_json::from_slice(&body).unwrap_or_default();
        let id = body.pointer_mut("/resource/message/id").map(Value::take);
        if let Some(id) = id.and_then(|id| serde_json::from_value(id).ok()) {
            return Ok(Some(id));
        }
        let original = self
            .api
            .fetch::<WithId<_>>(Request::new(self.original(), LightMethod::Get), Repeat::Safely);
        Ok(original.await.ok().map(|message| message.id))
    }

    /// Privately, since it is not yet known whether the answer is a refusal.
    pub async fn defer(&self) -> Result<(), ApiError> {
        self.first(
            Payload::json(json!({"flags": MessageFlags::EPHEMERAL})).callback(Callback::Defer),
        )
        .await
    }

    /// Takes the place of a deferral.
    pub async fn complete(&self, message: &Message) -> Result<(), ApiError> {
        let request = Payload::edit(message).request(LightMethod::Patch, self.original());
        self.api.send(request, Repeat::Safely).await.map(drop)
    }

    pub async fn follow_up(&self, message: &Message) -> Result<MessageId, ApiError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.api.application,
            token: &self.ticket.token,
        };
        let request = Payload::new(message).request(LightMethod::Post, route);
        Ok(self.api.fetch::<WithId<_>>(request, Repeat::Never).await?.id)
    }

    pub async fn first(&self, payload: Payload) -> Result<(), ApiError> {
        self.call_back(payload, None).await.map(drop)
    }

    async fn call_back(
        &self,
        payload: Payload,
        query: Option<Vec<(&'static str, String)>>,
    ) -> Result<Vec<u8>, ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        match self
            .api
            .send(payload.request(LightMethod::Post, route).params(query), Repeat::Safely)
            .await
        {
            // An earlier try arrived, although its answer did not.
            Err(error) if error.code() == Some(ALREADY_ANSWERED) => Ok(Vec::new()),
            outcome => outcome,
        }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.api.application,
            token: &self.ticket.token,
        }
    }
}
