//! The `.kina` record: tags, then moves.

mod annotations;
mod scan;
mod tags;
mod write;

use std::io::{self, Read};

pub use write::{Occasion, write_setup};

use super::{Entry, History, Name, printable};
use crate::decode::decode;
use crate::rules::{ByPoint, Point, Race, Refusal, SetupError, Written};

pub const MAX_BYTES: usize = 1 << 20;
pub const MAX_MOVES: usize = 20_000;
/// What the bot takes in. Six beginners make about a thousand moves.
pub const MAX_IMPORTED_MOVES: usize = 3_000;
/// In all those moves together, since a chain may be written with detours.
pub const MAX_IMPORTED_HOLES: usize = 12_000;

/// A game as a `.kina` file has it.
///
/// ```
/// use kinaschack_core::game::record;
/// use kinaschack_core::rules::Point;
///
/// let record = record::read(br#"[Seats "S N"] [Pieces "10"] [S "Anna"] d4-d5 F14>F13"#).unwrap();
/// assert_eq!(record.name(Point::S), Some("Anna"));
/// assert!(record.to_string().contains("d4>d5 f14>f13"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub history: History,
    /// By point.
    pub names: ByPoint<Option<Name>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub line: usize,
    /// The move or tag at fault, cut short and safe to print.
    pub text: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    TooManyMoves,
    /// No tag and no move.
    Empty,
    SeveralGames,
    UnclosedComment,
    UnclosedSideLine,
    UnreadableTag,
    /// A word that is no move stands before a tag.
    StrayText,
    /// A wrong value, and the values that the tag may have.
    TagValue(&'static str),
    /// The tag stands twice with different values, or after a move.
    TagMisplaced,
    Setup(SetupError),
    NotPlaying(Point),
    /// A refused move, and the position in which it was refused.
    Move(Refusal, Box<Race>),
}

impl Fault {
    /// The cause's name, for scripts.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::TooLarge | Self::TooManyMoves => "too-large",
            Self::Empty => "empty",
            Self::SeveralGames => "several-games",
            Self::UnclosedComment
            | Self::UnclosedSideLine
            | Self::UnreadableTag
            | Self::StrayText => "unreadable",
            Self::TagValue(_) | Self::TagMisplaced | Self::Setup(_) => "bad-tag",
            Self::NotPlaying(_) => "not-playing",
            Self::Move(refusal, _) => refusal.cause(),
        }
    }

    pub fn at(self, line: usize, text: &str) -> RecordError {
        RecordError { line, text: printable(text, 60), fault: self }
    }
}

/// No more of `source` than it takes to read it, or to refuse it for its size.
pub fn take(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// Reads a record in any of the encodings that editors save. An empty one is the usual start.
pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    read_text(&text_of(bytes)?)
}

/// Like `read`, for a file that is meant to hold a game: one with no tag and no move is refused.
pub fn read_game(bytes: &[u8]) -> Result<Record, RecordError> {
    let scan = scan::scan(&text_of(bytes)?)?;
    if scan.tags.is_empty() && scan.words.is_empty() {
        return Err(Fault::Empty.at(1, ""));
    }
    one_game(scan)
}

pub(super) fn read_text(text: &str) -> Result<Record, RecordError> {
    one_game(scan::scan(text)?)
}

fn text_of(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES { Err(Fault::TooLarge.at(1, "")) } else { Ok(decode(bytes)) }
}

fn one_game(scan: scan::Scan) -> Result<Record, RecordError> {
    replay(&scan.tags, &scan.words)
        .map_err(|error| scan.restart.filter(|restart| restart.line <= error.line).unwrap_or(error))
}

fn replay(tags: &[scan::Tag], words: &[scan::Word]) -> Result<Record, RecordError> {
    if let Some(word) = words.get(MAX_MOVES) {
        return Err(Fault::TooManyMoves.at(word.line, &word.text));
    }
    let mut record = tags::interpret(tags)?;
    for word in words {
        let race = *record.history.race();
        let refused = |fault: Fault| fault.at(word.line, &word.text);
        let entry = entry(&word.text, &race)
            .map_err(|refusal| refused(Fault::Move(refusal, Box::new(race))))?;
        if let Entry::Resign(seat) = entry
            && !race.position().is_playing(seat)
        {
            return Err(refused(Fault::NotPlaying(seat)));
        }
        record.history.push(entry);
    }
    Ok(record)
}

/// A typed move may have words around it, but in a record they would hide a slip.
fn entry(word: &str, race: &Race) -> Result<Entry, Refusal> {
    let entry = Entry::read(word, race)?;
    if entry.as_move().is_some() {
        Written::parse_bare(word, race.position().variant().board)?;
    }
    Ok(entry)
}

impl Record {
    pub fn without_names(history: History) -> Self {
        Self { history, names: ByPoint::default() }
    }

    pub fn is_too_long_to_import(&self) -> bool {
        let holes: usize = self.history.moves().map(|played| played.path().len()).sum();
        self.history.entries().len() > MAX_IMPORTED_MOVES || holes > MAX_IMPORTED_HOLES
    }

    pub fn name(&self, seat: Point) -> Option<&str> {
        self.names[seat].as_ref().map(Name::as_str)
    }

    /// The colours of the seat's player: those on its side that bear the same name.
    pub fn colours_of(&self, seat: Point) -> Vec<Point> {
        let is_same = |&it: &Point| {
            it == seat || self.name(it).is_some_and(|name| Some(name) == self.name(seat))
        };
        self.history.race().side_of(seat).filter(is_same).collect()
    }
}
