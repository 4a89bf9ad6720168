//! What an action leads to: notices for the channel, which are stored until told so that their
//! names stay, or a denial.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// The entry has opened.
    Entry,
    EntryChanged,
    /// The round with this index is paired, and has games to play.
    Round(usize),
    /// The entrant with this index has left, after the start.
    Left(usize),
    /// The entrant with this index has entered, after the start.
    Joined(usize),
    /// The entrant with this index has been removed, after the start.
    Removed(usize),
    /// Somebody has been removed before it.
    RemovedFromEntry,
    /// The start has come, and too few have entered.
    CalledOff,
    /// The set start is long past, so the organiser must start it.
    StartMissed,
    Finished,
    Cancelled,
}

impl Notice {
    /// Whether it is told with who did it, if a person did.
    pub fn is_use_of_power(self) -> bool {
        matches!(self, Self::Removed(_) | Self::RemovedFromEntry | Self::Cancelled)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// A tournament already has the channel.
    ChannelTaken,
    AlreadyEntered,
    NotEntered,
    Full,
    AlreadyStarted,
    Over,
    TooFew,
    OrganiserOnly,
    OrganiserOrModeratorOnly,
    /// After the start, an organiser who has entered may neither cancel nor remove.
    OrganiserPlays,
    /// The person has left or been removed.
    Barred,
    TargetNotEntered,
    /// The action is the bot's and a person tried it, or the other way round.
    NotForYou,
}
