//! Where a game is played, and which places a process looks after.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GuildId, MessageId};

/// A channel, and its server unless it is a direct message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub channel: ChannelId,
    pub guild: Option<GuildId>,
}

impl Place {
    /// No id of Discord's is zero, so the terminal can share a database with the bot.
    pub const TERMINAL: Self = Self { channel: ChannelId(0), guild: Some(GuildId(0)) };

    pub fn is_in_terminal(self) -> bool {
        self.guild == Self::TERMINAL.guild
    }

    /// The shard on which Discord sends its events.
    pub fn shard(self, total: u32) -> u32 {
        ((self.guild.unwrap_or_default().0 >> 22) % u64::from(total)) as u32
    }
}

/// How a game stands to its place, and to the channel that it was opened from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub state: PlaceState,
    /// The channel that it was opened from, unless it is played there.
    pub parent: Option<ChannelId>,
    /// The message in the parent that its thread hangs on.
    pub anchor: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlaceState {
    #[default]
    Open,
    /// A turn cannot be told or answered there for now. The game's clock says why.
    Barred,
    Gone,
    #[serde(untagged)]
    Waiting(Awaited),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Awaited {
    Thread,
    /// The parent itself, once the games before this one are over.
    Channel,
}

/// The games that a process acts on by itself. Its database may hold others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Terminal,
    Discord(Shards),
}

impl Scope {
    pub fn shards(self) -> Shards {
        match self {
            Self::Terminal => Shards::all(1),
            Self::Discord(shards) => shards,
        }
    }
}

/// Some of the shards over which Discord spreads its servers. `last` is included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub const fn all(total: u32) -> Self {
        Self { first: 0, last: total.saturating_sub(1), total }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }
}
