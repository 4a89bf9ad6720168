//! What the bot does in a channel outside an answer: its own messages, and edits.

use std::sync::Arc;
use std::time::Duration;

use kinaschack_core::game::{MessageId, Place, Time, WallTime};
use serenity::all::{
    AutoArchiveDuration, CreateThread, EditThread, LightMethod, MessageFlags, Request, Route,
};

use super::api::{Api, ApiError, Repeat, WithId, code};
use super::metrics::Status;
use super::payload::Payload;
use super::throttle::Throttle;
use crate::chat::Message;
use crate::outbox::{Sent, Sink, Undelivered, Wait};

/// A board that would have to wait longer than this to shrink is left as it is.
const SHRINK_WITHIN: Duration = Duration::from_secs(20);
/// With a longer wait than this, an answer is the quicker way for a post.
const BRIEF_FOR_A_POST: Duration = Duration::from_millis(500);
/// An edit waits out its channel's usual limit, since an answer in its place is one more message.
const BRIEF_FOR_AN_EDIT: Duration = Duration::from_secs(6);
const TOKEN_LIFE: i64 = 15 * Time::MINUTE;

#[derive(serde::Deserialize)]
struct Original {
    id: serenity::all::MessageId,
    #[serde(default)]
    flags: MessageFlags,
}

pub struct DiscordSink {
    pub api: Api,
    pub status: Arc<Status>,
    /// Discord allows 50 requests a second besides answers. These two stay under that together.
    posts: Throttle,
    tidying: Throttle,
}

impl DiscordSink {
    /// `share` is this process's part of Discord's rate, which is for the whole bot.
    pub fn new(api: Api, status: Arc<Status>, share: f64) -> Self {
        let [posts, tidying] = [25.0, 20.0].map(|rate| Throttle::per_second(rate * share));
        Self { api, status, posts, tidying }
    }

    /// Waits for a turn among the posts, and says how the request may then be repeated.
    async fn turn(&self, wait: Wait, brief: Duration) -> Result<Repeat, Undelivered> {
        let (patience, repeat) = match wait {
            Wait::AsNeeded => (Duration::MAX, Repeat::Safely),
            Wait::Briefly => (brief, Repeat::Within(brief)),
        };
        self.posts.wait(patience).await.then_some(repeat).ok_or(Undelivered::Limited)
    }

    async fn change_thread(
        &self,
        thread: Place,
        change: EditThread<'_>,
    ) -> Result<(), Undelivered> {
        if !self.tidying.wait(SHRINK_WITHIN).await {
            return Err(Undelivered::Failed);
        }
        let route = Route::Channel { channel_id: thread.channel.0.into() };
        let request = Payload::json(&change).request(LightMethod::Patch, route);
        self.api.send(request, Repeat::Never).await.map(drop).map_err(|error| {
            tracing::debug!(%error, channel = thread.channel.0, "a thread was left as it is");
            classify(&error)
        })
    }

    async fn patch(&self, place: Place, id: MessageId, message: &Message, repeat: Repeat) -> Sent {
        let route =
            Route::ChannelMessage { channel_id: place.channel.0.into(), message_id: id.0.into() };
        let request = Payload::edit_post(message).request(LightMethod::Patch, route);
        self.api.send(request, repeat).await.map(|_| Some(id)).map_err(|error| {
            tracing::debug!(%error, channel = place.channel.0, "a message was left as it is");
            if has_given_way(&error, repeat) { Undelivered::Limited } else { classify(&error) }
        })
    }

    /// Logs and counts a message that Discord did not take.
    pub fn undelivered(&self, error: &ApiError) -> Undelivered {
        tracing::warn!(%error, "a message was not delivered");
        self.status.metrics.undelivered.add(1);
        classify(error)
    }
}

fn has_given_way(error: &ApiError, repeat: Repeat) -> bool {
    matches!((error, repeat), (ApiError::RateLimited(_), Repeat::Within(_)))
}

