//! What the bot may do in a channel by itself. Answers need no permission.

use serde::{Deserialize, Serialize};

use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    /// A private thread lets the bot post once somebody has mentioned it there.
    ThreadMembership,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Access {
    pub missing: Vec<Permission>,
    /// Whether the app is there without its bot: on somebody's account, or in a server that has
    /// added only the commands. It can then do nothing but answer.
    pub is_without_bot: bool,
}

/// Whether the bot can open a thread in a channel, and play there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    Possible,
    NotPermitted,
    /// The bot could, but the asker may not write in it.
    AskerMayNotWrite,
    /// The channel is a thread itself.
    AlreadyIn {
        is_locked: bool,
    },
    /// Such a channel has none.
    Absent,
}

/// What is stored of a channel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ChannelState {
    pub access: Access,
    /// Whether the channel has been told what the bot lacks.
    pub is_explained: bool,
    /// Whether it is a thread that was locked while it had a game.
    pub is_locked: bool,
    /// Whether it is a private thread that the bot is known to be a member of. No interaction says so.
    pub is_member: bool,
    /// Chosen in a direct message, which has no server to choose for it.
    pub language: Option<Language>,
}

impl Access {
    pub fn is_full(&self) -> bool {
        *self == Self::default()
    }

    pub fn may_post(&self) -> bool {
        !self.is_without_bot && self.missing.iter().all(|&it| it == Permission::AttachFiles)
    }

    pub fn lacks(&self, permission: Permission) -> bool {
        self.missing.contains(&permission)
    }

    pub fn may_attach(&self) -> bool {
        !self.lacks(Permission::AttachFiles)
    }

    /// Whether the bot may edit its own messages.
    pub fn may_edit(&self) -> bool {
        let may_see =
            !self.lacks(Permission::ViewChannel) && !self.lacks(Permission::ThreadMembership);
        may_see && !self.is_without_bot
    }
}
