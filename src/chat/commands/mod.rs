//! The commands, declared once. Discord's registration, the terminal's parser and its help all
//! come from `COMMANDS`.

mod arguments;
mod declaration;
pub mod game_options;
pub mod option;
mod packed;

pub use arguments::{Arguments, BadOption};
pub use declaration::{COMMANDS, Verb};
pub use packed::Packed;

use crate::text::{Language, say};

/// The command that most others are subcommands of.
pub const MAIN_GROUP: Names = names("kinaschack", "kinaschack");
pub const TOURNAMENT_GROUP: Names = names("turnering", "tournament");
pub const GROUPS: [Names; 2] = [MAIN_GROUP, TOURNAMENT_GROUP];

/// A name in Swedish, which is the one that counts, and in English, which also names its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    pub swedish: &'static str,
    pub english: &'static str,
}

const fn names(swedish: &'static str, english: &'static str) -> Names {
    Names { swedish, english }
}

#[derive(Debug)]
pub struct Command {
    pub verb: Verb,
    pub names: Names,
    pub group: Option<Names>,
    pub options: &'static [Parameter],
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub names: Names,
    pub kind: Kind,
    pub required: bool,
}

/// An option whose choices each mean a `T`.
#[derive(Clone, Copy)]
pub struct Choice<T: 'static> {
    pub parameter: Parameter,
    values: &'static [T],
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Range(i64, i64),
    /// Each choice's Swedish name is its value.
    Numbers(&'static [Names]),
    Words(&'static [Names]),
    Flag,
    /// Text of at most this many characters.
    Text(u16),
    Suggested(Suggested),
    User,
    File,
}

/// Text that has suggestions while it is typed. A command has at most one such option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggested {
    Move,
    /// A game in the archive.
    Game,
    Tournament,
    Zone,
    Day,
    Time,
}

impl Command {
    /// `kinaschack ny`, `flytta`
    pub fn full_name(&self) -> String {
        let name = self.names.swedish;
        self.group.map_or_else(|| name.to_owned(), |group| format!("{} {name}", group.swedish))
    }

    pub fn named(full_name: &str) -> Option<&'static Self> {
        let (group, name) = full_name
            .split_once(' ')
            .map_or((None, full_name), |(group, name)| (Some(group), name));
        COMMANDS
            .iter()
            .find(|it| it.group.map(|group| group.swedish) == group && it.names.swedish == name)
    }

    pub fn of(verb: Verb) -> Option<&'static Self> {
        COMMANDS.iter().find(|command| command.verb == verb)
    }

    /// The option that has suggestions, and their kind.
    pub fn suggested(&self) -> Option<(&'static Parameter, Suggested)> {
        self.options.iter().find_map(|it| {
            if let Kind::Suggested(kind) = it.kind { Some((it, kind)) } else { None }
        })
    }

    pub fn description(&self, language: Language) -> String {
        say!(language, &format!("command-{}", self.key()))
    }

    /// Its part of its messages' ids.
    fn key(&self) -> String {
        match self.group.filter(|&group| group != MAIN_GROUP) {
            Some(group) => format!("{}-{}", group.english, self.names.english),
            None => self.names.english.to_owned(),
        }
    }
}

impl Parameter {
    /// An option that means something special in one command has a message of its own there.
    pub fn description(&self, command: &Command, language: Language) -> String {
        let special = format!("option-{}-in-{}", self.names.english, command.key());
        let id =
            if language.has(&special) { special } else { format!("option-{}", self.names.english) };
        say!(language, &id)
    }

    pub fn choices(&self) -> &'static [Names] {
        match self.kind {
            Kind::Numbers(choices) | Kind::Words(choices) => choices,
            _ => &[],
        }
    }

    /// What the option takes, in words.
    pub fn allowed(&self, language: Language) -> String {
        match self.kind {
            Kind::Range(min, max) => say!(language, "allowed-range", min = min, max = max),
            Kind::Numbers(choices) | Kind::Words(choices) => {
                let values: Vec<_> = choices.iter().map(|choice| choice.swedish).collect();
                say!(language, "allowed-choices", choices = values.join(", "))
            }
            Kind::Flag => say!(language, "allowed-flag"),
            Kind::Text(most) => say!(language, "allowed-name", most = most),
            Kind::Suggested(Suggested::Zone) => say!(language, "allowed-zone"),
            Kind::Suggested(Suggested::Day) => say!(language, "allowed-day"),
            Kind::Suggested(Suggested::Time) => say!(language, "allowed-time"),
            Kind::Suggested(_) => say!(language, "allowed-text"),
            Kind::User => say!(language, "allowed-user"),
            Kind::File => say!(language, "allowed-file"),
        }
    }
}

impl<T: Copy> Choice<T> {
    pub fn all(self) -> impl Iterator<Item = (Names, T)> {
        self.parameter.choices().iter().copied().zip(self.values.iter().copied())
    }

    /// What a word means, in either language.
    pub fn meaning(self, word: &str) -> Option<T> {
        self.all().find(|(names, _)| names.include(word)).map(|(_, value)| value)
    }
}

impl Names {
    /// Whether `word` is one of the two, in any case.
    pub fn include(&self, word: &str) -> bool {
        [self.swedish, self.english].contains(&word.to_lowercase().as_str())
    }

    /// How a choice is shown.
    pub fn label(&self, language: Language) -> String {
        say!(language, &format!("choice-{}", self.english))
    }
}
