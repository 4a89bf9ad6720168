//! A button's id, which holds all that its press needs, so that buttons work for ever.
//!
//! An id is `owner:version:action`, then the action's arguments, and last a `+switch` if it has one.
//! Old messages keep their ids, so this format never changes.

use std::fmt;

use kinaschack_core::exercise::{LessonStep, PuzzleId};
use kinaschack_core::game::{GameId, ImportId, TournamentId, Verdict, Version};
use kinaschack_core::rules::{Board, HeadStart, Hole, Point, Written};

use super::commands::Packed;
use super::commands::game_options::{self, SettingsPage};
use super::{AnalysisTap, PickerChoice, PlanTap, Step, Switch, Tap};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonId {
    pub owner: Owner,
    /// The version of the game, or of the attempt at a puzzle.
    pub version: Version,
    pub tap: Tap,
    pub switch: Option<Switch>,
}

/// What a button belongs to. In an id it is a number, whose kind follows from the tap, or
/// an import's number after an `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Nothing,
    Game(GameId),
    Tournament(TournamentId),
    Puzzle(PuzzleId),
    Import(ImportId),
}

const SWITCHES: [(&str, Switch); 8] = [
    ("turned", Switch::Turned(true)),
    ("upright", Switch::Turned(false)),
    ("names", Switch::HoleNames(true)),
    ("numbers", Switch::HoleNames(false)),
    ("jumps", Switch::Jumps(true)),
    ("no-jumps", Switch::Jumps(false)),
    ("sv", Switch::Language(Language::Swedish)),
    ("en", Switch::Language(Language::English)),
];

/// The taps without arguments.
const PLAIN: &[(&str, Tap)] = &[
    ("join", Tap::Join),
    ("colours", Tap::Colours),
    ("leave", Tap::Leave),
    ("start", Tap::Start),
    ("add-computer", Tap::AddComputer),
    ("remove-computer", Tap::RemoveComputer),
    ("play-computer", Tap::PlayComputer),
    ("settings", Tap::Settings),
    ("way-to-play", Tap::Page(SettingsPage::Way)),
    ("time-and-level", Tap::Page(SettingsPage::Time)),
    ("house-rules", Tap::Page(SettingsPage::Rules)),
    ("add-guest", Tap::AddGuest),
    ("remove-guest", Tap::RemoveGuest),
    ("switch-team", Tap::SwitchTeam),
    ("menu", Tap::Menu),
    ("close", Tap::Close),
    ("undo", Tap::Undo),
    ("hint", Tap::OfferHint),
    ("take-hint", Tap::Hint),
    ("standings", Tap::Standings),
    ("rules", Tap::Rules),
    ("wait", Tap::Wait),
    ("drop", Tap::Judge(Verdict::Drop)),
    ("replace", Tap::Judge(Verdict::Replace)),
    ("offer-resign", Tap::OfferResign),
    ("resign", Tap::Resign),
    ("hand-over", Tap::HandOver),
    ("reclaim", Tap::Reclaim),
    ("offer-end", Tap::OfferEnd),
    ("end", Tap::End),
    ("play-on", Tap::PlayOn),
    ("rematch", Tap::Rematch),
    ("next-level", Tap::NextLevel),
    ("analysis", Tap::Analysis(AnalysisTap::Overview)),
    ("own-mistakes", Tap::Analysis(AnalysisTap::OwnMistakes)),
    ("replay", Tap::Replay),
    ("export", Tap::Export),
    ("leaderboard", Tap::Leaderboard),
    ("privacy", Tap::Privacy),
    ("forget", Tap::Forget),
    ("thread-rematch", Tap::RematchInThread(false)),
    ("thread-next-level", Tap::RematchInThread(true)),
    ("resume", Tap::Resume),
    ("thread-resume", Tap::ResumeInThread),
    ("entrants", Tap::Entrants(None)),
    ("enter", Tap::Enter),
    ("withdraw", Tap::Withdraw),
    ("start-tournament", Tap::StartTournament),
    ("cancel-tournament", Tap::CancelTournament),
    ("keep-tournament", Tap::KeepTournament),
    ("learn", Tap::Learn),
    ("first-game", Tap::FirstGame),
    ("daily", Tap::Daily),
    ("practice", Tap::Practice),
    ("solvers", Tap::Solvers),
    ("puzzle-undo", Tap::PuzzleUndo),
    ("puzzle-restart", Tap::PuzzleRestart),
    ("puzzle-hint", Tap::PuzzleHint),
    ("puzzle-solution", Tap::PuzzleSolution),
    ("share", Tap::Share),
];

