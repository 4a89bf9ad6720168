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
    /// The organiser has removed the entrant with this index, after the start.
    Removed(usize),
    /// The start has come, and too few have entered.
    CalledOff,
    /// The set start is long past, so the organiser must start it.
    StartMissed,
    Finished,
    Cancelled,
    Cancelling(CancelNews),
}

/// How the question of cancelling stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CancelNews {
    Asked,
    RefusedBy(usize),
    Agreed,
    Lapsed,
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
    /// After the start, an organiser who has entered may remove nobody.
    OrganiserPlays,
    /// The person has left or been removed, or is an organiser who has removed somebody.
    Barred,
    TargetNotEntered,
    /// Somebody has said no to cancelling in this round.
    CancelRefused,
    /// The question is for those who remain.
    NotAsked,
    NoQuestion,
    /// The action is the bot's and a person tried it, or the other way round.
    NotForYou,
}
