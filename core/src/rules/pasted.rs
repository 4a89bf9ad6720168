//! Finding the move in text that was copied from the bot. The text has its look-alikes folded.
//!
//! Names, lists of pieces and refusals hold holes too, so a row of holes is a move only where the
//! bot shows one: with arrows, in backticks, or after the words that lead up to a move.

use std::ops::Range;

/// What stands before a move without arrows: in a command, an example and the picker's answer.
const LEAD_INS: &[&str] = &[
    "drag:", "move:", "flytta", "move", "flyttade", "moved", "här:", "this:", "exempel", "example",
];
/// The alt text names the colour, and then the path with commas.
const COLOURS: &[&str] = &[
    "röd", "gul", "svart", "blå", "vit", "grön", "red", "yellow", "black", "blue", "white", "green",
];
const ARROWS: [char; 5] = ['→', '>', '-', '←', '<'];
const WORDS_FOR_ARROW: [&str; 2] = ["till", "to"];

/// The one move that `text` shows. `None` also if it shows several, or only a part of one.
pub(super) fn find_move(text: &str) -> Option<&str> {
    // `anna: /flytta …` is a speaker and a command, and the speaker matters.
    if text.contains(": /") {
        return None;
    }
    let mut found = None;
    for row in rows_of_holes(text) {
        let (before, path, after) = (&text[..row.start], &text[row.clone()], &text[row.end..]);
        if !is_shown_as_move(before, path, after) {
            continue;
        }
        let is_another = found.is_some_and(|first| first != path);
        if is_another || begins_earlier(before) || goes_on(after) {
            return None;
        }
        found = Some(path);
    }
    found
}

/// `3 · c5` and `[c5]` without what a button adds to the hole.
pub(super) fn without_label(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    match text.split_once('·') {
        Some((count, rest)) if count.trim().parse::<u8>().is_ok() => rest,
        _ => text,
    }
}

/// Each longest stretch of two or more holes with only separators between them.
fn rows_of_holes(text: &str) -> Vec<Range<usize>> {
    let mut rows: Vec<(Range<usize>, usize)> = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        if is_hole(word) {
            match rows.last_mut() {
                Some((row, holes)) if links(&text[row.end..start]) => {
                    (row.end, *holes) = (start + word.len(), *holes + 1);
                }
                _ => rows.push((start..start + word.len(), 1)),
            }
        }
        start += piece.len();
    }
    rows.into_iter().filter(|(_, holes)| *holes > 1).map(|(row, _)| row).collect()
}

fn is_hole(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z', digits @ ..]
        if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}

/// A colon or a full stop with a space after it ends a name or a sentence instead.
fn links(gap: &str) -> bool {
    matches!(gap, ":" | ".")
        || WORDS_FOR_ARROW.contains(&gap.trim())
        || gap.chars().all(|c| c.is_whitespace() || "→>-=»,;/\\·".contains(c))
}

fn is_shown_as_move(before: &str, path: &str, after: &str) -> bool {
    let mut words = before.rsplit(|c: char| c.is_whitespace() || "/`\"".contains(c));
    let lead_in = words.find(|word| !word.is_empty()).unwrap_or_default();
    let is_counted = after.trim_start().strip_prefix('(').is_some_and(|rest| {
        let unit = rest.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start();
        unit.starts_with("hopp") || unit.starts_with("jump")
    });
    let is_list = path.contains(',');
    path.contains('→')
        || is_counted
        || COLOURS.contains(&lead_in)
        || (!is_list && (before.ends_with('`') || LEAD_INS.contains(&lead_in)))
}

/// Whether a mistyped or half-copied hole stands before the path.
fn begins_earlier(before: &str) -> bool {
    let before = before.trim_end();
    let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
    let is_markup = matches!(before.trim_start(), ">" | "-") || word.starts_with("<@");
    !is_markup
        && (word.ends_with(ARROWS) || (word.ends_with(char::is_alphanumeric) && is_part(word)))
}

/// Whether one stands after it.
fn goes_on(after: &str) -> bool {
    let glued =
        after.strip_prefix(['.', ':']).filter(|rest| !rest.starts_with(char::is_whitespace));
    let after = glued.unwrap_or(after);
    let after = after.trim_start_matches(|c: char| c.is_whitespace() || ",;/=»\\·".contains(c));
    let word = after.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    after.starts_with(ARROWS) && !after.starts_with("<@") || is_part(word)
}

/// Whether `word` is more like a piece of a move than like prose.
fn is_part(word: &str) -> bool {
    word.chars().count() == 1 || word.contains(char::is_numeric) || WORDS_FOR_ARROW.contains(&word)
}
