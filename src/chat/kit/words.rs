//! A button's arguments as the words of its id. Each type's writing and reading stand together.

use std::iter::Peekable;
use std::str::Split;

use kinaschack_core::game::UserId;
use kinaschack_core::rules::{Board, Hole, Point, Written};

use crate::text::Language;

pub type WordReader<'a> = Peekable<Split<'a, char>>;

/// Old messages keep their ids, so a spelling never changes. No word has a `:` or a `+`.
pub trait Words: Sized {
    fn write(&self, words: &mut Vec<String>);

    /// Takes as many words as `write` gives.
    fn read(words: &mut WordReader<'_>) -> Option<Self>;

    /// A value of each shape, and the one with the longest words. Every button is tested with them.
    #[cfg(test)]
    fn examples() -> Vec<Self>;
}

impl Words for () {
    fn write(&self, _: &mut Vec<String>) {}

    fn read(_: &mut WordReader<'_>) -> Option<Self> {
        Some(())
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        vec![()]
    }
}

impl<A: Words + Clone, B: Words> Words for (A, B) {
    fn write(&self, words: &mut Vec<String>) {
        self.0.write(words);
        self.1.write(words);
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        Some((A::read(words)?, B::read(words)?))
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        let pairs = |a: A| B::examples().into_iter().map(move |b| (a.clone(), b));
        A::examples().into_iter().flat_map(pairs).collect()
    }
}

impl Words for u8 {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.to_string());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        words.next()?.parse().ok()
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        vec![0, Self::MAX]
    }
}

impl Words for u16 {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.to_string());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        words.next()?.parse().ok()
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        vec![0, Self::MAX]
    }
}

impl Words for UserId {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.to_string());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        words.next()?.parse().ok().map(Self)
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        vec![Self(u64::MAX)]
    }
}

impl Words for Hole {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.to_string());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        Written::parse_hole(words.next()?, Board::Notched).ok()
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        ["a1", "i17"].map(|name| Written::parse_hole(name, Board::Notched).unwrap()).into()
    }
}

impl Words for Point {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.to_string());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        Self::named(words.next()?)
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        Self::ALL.into()
    }
}

impl Words for Language {
    fn write(&self, words: &mut Vec<String>) {
        words.push(self.code().to_owned());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        Self::from_code(words.next()?)
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        Self::ALL.into()
    }
}
