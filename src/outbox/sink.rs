//! What the outbox needs of a front end.

use crate::chat::Message;
use crate::game::{MessageId, Place};

/// Why a message did not arrive. The front end has logged the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// The channel is gone or closed to the bot's own messages.
    Barred,
    /// The message itself is at fault, so no way or time would take it.
    Rejected,
    /// Another try may succeed.
    Failed,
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
    ) -> impl Future<Output = Sent> + Send;

    fn edit(
        &self,
        place: Place,
        id: MessageId,
        message: &Message,
    ) -> impl Future<Output = Sent> + Send;

    /// The text of the public answer that a request got, if it got one and it can still be found.
    fn answer_text(&self, _answer_key: &str) -> impl Future<Output = Option<String>> + Send {
        async { None }
    }

    /// Those of the process's shards on which nobody can reach the bot now.
    fn shards_down(&self) -> impl Future<Output = Vec<u32>> + Send;
}

/// The way back to the person who made one request. It needs no permission in the channel.
pub trait Responder: Sync {
    /// With `replaces`, the message takes the place of the one whose button was pressed.
    fn send(&self, message: &Message, replaces: bool) -> impl Future<Output = Sent> + Send;
}

/// For when nobody has asked.
pub(super) enum Nobody {}

impl Responder for Nobody {
    async fn send(&self, _: &Message, _: bool) -> Sent {
        match *self {}
    }
}
