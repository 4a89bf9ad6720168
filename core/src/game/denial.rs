//! Why an action was not allowed.

use super::{Options, StopReason};
use crate::rules::{Move, Point, Race, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denial {
    /// A lobby or a game already has the channel.
    ChannelTaken,
    NotStarted,
    AlreadyStarted,
    Over,
    NotSeated,
    AlreadySeated,
    TargetNotSeated,
    /// The player has finished or given up.
    NoLongerPlaying,
    /// A computer plays the person's seat.
    Replaced(Point),
    NotReplaced,
    /// The imported record has no room for another move.
    RecordFull,
    TableFull,
    /// The seats are for those who were invited.
    SeatsAreKept,
    /// Those who were invited have this many seconds left to answer.
    InvitedFirst {
        wait: i64,
    },
    RematchIsForPlayers,
    /// There are other people in the lobby.
    NotAlone,
    RulesAreImported,
    /// A tournament has no hints, computers, extra time or calling off.
    InTournament,
    ChallengeOfOneself,
    /// The same press, or the same rematch, has already got its thread.
    AlreadyOpened,
    /// As many computers as there are seats were asked for.
    NoSeatForPerson,
    NoComputer,
    ColourTaken(Point),
    /// Fifteen pieces were asked for, and they need two or three players who are not neighbours.
    NoRoomForFifteen,
    /// With sides there are four colours or six.
    NoFifteenWithSides,
    TeamsWithColours,
    /// These options are for another number of participants.
    WrongTableSize(Options),
    /// The colours that people have chosen make no sides of the kind that was asked for.
    ColoursClash,
    NoTeams,
    TooFewPlayers,
    HostOnly,
    /// Only the host may start yet; anybody seated may after this many seconds.
    HostStartsFirst {
        wait: i64,
    },
    NotYourTurn(Point),
    /// The move is the player's own latest one.
    AlreadyMade(Move),
    /// A button from a position that has since changed.
    Outdated,
    Illegal(Refusal),
    /// On the board as the plan leaves it.
    IllegalInPlan(Refusal, Box<Race>),
    /// The planned move with this number cannot be made as things stand, so none can follow it.
    PlanBlocked(usize),
    /// After the plan, the person would have no move to make.
    NothingToPlan,
    /// The game did not give way, or has been taken up again.
    NotResumable,
    NothingToTakeBack,
    /// Somebody has finished or given up since the move.
    TakeBackTooFar,
    /// The request to take back has lapsed, or has been answered.
    NoRequest,
    /// The question is for the other players.
    NotForYou,
    TimeNotUp,
    ClockStands(StopReason),
    /// The request for this move has had its answer.
    AlreadyAsked,
    /// One person may have or do only this many.
    TooMany(Limited, usize),
    /// An imported game has only its own colours.
    ColourNotInGame(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limited {
    TakeBacks,
    /// Votes to end the game that came to nothing.
    EndVotes,
    /// From a computer that has played one's seat.
    Returns,
    Threads,
    Invitations,
    PlannedMoves,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Illegal(refusal)
    }
}
