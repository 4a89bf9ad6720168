//! Reading a move as people type it on a phone.

use super::{Board, Hole, MAX_HOLES, Refusal};

/// Longer text is refused unread. It leaves room for 64 holes written in the wordiest way.
const MAX_BYTES: usize = 2000;

const SEPARATORS: &str = ">-‐‑–—−→⇒➡»=,;:/.";
const QUOTES: &str = "`\"'´“”„‘’«";
/// Keyboards and clipboards add these unseen.
const INVISIBLE: &str = "\u{200b}\u{200e}\u{200f}\u{2060}\u{fe0f}\u{feff}";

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
    /// A whole move: two holes or more.
    pub fn parse(text: &str, board: Board) -> Result<Self, Refusal> {
        Self::read(text, board, 2)
    }

    pub(super) fn read(text: &str, board: Board, least: usize) -> Result<Self, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(Refusal::Unreadable);
        }
        let text = text.to_ascii_lowercase();
        let mut names =
            tokens(&text).and_then(|tokens| names(&tokens)).ok_or(Refusal::Unreadable)?;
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
        } else if first.is_whitespace() || INVISIBLE.contains(first) {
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
