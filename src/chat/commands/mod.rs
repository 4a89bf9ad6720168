//! The commands, declared once. Discord's registration, the terminal's parser and its help all
//! come from `COMMANDS`.

mod arguments;
mod declaration;
pub mod option;

pub use arguments::{Arguments, BadOption};
pub use declaration::{COMMANDS, Verb};

use crate::text::{Language, say};

/// The command that most others are subcommands of.
pub const GROUP: &str = "kinaschack";

/// A name in Swedish, which is the one that counts, and in English, which also names its message.
#[derive(Clone, Copy, Debug)]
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
    pub grouped: bool,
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
    Move,
    User,
    File,
}

impl Command {
    /// `kinaschack ny`, `flytta`
    pub fn full_name(&self) -> String {
        let name = self.names.swedish;
        if self.grouped { format!("{GROUP} {name}") } else { name.to_owned() }
    }

    pub fn named(full_name: &str) -> Option<&'static Self> {
        let short = full_name.strip_prefix(GROUP).map(str::trim_start);
        let is_it = |command: &&Self| {
            command.grouped == short.is_some()
                && command.names.swedish == short.unwrap_or(full_name)
        };
        COMMANDS.iter().find(is_it)
    }

    pub fn description(&self, language: Language) -> String {
        say!(language, &format!("command-{}", self.names.english))
    }
}

impl Parameter {
    /// An option that means something special in one command has a message of its own there.
    pub fn description(&self, command: &Command, language: Language) -> String {
        let special = format!("option-{}-in-{}", self.names.english, command.names.english);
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
            Kind::Move => say!(language, "allowed-text"),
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
