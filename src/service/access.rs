//! What the bot may do in a channel by itself. Answers need no permission.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Access {
    pub missing: Vec<Permission>,
    /// Whether the app is there only because somebody has it on their account. It can then do
    /// nothing but answer.
    pub is_guest: bool,
}
