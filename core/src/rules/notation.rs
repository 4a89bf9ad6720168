//! Reading a move as people type it on a phone, or paste it.

use super::{Board, Hole, MAX_HOLES, Refusal, fold_look_alikes, pasted};

/// Longer text is refused unread. It leaves room for 64 holes written in the wordiest way.
const MAX_BYTES: usize = 2000;

const SEPARATORS: &str = ">-→»=,;:/.·";
/// Quotes, and the Markdown that a copy may bring along.
const QUOTES: &str = "`\"'*_\\";

/// Holes that exist, in the order written. Only the rules can turn this into a `Move`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written(Vec<Hole>);

#[derive(Clone, Copy)]
enum Token<'a> {
    Letter(char),
    Number(&'a str),
    Space,
    Separator,
}

impl Written {
    /// A whole move: two holes or more, alone or within one of the bot's own messages.
    ///
    /// ```
    /// use kinaschack_core::rules::*;
    ///
    /// let read = |text| Written::parse(text, Board::Star);
    /// assert_eq!(read("A3 till C5")?.holes(), read("a3>c5")?.holes());
    /// assert_eq!(read("a1>e1").unwrap_err().cause(), "no-such-hole");
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn parse(text: &str, board: Board) -> Result<Self, Refusal> {
        Self::read(text, board, 2)
    }

    /// Moves that are parted by commas or by spaces, if each part is a whole one. Otherwise it is one move.
    pub fn parse_several(text: &str, board: Board) -> Result<Vec<Self>, Refusal> {
        let text = folded(text)?;
        let parted_by = |marks: &[char]| {
            let parts = text.split(marks).filter(|part| !part.trim().is_empty());
            let moves =
                parts.map(|part| Self::parse_bare(part, board)).collect::<Result<Vec<_>, _>>();
            moves.ok().filter(|moves| moves.len() > 1)
        };
        let several = parted_by(&[',', ';', ' ']).or_else(|| parted_by(&[',', ';']));
        several.map_or_else(|| Ok(vec![Self::parse(&text, board)?]), Ok)
    }

    /// A whole move with no words around it, for where a name before it means something.
    pub fn parse_bare(text: &str, board: Board) -> Result<Self, Refusal> {
        Self::read_folded(&folded(text)?, board, 2)
    }

    pub(super) fn read(text: &str, board: Board, least: usize) -> Result<Self, Refusal> {
        let text = folded(text)?;
        match Self::read_folded(pasted::without_label(&text), board, least) {
            Err(Refusal::Unreadable) => {
                let shown = pasted::find_move(&text).ok_or(Refusal::Unreadable)?;
                Self::read_folded(shown, board, least)
            }
            read => read,
        }
    }

    fn read_folded(text: &str, board: Board, least: usize) -> Result<Self, Refusal> {
        let mut names =
            tokens(text).and_then(|tokens| names(&tokens)).ok_or(Refusal::Unreadable)?;
        let written = names.len();
        names.dedup();
        if written < least || names.len() > MAX_HOLES {
            return Err(Refusal::Unreadable);
        }
        let holes = names.into_iter().map(|(letter, digits)| hole(letter, digits, board));
        holes.collect::<Result<_, _>>().map(Self)
    }

    /// Exactly one hole.
    pub fn parse_hole(text: &str, board: Board) -> Result<Hole, Refusal> {
        match Self::read(text, board, 1)?.holes() {
            [hole] => Ok(*hole),
            _ => Err(Refusal::Unreadable),
        }
    }

    pub fn holes(&self) -> &[Hole] {
        &self.0
    }
}

pub(super) fn folded(text: &str) -> Result<String, Refusal> {
    (text.len() <= MAX_BYTES).then(|| fold_look_alikes(text)).ok_or(Refusal::Unreadable)
}

fn tokens(mut text: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = Vec::with_capacity(text.len());
    while let Some(first) = text.chars().next() {
        let (token, length) = if first.is_ascii_digit() {
            let length = text.bytes().take_while(u8::is_ascii_digit).count();
            (Token::Number(&text[..length]), length)
        } else if let Some(word) = ["till", "to"].iter().find(|word| text.starts_with(**word)) {
            (Token::Separator, word.len())
        } else if first.is_ascii_lowercase() {
            (Token::Letter(first), 1)
        } else if SEPARATORS.contains(first) || QUOTES.contains(first) {
            (Token::Separator, first.len_utf8())
        } else if first.is_whitespace() {
            (Token::Space, first.len_utf8())
        } else {
            return None;
        };
        if !matches!((tokens.last(), token), (Some(Token::Space), Token::Space)) {
            tokens.push(token);
        }
        text = &text[length..];
    }
    Some(tokens)
}

/// Pairs letters with numbers. The first hole decides which comes first in all of them.
fn names<'a>(mut tokens: &[Token<'a>]) -> Option<Vec<(char, &'a str)>> {
    use Token::{Letter, Number, Separator, Space};

    let first = tokens.iter().find(|token| matches!(token, Letter(_) | Number(_)));
    let reversed = matches!(first, Some(Number(_)));
    let mut names = Vec::new();
    loop {
        let (letter, digits, rest) = match (reversed, tokens) {
            (_, []) => return Some(names),
            (_, [Space | Separator, rest @ ..]) => {
                tokens = rest;
                continue;
            }
            (
                false,
                [Letter(letter), Number(digits), rest @ ..]
                | [Letter(letter), Space, Number(digits), rest @ ..],
            ) => (letter, digits, rest),
            (
                true,
                [Number(digits), Letter(letter), rest @ ..]
                | [Number(digits), Space, Letter(letter), rest @ ..],
            ) if matches!(rest.first(), None | Some(Space | Separator)) => (letter, digits, rest),
            _ => return None,
        };
        names.push((*letter, digits.trim_start_matches('0')));
        tokens = rest;
    }
}

fn hole(letter: char, digits: &str, board: Board) -> Result<Hole, Refusal> {
    let row = digits.parse().unwrap_or(0);
    Hole::named(letter, row).filter(|&hole| board.holes().contains(hole)).ok_or_else(|| {
        let name = match digits.len() {
            0 => format!("{letter}0"),
            1..=4 => format!("{letter}{digits}"),
            _ => format!("{letter}{}…", &digits[..4]),
        };
        Refusal::NoSuchHole { name, row }
    })
}
