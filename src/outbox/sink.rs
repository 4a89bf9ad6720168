//! What the outbox needs of a front end.

use async_trait::async_trait;
use kinaschack_core::game::{MessageId, Place, WallTime};

use crate::chat::Message;
use crate::service::Failure;

/// Why a message did not arrive. The front end has logged the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// The channel is closed to the bot's own messages, or the message to edit is gone.
    Barred,
    /// The channel has been deleted.
    Gone,
    /// The message itself is at fault, so no other way would take it.
    Rejected(Rejection),
    /// Nothing was sent, since it would have had to wait for a rate limit.
    Limited,
    /// Another try may succeed.
    Failed,
}

/// What about a message was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    File,
    /// The server's AutoMod blocks its words.
    Words,
    Other,
}

/// How long a message may wait for a rate limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    AsNeeded,
    /// An answer can carry it instead, and answers are exempt from the limits.
    Briefly,
}

/// The message's id, if it is known.
pub type Sent = Result<Option<MessageId>, Undelivered>;

/// The bot's own way into channels.
pub trait Sink: Send + Sync + 'static {
    /// However often one `nonce` is posted, the channel gets one message.
    fn post(
        &self,
        place: Place,
        message: &Message,
        nonce: i64,
        wait: Wait,
    ) -> impl Future<Output = Sent> + Send;

    fn edit(
        &self,
        place: Place,
        id: MessageId,
        message: &Message,
        wait: Wait,
    ) -> impl Future<Output = Sent> + Send;

    /// An edit that only tidies, and may be left undone.
    fn shrink(
        &self,
        place: Place,
        id: MessageId,
        line: &Message,
    ) -> impl Future<Output = ()> + Send;

    /// The thread gets the id of its `anchor`. It is no error if it is there already.
    fn open_thread(
        &self,
        place: Place,
        anchor: MessageId,
        name: &str,
    ) -> impl Future<Output = Result<(), Undelivered>> + Send;

    /// Renaming may be left undone.
    fn rename_thread(&self, _thread: Place, _name: &str) -> impl Future<Output = ()> + Send {
        async {}
    }

    /// Takes a thread off the channel's list, until its next message.
    fn archive_thread(
        &self,
        _thread: Place,
    ) -> impl Future<Output = Result<(), Undelivered>> + Send {
        async { Ok(()) }
    }

    /// The public message that a request got as its first answer, if that can still be found.
    fn find_answer(&self, _answer_key: &str) -> impl Future<Output = Sent> + Send {
        async { Ok(None) }
    }

    /// The date where the channels are, if that is known. It goes before the machine's.
    fn date(&self) -> Option<WallTime> {
        None
    }

    /// The process's shards on which nobody can reach the bot now.
    fn shards_down(&self) -> Vec<u32> {
        Vec::new()
    }
}

/// The way back to the person who made one request. It needs no permission in the channel.
#[async_trait]
pub trait Responder: Send + Sync + 'static {
    /// The first answer, or a follow-up. After `Rejected` or `Barred`, nothing has been answered.
    async fn send(&self, message: &Message) -> Sent;

    /// In place of the message whose button was pressed, or once there is a first answer, of that.
    async fn replace(&self, message: &Message) -> Sent;

    /// Answers a press with no message.
    async fn acknowledge(&self);

    /// The same, and deletes the private message that was pressed.
    async fn remove_pressed(&self) {
        self.acknowledge().await;
    }
}

/// Logs a fault of the bot's own.
pub fn failed(place: Place, failure: impl Into<Failure>) -> Undelivered {
    let failure: Failure = failure.into();
    tracing::error!(channel = place.channel.0, %failure, "the channel's messages must wait");
    Undelivered::Failed
}
