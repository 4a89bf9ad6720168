//! What a channel must hear of a change. It is stored until it has been told, so these names stay.

use serde::{Deserialize, Serialize};

use super::{MessageId, Name, StopReason, UserId, Version};
use crate::rules::Point;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// A new lobby.
    Invitation(Invitation),
    /// Somebody has changed the lobby, or closed it.
    Lobby {
        /// Only the answer to the change names it: its people may be forgotten, so it is never stored.
        #[serde(skip)]
        change: Option<SeatChange>,
    },
    /// The events after a version, with a board.
    News {
        since: Version,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Cause>,
    },
    /// The message that the game's thread hangs on, in the parent channel: it is to be posted, or
    /// brought up to date.
    Anchor,
    /// The game has no thread, which that anchor must say.
    NoThread {
        anchor: Option<MessageId>,
        why: NoThread,
    },
    /// A lobby has closed without a word from its people.
    Closed(Closure),
    /// The clock runs again, after it has stood for this reason.
    ClockStarted(StopReason),
    /// The game has been put back to an earlier state, from a copy of the database.
    GoneBack,
    /// The board has been the picker, and the player on turn has not tapped.
    Call,
    Reminder,
    TimeUp,
    /// The seat gives the late player one more period.
    MoreTime(Point),
    /// The seat has voted on the late player, and more votes are needed.
    VerdictVote(Point),
    /// The seat has voted to end the game, and more votes are needed.
    EndVote(Point),
    /// The seat has taken its vote back, and others stand.
    EndVoteWithdrawn(Point),
    TakeBackRequest,
    Settled {
        question: Question,
        about: Point,
        outcome: Settlement,
    },
    HintTaken(Point),
    /// The seat's person has taken a pause.
    Away(Point),
    /// The person on turn has cut their pause short.
    Back,
}

/// A change of who sits where in a lobby. Most have the person who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeatChange {
    Joined(UserId),
    /// Somebody who was seated already has taken this colour.
    ColourChosen(Point),
    GuestAdded(UserId, Name),
    GuestRemoved(UserId),
    ComputerAdded(UserId),
    ComputerRemoved(UserId),
    SwitchedTeam(UserId),
    /// The person is no longer at the table, which so cannot name them.
    Left {
        name: Option<Name>,
        colour: Option<Point>,
        was_invited: bool,
        was_host: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoThread {
    PlayedInChannel,
    /// And the channel is taken, so there is no game.
    Refused,
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closure {
    Idle,
    /// Those who were invited did not answer in time.
    Lapsed,
}

/// What the table can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// Whether to end the game.
    End,
    /// What to do about a late player.
    Verdict,
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Settlement {
    Carried,
    RefusedBy(Point),
    /// The game went on without an answer.
    Lapsed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Invitation {
    New,
    Rematch,
    Challenge,
    /// An imported game, with those who were still playing.
    Import(Vec<ImportedSeat>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedSeat {
    pub colour: Point,
    /// As the record has it. Only the answer to the import shows it: nobody could have it forgotten, so it is never stored.
    #[serde(skip)]
    pub name: Option<Name>,
}

/// Why something happened that no player did by their own hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The others voted on this late player.
    Judged(Point),
    /// A moderator has called the game off.
    Moderator,
    /// Nobody had played for a month.
    Idle,
    /// The only person's time was up.
    Abandoned,
    /// Its record would have grown past what can be read.
    TooLong,
    /// The game has begun at once, in a thread that is opened for it.
    Opened,
    /// A tournament has seated these players.
    Paired,
    /// Its place has been deleted, or has been out of reach for a month.
    ChannelGone,
    /// Its thread has been deleted, and it goes on here.
    Relocated,
    /// The late player of a tournament has had one more period.
    Forfeited(Point),
}

impl Cause {
    /// Whether its message is the first in a thread.
    pub fn adds_to_a_thread(self) -> bool {
        matches!(self, Self::Opened | Self::Paired | Self::Relocated)
    }
}

impl Notice {
    pub fn news(since: Version) -> Self {
        Self::News { since, cause: None }
    }

    pub(super) fn caused(since: Version, cause: Cause) -> Self {
        Self::News { since, cause: Some(cause) }
    }

    /// Whether it is told in the channel that the game was opened from.
    pub fn is_for_parent(&self) -> bool {
        matches!(self, Self::Anchor | Self::NoThread { .. })
    }

    pub fn is_news(&self) -> bool {
        matches!(self, Self::News { .. })
    }
}
