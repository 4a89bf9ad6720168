//! Answering an interaction in time.

use std::pin::pin;
use std::time::Duration;

use serde_json::json;
use serenity::all::{Interaction, LightMethod, MessageFlags, Route};

use super::Bot;
use super::api::{Api, ApiError, Repeat};
use super::incoming::{self, Ticket};
use super::payload::{Callback, Payload};
use crate::chat::{Answer, Message};
use crate::text::say;

/// Discord waits three seconds for the first answer, and the network needs some of them.
const PATIENCE: Duration = Duration::from_millis(1900);
const ALREADY_ANSWERED: u32 = 40060;

pub async fn to(bot: &Bot, interaction: Interaction) {
    let Some((ticket, request)) = incoming::read(&interaction) else { return };
    let line = Line { api: &bot.api, ticket };
    let mut work = pin!(bot.chat.answer(request));
    let outcome = match tokio::time::timeout(PATIENCE, &mut work).await {
        Ok(answer) => line.answer(answer).await,
        Err(_) => {
            let (deferred, answer) = tokio::join!(line.defer(), work);
            match deferred {
                Ok(()) => line.complete(answer).await,
                error => error,
            }
        }
    };
    if let Err(error) = outcome {
        tracing::warn!(%error, channel = line.ticket.channel.get(), "an answer was not delivered");
    }
}

/// The way back to the person who asked.
struct Line<'a> {
    api: &'a Api,
    ticket: Ticket,
}

impl Line<'_> {
    async fn answer(&self, answer: Answer) -> Result<(), ApiError> {
        let payload = if answer.replaces {
            Payload::edit(&answer.message).callback(Callback::Update)
        } else {
            Payload::new(&answer.message).callback(Callback::Message)
        };
        self.first(payload).await?;
        match &answer.then {
            Some(message) => self.follow_up(message).await,
            None => Ok(()),
        }
    }

    /// Privately, since it is not yet known whether the answer is a refusal.
    async fn defer(&self) -> Result<(), ApiError> {
        self.first(
            Payload::json(json!({"flags": MessageFlags::EPHEMERAL})).callback(Callback::Defer),
        )
        .await
    }

    /// Finishes the private answer with an edit. Anything public follows as a new message.
    async fn complete(&self, Answer { message, then, .. }: Answer) -> Result<(), ApiError> {
        let (private, public) = if message.private {
            (message, then)
        } else {
            (Message::private(say!(message.language, "done")), Some(message))
        };
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.api.application,
            token: &self.ticket.token,
        };
        self.api
            .send(Payload::edit(&private).request(LightMethod::Patch, route), Repeat::Safely)
            .await?;
        match &public {
            Some(message) => self.follow_up(message).await,
            None => Ok(()),
        }
    }

    async fn first(&self, payload: Payload) -> Result<(), ApiError> {
        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        match self.api.send(payload.request(LightMethod::Post, route), Repeat::Safely).await {
            // An earlier try arrived, although its answer did not.
            Err(error) if error.code() == Some(ALREADY_ANSWERED) => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    async fn follow_up(&self, message: &Message) -> Result<(), ApiError> {
        let route = Route::WebhookFollowupMessages {
            application_id: self.api.application,
            token: &self.ticket.token,
        };
        self.api
            .send(Payload::new(message).request(LightMethod::Post, route), Repeat::Never)
            .await
            .map(drop)
    }
}
