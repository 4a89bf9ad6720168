//! Cuts a record into tags and words, and drops comments, side lines and annotations.

use super::{Fault, RecordError, annotations};
use crate::rules::fold_look_alikes;
use crate::rules::{Board, Refusal, Written};

pub(super) const DOUBLE_QUOTES: &str = "\"“”„";
const SINGLE_QUOTES: &str = "'‘’";
/// White space around these does not end a move.
const JOINERS: [char; 5] = ['>', '-', '–', '—', '→'];
/// More than any real header has. It keeps a file of nothing but tags quick to read.
const HEADER_TAGS: usize = 64;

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

#[derive(Default)]
pub(super) struct Scan {
    pub tags: Vec<Tag>,
    pub words: Vec<Word>,
    /// Where a tag comes again after the moves, or their numbers start over. That is allowed, but
    /// if the record is wrong from there on, the cause is a second game.
    pub restart: Option<RecordError>,
    has_result: bool,
    past_first_number: bool,
}

pub(super) fn scan(text: &str) -> Result<Scan, RecordError> {
    let mut scan = Scan::default();
    let (mut rest, mut line, mut line_is_fresh) = (text, 1, true);
    // How many side lines are open, and where the outermost began.
    let (mut depth, mut opened) = (0_usize, (line, rest));
    while let Some(first) = rest.chars().next() {
        let length = match first {
            _ if first.is_whitespace() => first.len_utf8(),
            '#' | '%' if line_is_fresh => first_line(rest).len(),
            ';' => first_line(rest).len(),
            '{' => {
                rest.find('}').ok_or_else(|| Fault::UnclosedComment.at(line, first_line(rest)))? + 1
            }
            '(' => {
                if depth == 0 {
                    opened = (line, rest);
                }
                depth += 1;
                1
            }
            ')' if depth > 0 => {
                depth -= 1;
                1
            }
            _ if depth > 0 => first_word(rest).len(),
            '[' => scan.take_tag(rest, line)?,
            _ => scan.take_word(rest, line)?,
        };
        line += rest[..length].matches('\n').count();
        line_is_fresh = first == '\n' || (line_is_fresh && first.is_whitespace());
        rest = &rest[length..];
    }
    match depth {
        0 => Ok(scan),
        _ => Err(Fault::UnclosedSideLine.at(opened.0, first_line(opened.1))),
    }
}

/// Whether a word is meant as a move, a resignation or `stop`, be it right or wrong.
fn is_like_an_entry(word: &str) -> bool {
    let word = word.to_lowercase();
    word == "stop"
        || word.starts_with("resign:")
        || Written::parse_bare(&word, Board::Notched) != Err(Refusal::Unreadable)
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or(text)
}

fn first_word(text: &str) -> &str {
    let mut later = text.char_indices().skip(1);
    let end = later.find(|&(_, c)| c.is_whitespace() || "{()$*".contains(c));
    end.map_or(text, |(end, _)| &text[..end])
}

impl Scan {
    /// Returns the length of the tag that `text` begins with.
    fn take_tag(&mut self, text: &str, line: usize) -> Result<usize, RecordError> {
        let (name, value, length) =
            tag(text).ok_or_else(|| Fault::UnreadableTag.at(line, first_line(text)))?;
        let (source, after_moves) = (text[..length].to_owned(), !self.words.is_empty());
        if let Some(word) = self.words.first().filter(|word| !is_like_an_entry(&word.text)) {
            return Err(Fault::StrayText.at(word.line, &word.text));
        }
        if self.has_result {
            return Err(Fault::SeveralGames.at(line, &source));
        }
        let mut earlier = self.tags.iter().take(HEADER_TAGS);
        if after_moves && earlier.any(|tag| !tag.after_moves && tag.name == name) {
            self.restart.get_or_insert_with(|| Fault::SeveralGames.at(line, &source));
        }
        self.tags.push(Tag { line, name, value, source, after_moves });
        Ok(length)
    }

    /// Returns the length of the move, part of a move or annotation that `text` begins with.
    fn take_word(&mut self, text: &str, line: usize) -> Result<usize, RecordError> {
        if let Some(length) = annotations::result(text) {
            self.has_result = true;
            return Ok(length);
        }
        if let Some(length) = annotations::token(text) {
            return Ok(length);
        }
        let whole = first_word(text);
        let (number, word) = annotations::split_number(whole);
        if number == "1" && self.past_first_number {
            self.restart.get_or_insert_with(|| Fault::SeveralGames.at(line, first_line(text)));
        }
        self.past_first_number |= !matches!(number, "" | "1");
        let count = self.words.len();
        self.add_word(annotations::without_judgement(word), line);
        if self.has_result && self.words.len() > count && word.contains(char::is_numeric) {
            return Err(Fault::SeveralGames.at(line, word));
        }
        Ok(whole.len())
    }

    fn add_word(&mut self, word: &str, line: usize) {
        let folded = fold_look_alikes(word);
        let is_joiner = !folded.is_empty() && folded.trim().chars().all(|c| JOINERS.contains(&c));
        let word = if is_joiner && !word.starts_with(JOINERS) { folded.trim() } else { word };
        let is_open =
            |last: &Word| last.text.ends_with(JOINERS) || last.text.eq_ignore_ascii_case("resign:");
        match self.words.last_mut() {
            Some(last) if is_open(last) || word.starts_with(JOINERS) => last.text.push_str(word),
            _ if annotations::is_filler(word) => {}
            _ => self.words.push(Word { line, text: word.to_owned() }),
        }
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
