//! Cuts a record into tags and words, and drops comments and move numbers.

use super::{Fault, RecordError};

pub(super) const DOUBLE_QUOTES: &str = "\"“”„";
const SINGLE_QUOTES: &str = "'‘’";
/// White space around these does not end a move.
const JOINERS: [char; 5] = ['>', '-', '–', '—', '→'];

pub(super) struct Tag {
    pub line: usize,
    /// In lower case.
    pub name: String,
    pub value: String,
    pub source: String,
    pub after_moves: bool,
}

pub(super) struct Word {
    pub line: usize,
    pub text: String,
}

pub(super) fn scan(text: &str) -> Result<(Vec<Tag>, Vec<Word>), RecordError> {
    let (mut tags, mut words) = (Vec::new(), Vec::new());
    let (mut rest, mut line, mut line_is_fresh) = (text, 1, true);
    while let Some(first) = rest.chars().next() {
        let this_line = || rest.lines().next().unwrap_or(rest);
        let length = match first {
            _ if first.is_whitespace() => first.len_utf8(),
            '#' if line_is_fresh => this_line().len(),
            '{' => rest.find('}').ok_or_else(|| Fault::UnclosedComment.at(line, this_line()))? + 1,
            '[' => {
                let (name, value, length) =
                    tag(rest).ok_or_else(|| Fault::UnreadableTag.at(line, this_line()))?;
                let source = rest[..length].to_owned();
                tags.push(Tag { line, name, value, source, after_moves: !words.is_empty() });
                length
            }
            _ => {
                let ends = |c: char| c.is_whitespace() || c == '{';
                let length = rest.find(ends).unwrap_or(rest.len());
                add_word(&mut words, &rest[..length], line);
                length
            }
        };
        line += rest[..length].matches('\n').count();
        line_is_fresh = first == '\n' || (line_is_fresh && first.is_whitespace());
        rest = &rest[length..];
    }
    Ok((tags, words))
}

fn add_word(words: &mut Vec<Word>, word: &str, line: usize) {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_digits.len() < word.len() && after_digits.starts_with(['.', '…']);
    let word = if numbered { after_digits.trim_start_matches(['.', '…']) } else { word };
    let continues = |last: &Word| {
        last.text.ends_with(JOINERS)
            || word.starts_with(JOINERS)
            || last.text.eq_ignore_ascii_case("resign:")
    };
    match words.last_mut() {
        _ if word.is_empty() => {}
        Some(last) if continues(last) => last.text.push_str(word),
        _ => words.push(Word { line, text: word.to_owned() }),
    }
}

/// The name, the value and the length of the tag that `text` begins with.
fn tag(text: &str) -> Option<(String, String, usize)> {
    let blank = |c: char| c.is_whitespace() && c != '\n';
    let inner = text[1..].trim_start_matches(blank);
    let name_length = inner.find(|c: char| !(c.is_alphanumeric() || "_-".contains(c)))?;
    let (name, rest) = inner.split_at(name_length);
    let mut chars = rest.trim_start_matches(blank).chars();
    let opening = chars.clone().next()?;
    let quotes = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|set| set.contains(opening));
    if quotes.is_some() {
        chars.next();
    }
    let mut value = String::new();
    let after = loop {
        match chars.next()? {
            '\n' => return None,
            ']' if quotes.is_none() => break chars.as_str(),
            '\\' if chars.as_str().starts_with(|c| c == '\\' || DOUBLE_QUOTES.contains(c)) => {
                value.extend(chars.next());
            }
            c if quotes.is_some_and(|set| set.contains(c)) => {
                match chars.as_str().trim_start_matches(blank).strip_prefix(']') {
                    Some(after) => break after,
                    None => value.push(c),
                }
            }
            c => value.push(c),
        }
    };
    let tag = (name.to_lowercase(), value.trim().to_owned(), text.len() - after.len());
    (!name.is_empty()).then_some(tag)
}
