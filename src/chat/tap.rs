//! What a press asks for.

use kinaschack_core::exercise::LessonStep;
use kinaschack_core::game::{Setting, Verdict};
use kinaschack_core::rules::{HeadStart, Hole, Point};

use super::commands::Packed;
use super::commands::game_options::SettingsPage;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Join,
    /// Joins with a colour.
    Sit(Point),
    /// Shows the colours that are free.
    Colours,
    Leave,
    Start,
    AddComputer,
    RemoveComputer,
    PlayComputer,
    /// Asks for a name, which comes back with the same id.
    AddGuest,
    RemoveGuest,
    SwitchTeam,
    /// Shows the head starts of the presser, which is 0, or of their guest with this number.
    HeadStarts(u8),
    HeadStart(u8, Option<HeadStart>),
    /// Shows what the presser can do in the lobby.
    Settings,
    Page(SettingsPage),
    Set(Setting),
    /// Shows a step of the picker.
    Pick(Step),
    Go(Hole, Hole),
    Plan(PlanTap),
    /// Shows what the presser can do now.
    Menu,
    /// Removes a private message.
    Close,
    Undo,
    /// Yes or no to the take-back that a seat has asked for.
    Answer(Point, bool),
    /// Asks first, where a hint costs rating or a rung.
    OfferHint,
    Hint,
    Standings,
    Rules,
    Wait,
    Judge(Verdict),
    OfferResign,
    Resign,
    /// For oneself or a guest, by their colour.
    ResignFor(Point),
    /// Leaves the game to a computer.
    HandOver,
    /// Takes it back.
    Reclaim,
    OfferEnd,
    End,
    PlayOn,
    Rematch,
    /// A rematch against better computers.
    NextLevel,
    Analysis(AnalysisTap),
    Replay,
    Export,
    Leaderboard,
    Language(Language),
    /// Says what is stored.
    Privacy,
    Forget,
    /// `ny` again with its options, in a thread.
    NewInThread(Packed),
    ChallengeInThread(Packed),
    /// A rematch in a thread, and whether it is at the next level.
    RematchInThread(bool),
    /// Takes up a solo game that had to give way.
    Resume,
    ResumeInThread,
    Enter,
    Withdraw,
    /// A page of a tournament's whole list, or else the presser's own.
    Entrants(Option<u8>),
    StartTournament,
    /// Yes to cancelling. The button's version is the round's number.
    CancelTournament,
    KeepTournament,
    /// Begins the lessons.
    Learn,
    Lesson(LessonStep, PickerChoice),
    /// A game against the computer for somebody who may have no lobby.
    FirstGame,
    /// Today's puzzle, whenever it is pressed.
    Daily,
    Practice,
    Solvers,
    Puzzle(PickerChoice),
    PuzzleUndo,
    PuzzleRestart,
    PuzzleHint,
    PuzzleSolution,
    Share,
}

/// What a button of an analysis asks for. A number counts all the game's moves, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisTap {
    Overview,
    Move(u16),
    /// Shows a move like `Move`. Two buttons of one message need different ids.
    TurningPoint(u16),
    /// Shows a mistake with the better move.
    Solution(u16),
    /// A new try at the presser's first mistake.
    OwnMistakes,
    Retry(u16, PickerChoice),
    PlayFrom(u16),
    PlayFromInThread(u16),
}

/// What a button of a plan asks for. A number is a plan's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanTap {
    Show(Step),
    Add(u8, Hole, Hole),
    Keep(u8),
}

/// A preference of the presser's, which is set before the tap is carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Whether one's own point is at the bottom.
    Turned(bool),
    HoleNames(bool),
    Jumps(bool),
    Language(Language),
}

/// What a button of the picker asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerChoice {
    Show(Step),
    Go(Hole, Hole),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Pieces,
    /// The destinations of one piece, and the page.
    Destinations(Hole, u8),
}

impl Tap {
    pub fn is_of_picker(self) -> bool {
        matches!(self, Self::Pick(_) | Self::Go(..))
    }

    pub fn opens_a_thread(self) -> bool {
        matches!(
            self,
            Self::NewInThread(_)
                | Self::ChallengeInThread(_)
                | Self::RematchInThread(_)
                | Self::ResumeInThread
                | Self::Analysis(AnalysisTap::PlayFromInThread(_))
        )
    }
}
