//! A button's declaration, from which its id is both written and read. The id holds all that a
//! press needs, so that buttons work for ever.
//!
//! An id is `owner:version:name`, then the arguments, and last a `+switch` if it has one. Old
//! messages keep their ids, so this format never changes.

use std::fmt;
use std::marker::PhantomData;

use kinaschack_core::calendar::Day;
use kinaschack_core::exercise::PuzzleId;
use kinaschack_core::game::{GameId, ImportId, TournamentId, Version};

use super::switch::{SWITCHES, Switch};
use super::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Plain,
    Go,
    Danger,
}

/// What a button belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Nothing,
    Game(GameId),
    Tournament(TournamentId),
    Puzzle(PuzzleId),
    Import(ImportId),
}

/// What the number at the start of an id counts. An import's number stands after an `i`,
/// and a practice puzzle's after a `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OwnerKind {
    Game,
    Tournament,
    Puzzle,
}

/// A kind of button, whose press hands its handler an `A`.
pub struct ButtonKind<A = ()> {
    pub(super) declaration: Declaration,
    arguments: PhantomData<fn() -> A>,
}

/// All that is declared about a kind of button, but for the type of its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Declaration {
    pub name: &'static str,
    /// The message that labels it, where that is not `button-` and its name.
    pub label: Option<&'static str>,
    pub style: Style,
    owner: OwnerKind,
    opens_a_thread: bool,
}

/// A kind of button with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ButtonAction {
    pub(super) declaration: Declaration,
    words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ButtonId {
    pub owner: Owner,
    /// The version of the game, or of the attempt at a puzzle.
    pub version: Version,
    pub action: ButtonAction,
    pub switch: Option<Switch>,
}

impl<A> Clone for ButtonKind<A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<A> Copy for ButtonKind<A> {}

impl<A: Words> ButtonKind<A> {
    /// Kinds may share a name if they differ in their number of words.
    pub const fn named(name: &'static str) -> Self {
        let declaration = Declaration {
            name,
            label: None,
            style: Style::Plain,
            owner: OwnerKind::Game,
            opens_a_thread: false,
        };
        Self { declaration, arguments: PhantomData }
    }

    pub const fn labelled(mut self, message: &'static str) -> Self {
        self.declaration.label = Some(message);
        self
    }

    pub const fn styled(mut self, style: Style) -> Self {
        self.declaration.style = style;
        self
    }

    pub const fn of_tournament(mut self) -> Self {
        self.declaration.owner = OwnerKind::Tournament;
        self
    }

    pub const fn of_puzzle(mut self) -> Self {
        self.declaration.owner = OwnerKind::Puzzle;
        self
    }

    /// The game that its handler opens gets a thread.
    pub const fn opening_a_thread(mut self) -> Self {
        self.declaration.opens_a_thread = true;
        self.labelled("button-thread").styled(Style::Primary)
    }

    pub fn with(self, arguments: A) -> ButtonAction {
        let mut words = Vec::new();
        arguments.write(&mut words);
        ButtonAction { declaration: self.declaration, words }
    }

    /// `None` unless the id is of this kind.
    pub(super) fn read(self, id: &str) -> Option<(ButtonId, A)> {
        let (id, switch) = match id.split_once('+') {
            Some((id, name)) => (id, Some(SWITCHES.iter().find(|it| it.1 == name)?.0)),
            None => (id, None),
        };
        let mut words = id.split(':').peekable();
        let owner = words.next()?;
        let version = words.next()?;
        if words.next()? != self.declaration.name {
            return None;
        }
        let arguments = A::read(&mut words)?;
        if words.next().is_some() {
            return None;
        }
        let mut action = ButtonAction { declaration: self.declaration, words: Vec::new() };
        arguments.write(&mut action.words);
        let owner = Owner::read(owner, self.declaration.owner)?;
        Some((
            ButtonId { owner, version: Version(version.parse().ok()?), action, switch },
            arguments,
        ))
    }
}

impl From<ButtonKind> for ButtonAction {
    fn from(kind: ButtonKind) -> Self {
        kind.with(())
    }
}

impl Owner {
    fn read(word: &str, kind: OwnerKind) -> Option<Self> {
        if let Some(number) = word.strip_prefix('i') {
            return Some(Self::Import(ImportId(number.parse().ok()?)));
        }
        Some(match (word.parse().ok()?, kind) {
            (0, _) => Self::Nothing,
            (number, OwnerKind::Game) => Self::Game(GameId(number)),
            (number, OwnerKind::Tournament) => Self::Tournament(TournamentId(number)),
            (day @ 1.., OwnerKind::Puzzle) => Self::Puzzle(PuzzleId::Daily(Day(day))),
            (number, OwnerKind::Puzzle) => {
                Self::Puzzle(PuzzleId::Practice(i64::unsigned_abs(number).try_into().ok()?))
            }
        })
    }
}

impl ButtonId {
    pub fn is<A>(&self, kind: ButtonKind<A>) -> bool {
        self.action.declaration == kind.declaration
    }

    pub fn opens_a_thread(&self) -> bool {
        self.action.declaration.opens_a_thread
    }

    pub fn game(&self) -> Option<GameId> {
        let Owner::Game(id) = self.owner else { return None };
        Some(id)
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.owner {
            Owner::Nothing => f.write_str("0"),
            Owner::Game(GameId(id)) | Owner::Tournament(TournamentId(id)) => id.fmt(f),
            Owner::Puzzle(PuzzleId::Daily(Day(day))) => day.fmt(f),
            Owner::Puzzle(PuzzleId::Practice(number)) => write!(f, "-{number}"),
            Owner::Import(id) => write!(f, "i{id}"),
        }?;
        write!(f, ":{}:{}", self.version, self.action.declaration.name)?;
        for word in &self.action.words {
            write!(f, ":{word}")?;
        }
        if let Some((_, name)) = SWITCHES.iter().find(|it| Some(it.0) == self.switch) {
            write!(f, "+{name}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
impl<A: Words> ButtonKind<A> {
    /// Each example of its arguments, with the longest owner, version and switches that it can have.
    pub(super) fn example_ids(self) -> Vec<ButtonId> {
        let owners = match self.declaration.owner {
            OwnerKind::Game => {
                vec![Owner::Game(GameId(i64::MAX)), Owner::Import(ImportId(i64::MAX))]
            }
            OwnerKind::Tournament => vec![Owner::Tournament(TournamentId(i64::MAX))],
            OwnerKind::Puzzle => vec![Owner::Puzzle(PuzzleId::Practice(u32::MAX))],
        };
        let mut ids = Vec::new();
        for arguments in A::examples() {
            let action = self.with(arguments);
            let bare =
                ButtonId { owner: Owner::Nothing, version: Version(0), action, switch: None };
            // Only a command leads to a challenge, so its offer of a thread has no owner.
            for &owner in owners.iter().filter(|_| self.declaration.name != "vs") {
                for &(switch, _) in SWITCHES {
                    let version = Version(u32::MAX);
                    ids.push(ButtonId { owner, version, switch: Some(switch), ..bare.clone() });
                }
            }
            ids.push(bare);
        }
        ids
    }
}
