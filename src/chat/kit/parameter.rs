//! A command's options and their choices. People and scripts depend on the names, so those never change.

use super::suggestions::Suggester;
use crate::text::{Language, say};

/// A name in Swedish, which is the one that counts, and in English, which also names its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names {
    pub swedish: &'static str,
    pub english: &'static str,
}

pub const fn names(swedish: &'static str, english: &'static str) -> Names {
    Names { swedish, english }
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
    pub values: &'static [T],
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
    /// Text that has suggestions while it is typed.
    Suggested(Suggester),
    User,
    File,
}

pub const fn optional(swedish: &'static str, english: &'static str, kind: Kind) -> Parameter {
    Parameter { names: names(swedish, english), kind, required: false }
}

pub const fn required(swedish: &'static str, english: &'static str, kind: Kind) -> Parameter {
    Parameter { required: true, ..optional(swedish, english, kind) }
}

/// An option with its choices: each one's names, and what it means.
macro_rules! choice {
    ($swedish:literal $english:literal $kind:ident: $($sv:literal $en:literal => $value:expr,)+) => {
        $crate::chat::kit::Choice {
            parameter: $crate::chat::kit::optional(
                $swedish,
                $english,
                $crate::chat::kit::Kind::$kind(&[$($crate::chat::kit::names($sv, $en)),+]),
            ),
            values: &[$($value),+],
        }
    };
}
pub(crate) use choice;

impl Parameter {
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
            Kind::Suggested(suggester) => say!(language, suggester.allowed),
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
