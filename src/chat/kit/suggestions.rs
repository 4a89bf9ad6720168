//! Autocomplete.

use std::pin::Pin;

use kinaschack_core::game::{Place, UserId};
use kinaschack_core::rules::{Completion, Hole};

use super::chat::Chat;
use crate::service::Failure;

/// Discord's limits.
pub const MOST_SUGGESTIONS: usize = 25;
pub const LONGEST_SUGGESTION: usize = 100;
/// How far back a name is searched for. An older game or tournament is reached by its number.
const SEARCHED: u32 = 200;

/// Both texts read as the same thing, since Discord sends the shown one if it is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub shown: String,
    pub value: String,
}

pub type Suggestions = Result<Vec<Suggestion>, Failure>;

/// Where an option's suggestions come from.
#[derive(Clone, Copy, Debug)]
pub struct Suggester {
    /// The message that says what the option takes.
    pub allowed: &'static str,
    /// Whether a value may have a word with a colon, which in the terminal otherwise names an option.
    pub has_colons: bool,
    pub suggest: for<'a> fn(Typing<'a>) -> Pin<Box<dyn Future<Output = Suggestions> + Send + 'a>>,
}

/// Somebody who is typing an option's value.
#[derive(Clone, Copy)]
pub struct Typing<'a> {
    pub chat: &'a Chat,
    pub place: Place,
    pub user: UserId,
    pub typed: &'a str,
}

impl Typing<'_> {
    pub fn is_blank(self) -> bool {
        self.typed.trim().is_empty()
    }

    /// Whether the label has every typed word.
    pub fn matches(self, label: &str) -> bool {
        let label = label.to_lowercase();
        self.typed.to_lowercase().split_whitespace().all(|word| label.contains(word))
    }

    /// How many of the latest games or tournaments to look through.
    pub fn how_far_back(self) -> u32 {
        if self.is_blank() { MOST_SUGGESTIONS as u32 } else { SEARCHED }
    }
}

impl Suggestion {
    pub fn plain<T: ToString>(texts: impl IntoIterator<Item = T>) -> Vec<Self> {
        texts
            .into_iter()
            .map(|text| Self { shown: text.to_string(), value: text.to_string() })
            .collect()
    }

    pub fn list(completions: &[Completion]) -> Vec<Self> {
        let suggestion = |completion: &Completion| match completion {
            Completion::Piece(hole) => Self::of(&[*hole]),
            Completion::Move(played) => Self::of(played.path()),
        };
        completions.iter().take(MOST_SUGGESTIONS).map(suggestion).collect()
    }

    /// A path that is too long loses holes before its end. The rules fill them in again.
    fn of(path: &[Hole]) -> Self {
        let mut names: Vec<String> = path.iter().map(Hole::to_string).collect();
        while names.join(" → ").chars().count() > LONGEST_SUGGESTION {
            names.remove(names.len() - 2);
        }
        Self { shown: names.join(" → "), value: names.join(">") }
    }
}
