//! How a game's place relates to the channel that it was opened from.

use super::{ChannelId, MessageId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Venue {
    /// It is that channel.
    #[default]
    Channel,
    /// A thread on a message there.
    Thread { parent: ChannelId, anchor: MessageId },
    /// A thread that is yet to be made, on a message that may have been posted.
    AwaitsThread { parent: ChannelId, anchor: Option<MessageId> },
    /// That channel, once the games before this one are over.
    AwaitsChannel { parent: ChannelId },
}

impl Venue {
    pub fn parent(self) -> Option<ChannelId> {
        match self {
            Self::Channel => None,
            Self::Thread { parent, .. }
            | Self::AwaitsThread { parent, .. }
            | Self::AwaitsChannel { parent } => Some(parent),
        }
    }

    pub fn is_awaited(self) -> bool {
        matches!(self, Self::AwaitsThread { .. } | Self::AwaitsChannel { .. })
    }
}
