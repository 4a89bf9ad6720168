//! What people are called.

use icu_properties::props::{BidiClass, DefaultIgnorableCodePoint, VariationSelector};
use icu_properties::{CodePointMapData, CodePointSetData};
use serde::{Deserialize, Deserializer, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::UserId;

/// Discord's own limit for a name.
const MAX_CHARS: usize = 32;
/// Letters and symbols that are drawn as nothing, which is how people get a blank name.
const BLANKS: &str = "\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}\u{fffc}\u{1d159}";

/// One short line of visible text, composed (NFC).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    #[serde(default, deserialize_with = "Name::deserialize_optional")]
    pub name: Option<Name>,
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl Name {
    pub const MOST_CHARACTERS: u16 = MAX_CHARS as u16;

    /// `None` if nothing visible is left.
    pub fn new(text: &str) -> Option<Self> {
        let text = printable(text, usize::MAX);
        let words = text.split(' ').map(without_loose_marks).filter(|word| !word.is_empty());
        let name: String = words.collect::<Vec<_>>().join(" ").nfc().collect();
        let name = shortened(&name).trim_end();
        (!name.is_empty()).then(|| Self(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `text`, marked so that right-to-left letters in it do not reorder the line around it.
    pub fn isolate(text: &str) -> String {
        use BidiClass as Class;

        let classes = CodePointMapData::<Class>::new();
        let reorders = |c| {
            matches!(classes.get(c), Class::RightToLeft | Class::ArabicLetter | Class::ArabicNumber)
        };
        if text.contains(reorders) { format!("\u{2068}{text}\u{2069}") } else { text.to_owned() }
    }

    /// For `#[serde(deserialize_with)]`: a stored name with nothing visible counts as none.
    pub fn deserialize_optional<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Self>, D::Error> {
        Ok(Option::<String>::deserialize(deserializer)?.as_deref().and_then(Self::new))
    }
}

/// A stored name may be older than the rules for names, and must not make its game unreadable.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::deserialize_optional(deserializer)?.unwrap_or_else(|| Self("?".to_owned())))
    }
}

/// At most `limit` characters of `text`, without those that hide, steer a terminal or turn text
/// around.
pub fn printable(text: &str, limit: usize) -> String {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{fff9}'..='\u{fffb}')
            || (ignorable.contains(c) && !shapes_neighbour(c))
    };
    let spaced =
        text.chars().map(|c| if c.is_whitespace() || BLANKS.contains(c) { ' ' } else { c });
    let mut visible = spaced.filter(|&c| !hidden(c));
    let mut shown: String = visible.by_ref().take(limit).collect();
    shown.extend(visible.next().map(|_| '…'));
    shown
}

/// Joiners, selectors and a flag's tags: invisible, but emoji and some scripts need them.
fn shapes_neighbour(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
        || CodePointSetData::new::<VariationSelector>().contains(c)
}

/// `word` without the marks, joiners and selectors that have nothing to act on.
fn without_loose_marks(word: &str) -> String {
    let mut kept = String::new();
    for c in word.chars() {
        let is_loose = match kept.chars().next_back() {
            None => shapes_neighbour(c) || is_combining_mark(c),
            // The start of a keycap emoji.
            Some('0'..='9' | '#' | '*') if c == '\u{fe0f}' => false,
            Some(last) => last.is_ascii() && shapes_neighbour(c),
        };
        kept.extend((!is_loose).then_some(c));
    }
    kept
}

/// Cuts between two letters or emoji, unless the first alone is too long.
fn shortened(name: &str) -> &str {
    let Some((limit, _)) = name.char_indices().nth(MAX_CHARS) else { return name };
    let starts = name.grapheme_indices(true).map(|(start, _)| start).skip(1);
    &name[..starts.take_while(|&start| start <= limit).last().unwrap_or(limit)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clean(text: &str) -> Option<String> {
        Name::new(text).map(|name| name.0)
    }

    #[test]
    fn a_name_is_one_short_visible_line() {
        assert_eq!(clean(" An\u{1b}[2J\nna\u{202e} ").as_deref(), Some("An[2J na"));
        assert_eq!(clean(&"a\u{30a}".repeat(99)), Some("å".repeat(32)));
        assert_eq!(clean("\u{3164}\u{301}An\u{200d}n\u{ad}a\u{2800}").as_deref(), Some("Anna"));
    }

    #[test]
    fn what_cannot_be_seen_is_no_name() {
        let unseen = "\u{200b}\u{200c}\u{200d}\u{2060}\u{2063}\u{ad}\u{34f}\u{17b5}\u{180e}\u{301}\
            \u{fe0f}\u{e0041}\u{e0100}\u{1d173}\u{a0}";
        for c in unseen.chars().chain(BLANKS.chars()) {
            assert_eq!(clean(&format!("{c} {c}{c}")), None, "{c:?}");
        }
        assert_eq!(clean(unseen), None);
    }

    #[test]
    fn emoji_and_joined_scripts_stay_whole() {
        let family = "👨\u{200d}👩\u{200d}👧";
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        for name in [family, scotland, "❤\u{fe0f}", "1\u{fe0f}\u{20e3}", "علی\u{200c}رضا", "हिन्दी"]
        {
            assert_eq!(clean(name).as_deref(), Some(name));
        }
        assert_eq!(clean(&family.repeat(7)), Some(family.repeat(6)));
    }

    #[test]
    fn a_stored_name_is_cleaned_and_never_refused() {
        let stored = |text: &str| serde_json::from_value::<Name>(text.into()).unwrap().0;
        assert_eq!((stored("A\u{30a}sa"), stored("\u{3164}")), ("Åsa".into(), "?".into()));
        assert_eq!(Name::deserialize_optional(serde_json::json!("\u{3164}")).unwrap(), None);
    }
}