impl Tap {
    /// The first word in an id, which also names the button's label.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Sit(_) => "sit",
            Self::Set(_) => "set",
            Self::HeadStarts(_) | Self::HeadStart(..) => "head-start",
            Self::ResignFor(_) => "resign",
            Self::Pick(_) => "move",
            Self::Plan(PlanTap::Show(_)) => "plan",
            Self::Plan(PlanTap::Add(..)) => "plan-add",
            Self::Plan(PlanTap::Keep(_)) => "plan-keep",
            Self::Entrants(_) => "entrants",
            Self::Go(..) => "go",
            Self::Answer(_, true) => "yes",
            Self::Answer(_, false) => "no",
            Self::Analysis(AnalysisTap::Move(_)) => "review",
            Self::Analysis(AnalysisTap::TurningPoint(_)) => "turning-point",
            Self::Analysis(AnalysisTap::Solution(_)) => "solution",
            Self::Analysis(AnalysisTap::Retry(..)) => "retry",
            Self::Analysis(AnalysisTap::PlayFrom(_)) => "play-from",
            Self::Analysis(AnalysisTap::PlayFromInThread(_)) => "thread-play-from",
            Self::Language(_) => "language",
            Self::Puzzle(_) => "puzzle",
            Self::Lesson(..) => "lesson",
            Self::NewInThread(_) => "thread",
            // With five people, no more fits in Discord's 100 characters.
            Self::ChallengeInThread(_) => "invite",
            _ => PLAIN.iter().find(|(_, tap)| *tap == self).map_or("", |(name, _)| name),
        }
    }

    fn parse(words: &[&str]) -> Option<Self> {
        Some(match *words {
            ["sit", seat] => Self::Sit(Point::named(seat)?),
            ["set", name, value] => Self::Set(game_options::setting(name, value)?),
            ["head-start", who] => Self::HeadStarts(who.parse().ok()?),
            ["head-start", who, turns] => {
                Self::HeadStart(who.parse().ok()?, HeadStart::with_turns(turns.parse().ok()?))
            }
            ["resign", seat] => Self::ResignFor(Point::named(seat)?),
            ["move", ref step @ ..] => Self::Pick(Step::parse(step)?),
            ["turn", "true" | "false", ref step @ ..] => Self::Pick(Step::parse(step)?),
            ["plan", ref step @ ..] => Self::Plan(PlanTap::Show(Step::parse(step)?)),
            ["plan-add", length, from, to] => {
                Self::Plan(PlanTap::Add(length.parse().ok()?, hole(from)?, hole(to)?))
            }
            ["plan-keep", length] => Self::Plan(PlanTap::Keep(length.parse().ok()?)),
            ["entrants", page] => Self::Entrants(Some(page.parse().ok()?)),
            ["go", from, to] => Self::Go(hole(from)?, hole(to)?),
            [answer @ ("yes" | "no"), seat] => Self::Answer(Point::named(seat)?, answer == "yes"),

            ["language", code] => Self::Language(Language::from_code(code)?),
            ["thread", options] => Self::NewInThread(Packed::parse(options)?),
            ["invite", options] => Self::ChallengeInThread(Packed::parse(options)?),
            ["puzzle", ref choice @ ..] => Self::Puzzle(PickerChoice::parse(choice)?),
            ["lesson", number, first, ref choice @ ..] => {
                Self::Lesson(stage(number, first)?, PickerChoice::parse(choice)?)
            }
            [word] => PLAIN.iter().find(|(name, _)| *name == word)?.1,
            _ => Self::Analysis(AnalysisTap::parse(words)?),
        })
    }
}

impl AnalysisTap {
    fn parse(words: &[&str]) -> Option<Self> {
        let index = words.get(1)?.parse().ok()?;
        Some(match *words {
            ["review", _] => Self::Move(index),
            ["turning-point", _] => Self::TurningPoint(index),
            ["solution", _] => Self::Solution(index),
            ["retry", _, ref choice @ ..] => Self::Retry(index, PickerChoice::parse(choice)?),
            ["play-from", _] => Self::PlayFrom(index),
            ["thread-play-from", _] => Self::PlayFromInThread(index),
            _ => return None,
        })
    }
}

impl PickerChoice {
    fn parse(words: &[&str]) -> Option<Self> {
        match *words {
            ["move", ref step @ ..] => Step::parse(step).map(Self::Show),
            ["go", from, to] => Some(Self::Go(hole(from)?, hole(to)?)),
            _ => None,
        }
    }
}

impl Step {
    fn parse(words: &[&str]) -> Option<Self> {
        match *words {
            [] => Some(Self::Pieces),
            [piece, page] => Some(Self::Destinations(hole(piece)?, page.parse().ok()?)),
            _ => None,
        }
    }
}

fn hole(name: &str) -> Option<Hole> {
    Written::parse_hole(name, Board::Notched).ok()
}

/// The first move is `e7-e8`, or empty.
fn stage(number: &str, first: &str) -> Option<LessonStep> {
    let first = match first.split_once('-') {
        Some((from, to)) => Some((hole(from)?, hole(to)?)),
        None => None,
    };
    Some(LessonStep { lesson: number.parse().ok()?, first })
}

