//! Buttons. All that a press needs is in the button's id, so buttons work for ever.
//!
//! An id is `game:version:action`, and after that the action's arguments. Old messages keep their
//! ids, so this format never changes.

use std::fmt;

use crate::game::{Game, GameId, Verdict, Version};
use crate::rules::{Board, Hole, Point, Written};
use crate::text::{Language, emoji, say};

/// What a press asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Join,
    /// Joins with a colour.
    Sit(Point),
    Leave,
    Start,
    AddComputer,
    RemoveComputer,
    /// Shows a step of the picker.
    Pick(Step),
    /// Turns the picker's board, or turns it back, and shows the same step.
    Turn(bool, Step),
    Go(Hole, Hole),
    /// Yes or no to the take-back that a seat has asked for.
    Answer(Point, bool),
    Wait,
    Judge(Verdict),
    Resign,
    /// Leaves the game to a computer.
    HandOver,
    /// Takes it back.
    Reclaim,
    /// Takes a hint, whatever it costs.
    Hint,
    End,
    PlayOn,
    Rematch,
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Pieces,
    /// Those of one piece, and the page.
    Destinations(Hole, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonId {
    pub game: GameId,
    pub version: Version,
    pub tap: Tap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Plain,
    Go,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: ButtonId,
    pub label: String,
    pub style: Style,
}

impl Tap {
    /// The action's name in an id, which also names its label.
    fn name_and_style(self) -> (&'static str, Style) {
        match self {
            Self::Join => ("join", Style::Primary),
            Self::Sit(_) => ("sit", Style::Plain),
            Self::Leave => ("leave", Style::Plain),
            Self::Start => ("start", Style::Go),
            Self::AddComputer => ("add-computer", Style::Plain),
            Self::RemoveComputer => ("remove-computer", Style::Plain),
            Self::Pick(_) => ("move", Style::Primary),
            Self::Turn(..) => ("turn", Style::Plain),
            Self::Go(..) => ("go", Style::Go),
            Self::Answer(_, true) => ("yes", Style::Go),
            Self::Answer(_, false) => ("no", Style::Plain),
            Self::Wait => ("wait", Style::Primary),
            Self::Judge(Verdict::Drop) => ("drop", Style::Danger),
            Self::Judge(Verdict::Replace) => ("replace", Style::Plain),
            Self::HandOver => ("hand-over", Style::Plain),
            Self::Reclaim => ("reclaim", Style::Plain),
            Self::Hint => ("take-hint", Style::Primary),
            Self::Resign => ("resign", Style::Danger),
            Self::End => ("end", Style::Plain),
            Self::PlayOn => ("play-on", Style::Go),
            Self::Rematch => ("rematch", Style::Primary),
            Self::Forget => ("forget", Style::Danger),
        }
    }

    fn parse(words: &[&str]) -> Option<Self> {
        Some(match *words {
            ["join"] => Self::Join,
            ["sit", seat] => Self::Sit(Point::named(seat)?),
            ["leave"] => Self::Leave,
            ["start"] => Self::Start,
            ["move", ref step @ ..] => Self::Pick(Step::parse(step)?),
            ["turn", turned, ref step @ ..] => Self::Turn(turned.parse().ok()?, Step::parse(step)?),
            ["go", from, to] => Self::Go(hole(from)?, hole(to)?),
            [answer @ ("yes" | "no"), seat] => Self::Answer(Point::named(seat)?, answer == "yes"),
            ["wait"] => Self::Wait,
            ["drop"] => Self::Judge(Verdict::Drop),
            ["replace"] => Self::Judge(Verdict::Replace),
            ["hand-over"] => Self::HandOver,
            ["reclaim"] => Self::Reclaim,
            ["take-hint"] => Self::Hint,
            ["add-computer"] => Self::AddComputer,
            ["remove-computer"] => Self::RemoveComputer,
            ["resign"] => Self::Resign,
            ["end"] => Self::End,
            ["play-on"] => Self::PlayOn,
            ["rematch"] => Self::Rematch,
            ["forget"] => Self::Forget,
            _ => return None,
        })
    }

    fn label(self, language: Language) -> String {
        match self {
            Self::Sit(seat) => format!("{} {}", emoji(seat), language.colour(seat)),
            Self::Pick(Step::Destinations(hole, _)) | Self::Go(_, hole) => hole.to_string(),
            _ => say!(language, &format!("button-{}", self.name_and_style().0)),
        }
    }

    /// The button for this action in the game as it is now.
    pub fn button(self, game: &Game, language: Language) -> Button {
        let id = ButtonId { game: game.id, version: game.version(), tap: self };
        Button { id, ..self.button_for_no_game(language) }
    }

    pub fn button_for_no_game(self, language: Language) -> Button {
        let id = ButtonId { game: GameId::default(), version: Version::default(), tap: self };
        Button { id, label: self.label(language), style: self.name_and_style().1 }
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

impl ButtonId {
    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.splitn(8, ':').collect();
        let [game, version, tap @ ..] = parts.as_slice() else { return None };
        Some(Self {
            game: GameId(game.parse().ok()?),
            version: Version(version.parse().ok()?),
            tap: Tap::parse(tap)?,
        })
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.game, self.version, self.tap.name_and_style().0)?;
        match self.tap {
            Tap::Sit(seat) | Tap::Answer(seat, _) => write!(f, ":{seat}"),
            Tap::Pick(step) => write!(f, "{step}"),
            Tap::Turn(turned, step) => write!(f, ":{turned}{step}"),
            Tap::Go(from, to) => write!(f, ":{from}:{to}"),
            _ => Ok(()),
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
