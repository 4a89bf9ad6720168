//! The `.kina` record: tags, then moves.

mod scan;
mod tags;
mod write;

use std::io::{self, Read};

pub use write::write_setup;

use super::{Entry, History, Name, printable};
use crate::decode::decode;
use crate::rules::{Point, Race, Refusal, SetupError};

pub const MAX_BYTES: usize = 1 << 20;
pub const MAX_MOVES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub history: History,
    /// By point.
    pub names: [Option<Name>; 6],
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
    UnclosedComment,
    UnreadableTag,
    /// With the values that the tag may have.
    TagValue(&'static str),
    /// The tag stands twice with different values, or after a move.
    TagMisplaced,
    Setup(SetupError),
    NotPlaying(Point),
    /// With the position in which the move was refused.
    Move(Refusal, Box<Race>),
}

impl Fault {
    /// The cause's name, for scripts.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::TooLarge | Self::TooManyMoves => "too-large",
            Self::UnclosedComment | Self::UnreadableTag => "unreadable",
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

/// Reads a record in any of the encodings that editors save.
pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.at(1, ""));
    }
    read_text(&decode(bytes))
}

pub(super) fn read_text(text: &str) -> Result<Record, RecordError> {
    let (tags, words) = scan::scan(text)?;
    if let Some(word) = words.get(MAX_MOVES) {
        return Err(Fault::TooManyMoves.at(word.line, &word.text));
    }
    let mut record = tags::interpret(&tags)?;
    for word in words {
        let race = *record.history.race();
        let refused = |fault: Fault| fault.at(word.line, &word.text);
        let entry = Entry::read(&word.text, &race)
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

impl Record {
    pub fn name(&self, seat: Point) -> Option<&str> {
        self.names[seat.index()].as_ref().map(Name::as_str)
    }
}