impl ButtonId {
    pub fn for_no_game(tap: Tap) -> Self {
        Self::new(Owner::Nothing, Version::default(), tap)
    }

    pub fn new(owner: Owner, version: Version, tap: Tap) -> Self {
        Self { owner, version, tap, switch: None }
    }

    pub fn game(self) -> Option<GameId> {
        let Owner::Game(id) = self.owner else { return None };
        Some(id)
    }

    pub fn parse(id: &str) -> Option<Self> {
        let (id, switch) = match id.split_once('+') {
            Some((id, name)) => (id, Some(SWITCHES.iter().find(|it| it.0 == name)?.1)),
            None => (id, None),
        };
        let parts: Vec<&str> = id.splitn(8, ':').collect();
        let [owner, version, tap @ ..] = parts.as_slice() else { return None };
        // In older messages, turning the board is an action of its own.
        let switch = if let ["turn", turned, ..] = tap {
            Some(Switch::Turned(*turned == "true"))
        } else {
            switch
        };
        let import = owner.strip_prefix('i');
        let (number, tap) = (import.unwrap_or(owner).parse().ok()?, Tap::parse(tap)?);
        let owner = match tap {
            _ if import.is_some() => Owner::Import(ImportId(number)),
            Tap::Enter
            | Tap::Withdraw
            | Tap::Entrants(_)
            | Tap::StartTournament
            | Tap::CancelTournament
            | Tap::KeepTournament => Owner::Tournament(TournamentId(number)),
            Tap::Puzzle(_)
            | Tap::PuzzleUndo
            | Tap::PuzzleRestart
            | Tap::PuzzleHint
            | Tap::PuzzleSolution
            | Tap::Share
            | Tap::Daily
            | Tap::Practice
            | Tap::Solvers => Owner::Puzzle(PuzzleId::from_key(number)?),
            _ if number == 0 => Owner::Nothing,
            _ => Owner::Game(GameId(number)),
        };
        Some(Self { owner, version: Version(version.parse().ok()?), tap, switch })
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.owner {
            Owner::Nothing => f.write_str("0"),
            Owner::Game(GameId(id)) | Owner::Tournament(TournamentId(id)) => id.fmt(f),
            Owner::Puzzle(id) => id.key().fmt(f),
            Owner::Import(id) => write!(f, "i{id}"),
        }?;
        write!(f, ":{}:{}", self.version, self.tap.name())?;
        match self.tap {
            Tap::Sit(seat) | Tap::Answer(seat, _) | Tap::ResignFor(seat) => write!(f, ":{seat}"),
            Tap::Set(setting) => {
                let (name, value) = game_options::words(setting);
                write!(f, ":{name}:{value}")
            }
            Tap::HeadStarts(who) => write!(f, ":{who}"),
            Tap::HeadStart(who, size) => write!(f, ":{who}:{}", size.map_or(0, HeadStart::turns)),
            Tap::Pick(step) | Tap::Plan(PlanTap::Show(step)) => write!(f, "{step}"),
            Tap::Plan(PlanTap::Add(length, from, to)) => write!(f, ":{length}:{from}:{to}"),
            Tap::Plan(PlanTap::Keep(number)) | Tap::Entrants(Some(number)) => {
                write!(f, ":{number}")
            }
            Tap::Go(from, to) => write!(f, ":{from}:{to}"),
            Tap::Analysis(tap) => tap.fmt(f),
            Tap::Language(language) => write!(f, ":{}", language.code()),
            Tap::NewInThread(options) | Tap::ChallengeInThread(options) => write!(f, ":{options}"),
            Tap::Puzzle(choice) => write!(f, "{choice}"),
            Tap::Lesson(LessonStep { lesson, first }, choice) => {
                let first = first.map(|(from, to)| format!("{from}-{to}")).unwrap_or_default();
                write!(f, ":{lesson}:{first}{choice}")
            }
            _ => Ok(()),
        }?;
        let switch = SWITCHES.iter().find(|it| Some(it.1) == self.switch);
        switch.map_or(Ok(()), |(name, _)| write!(f, "+{name}"))
    }
}

impl fmt::Display for AnalysisTap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overview | Self::OwnMistakes => Ok(()),
            Self::Move(index)
            | Self::TurningPoint(index)
            | Self::Solution(index)
            | Self::PlayFrom(index)
            | Self::PlayFromInThread(index) => write!(f, ":{index}"),
            Self::Retry(index, choice) => write!(f, ":{index}{choice}"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pieces => Ok(()),
            Self::Destinations(piece, page) => write!(f, ":{piece}:{page}"),
        }
    }
}

impl fmt::Display for PickerChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Show(step) => write!(f, ":move{step}"),
            Self::Go(from, to) => write!(f, ":go:{from}:{to}"),
        }
    }
}
