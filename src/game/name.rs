//! What people are called.

use serde::{Deserialize, Serialize};

use super::UserId;

/// Discord's own limit for a name.
const MAX_CHARS: usize = 32;

/// One short line of visible text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub name: Option<Name>,
}

impl Name {
    /// `None` if nothing visible is left.
    pub fn new(text: &str) -> Option<Self> {
        let words = printable(text, usize::MAX);
        let name: String = words.split_whitespace().collect::<Vec<_>>().join(" ");
        let name = name.chars().take(MAX_CHARS).collect::<String>().trim_end().to_owned();
        (!name.is_empty()).then_some(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// At most `limit` characters of `text`, without those that steer a terminal or turn text around.
pub fn printable(text: &str, limit: usize) -> String {
    let hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let mut visible = spaced.filter(|&c| !hidden(c));
    let mut shown: String = visible.by_ref().take(limit).collect();
    shown.extend(visible.next().map(|_| '…'));
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_visible_line() {
        let clean = |text: &str| Name::new(text).map(|name| name.0);
        assert_eq!(clean(" An\u{1b}[2J\nna\u{202e} ").as_deref(), Some("An[2J na"));
        assert_eq!(clean(&"å".repeat(99)), Some("å".repeat(32)));
        assert_eq!(clean(" \u{200b} "), None);
    }
}
