//! What the bot does in a channel outside an answer: its own messages, and tidying.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{LightMethod, MessageId, Route};

use super::Bot;
use super::api::{ApiError, Repeat, WithId};
use super::payload::Payload;
use crate::chat::{Delivery, Message, Visit};
use crate::game;
use crate::service::Board;

/// A board that would have to wait longer than this to shrink is left as it is.
const TIDY_WITHIN: Duration = Duration::from_secs(20);

impl Bot {
    /// Returns whether the channel is done with the message, one way or the other.
    pub async fn post(self: &Arc<Self>, visit: &Visit, message: &Message) -> bool {
        let mut payload = Payload::new(message);
        // Makes Discord show the message once, however many tries it takes.
        payload.json["nonce"] = json!(fastrand::u64(..).to_string());
        payload.json["enforce_nonce"] = json!(true);
        let route = Route::ChannelMessages { channel_id: visit.place.channel.0.into() };
        self.posts.wait(Duration::MAX).await;
        let posted = self
            .api
            .fetch::<WithId<_>>(payload.request(LightMethod::Post, route), Repeat::Safely)
            .await;
        let is_final = posted.as_ref().is_err_and(ApiError::is_final);
        let delivery = self.delivery(posted.map(|message| Some(message.id)), visit);
        let delivery = if is_final { Delivery::Refused } else { delivery };
        self.settle(visit, message, delivery).await;
        delivery != Delivery::Failed
    }

    /// Tells the chat how a message went, and shrinks the board before it.
    pub async fn settle(self: &Arc<Self>, visit: &Visit, message: &Message, delivery: Delivery) {
        if let Some(outdated) = self.chat.delivered(visit, message, delivery).await {
            tokio::spawn(Arc::clone(self).shrink(visit.place.channel, outdated));
        }
    }

    async fn shrink(self: Arc<Self>, channel: game::ChannelId, board: Board) {
        if !self.tidying.wait(TIDY_WITHIN).await {
            return;
        }
        let route = Route::ChannelMessage {
            channel_id: channel.0.into(),
            message_id: board.message.0.into(),
        };
        let request =
            Payload::edit(&Message::public(board.line)).request(LightMethod::Patch, route);
        if let Err(error) = self.api.send(request, Repeat::Never).await {
            tracing::debug!(%error, channel = channel.0, "an old board was left as it is");
        }
    }

    pub fn delivery(&self, sent: Result<Option<MessageId>, ApiError>, visit: &Visit) -> Delivery {
        match sent {
            Ok(id) => Delivery::Posted(id.map(|id| game::MessageId(id.get()))),
            Err(error) => {
                tracing::warn!(%error, channel = visit.place.channel.0, "a message was not delivered");
                self.metrics.undelivered.add(1);
                Delivery::Failed
            }
        }
    }
}