fn classify(error: &ApiError) -> Undelivered {
    match error {
        _ if let Some(why) = error.rejection() => Undelivered::Rejected(why),
        _ if error.code() == Some(code::UNKNOWN_CHANNEL) => Undelivered::Gone,
        // A refusal without a code is a proxy's or about the token, and not about the channel.
        _ if error.is_final() && error.code() != Some(code::NONE) => Undelivered::Barred,
        _ => Undelivered::Failed,
    }
}

impl Sink for DiscordSink {
    async fn post(&self, place: Place, message: &Message, nonce: i64, wait: Wait) -> Sent {
        let route = Route::ChannelMessages { channel_id: place.channel.0.into() };
        let repeat = self.turn(wait, BRIEF_FOR_A_POST).await?;
        let request = Payload::post(message, nonce).request(LightMethod::Post, route);
        match self.api.fetch::<WithId<serenity::all::MessageId>>(request, repeat).await {
            Ok(posted) => Ok(Some(MessageId(posted.id.get()))),
            Err(error) if has_given_way(&error, repeat) => Err(Undelivered::Limited),
            Err(error) => Err(self.undelivered(&error)),
        }
    }

    async fn edit(&self, place: Place, id: MessageId, message: &Message, wait: Wait) -> Sent {
        self.patch(place, id, message, self.turn(wait, BRIEF_FOR_AN_EDIT).await?).await
    }

    async fn shrink(&self, place: Place, id: MessageId, line: &Message) {
        if self.tidying.wait(SHRINK_WITHIN).await {
            let _ = self.patch(place, id, line, Repeat::Never).await;
        }
    }

    async fn open_thread(
        &self,
        place: Place,
        anchor: MessageId,
        name: &str,
    ) -> Result<(), Undelivered> {
        let route = Route::ChannelMessageThreads {
            channel_id: place.channel.0.into(),
            message_id: anchor.0.into(),
        };
        let thread = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        self.posts.wait(Duration::MAX).await;
        match self
            .api
            .send(Payload::json(&thread).request(LightMethod::Post, route), Repeat::Safely)
            .await
        {
            Err(error) if error.code() != Some(code::THREAD_EXISTS) => {
                Err(self.undelivered(&error))
            }
            _ => Ok(()),
        }
    }

    async fn rename_thread(&self, thread: Place, name: &str) {
        let _ = self.change_thread(thread, EditThread::new().name(name)).await;
    }

    async fn archive_thread(&self, thread: Place) -> Result<(), Undelivered> {
        self.change_thread(thread, EditThread::new().archived(true)).await
    }

    /// The key is the interaction's time, token and id.
    async fn find_answer(&self, answer_key: &str) -> Sent {
        let mut words = answer_key.split(' ');
        let at = words.next();
        let token = words.next().unwrap_or_default();
        let asked = words.next();
        if at
            .and_then(|at| at.parse().ok())
            .is_none_or(|at| WallTime::now() - WallTime(at) >= TOKEN_LIFE)
        {
            return Ok(None);
        }
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.api.application.id,
            token,
        };
        let request = Request::new(route, LightMethod::Get);
        let Original { id, flags } = match self.api.fetch(request, Repeat::Never).await {
            Err(error) if error.is_final() => return Ok(None),
            found => found.map_err(|_| Undelivered::Failed)?,
        };
        // After a press that got no message of its own, the original is the older one that was pressed.
        let is_new = asked.and_then(|id| id.parse().ok()) < Some(id.get());
        let is_seen = !flags.intersects(MessageFlags::EPHEMERAL | MessageFlags::LOADING);
        Ok((is_new && is_seen).then_some(MessageId(id.get())))
    }

    fn date(&self) -> Option<WallTime> {
        self.api.date.now()
    }

    fn shards_down(&self) -> Vec<u32> {
        self.status.shards.down()
    }
}
