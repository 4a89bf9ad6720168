//! What the fonts can draw of a name.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::lettering::{is_in_any_font, is_in_main_font};

/// The first of A to Z on a dark disc and on a dark square, which Unicode does not fold.
const DARK_LETTERS: [u32; 2] = [0x1f150, 0x1f170];

/// The part of a name that can be drawn, with styled letters made plain. `None` if that tells
/// nothing: no letter is left, or only digits of a name that had letters.
pub fn drawable(name: &str) -> Option<String> {
    let drawn = known(name);
    let is_telling = if name.contains(char::is_alphabetic) {
        char::is_alphabetic
    } else {
        char::is_alphanumeric
    };
    drawn.contains(is_telling).then_some(drawn)
}

/// `text` without what the fonts lack, and without the brackets and the like that stood around it.
pub fn known(text: &str) -> String {
    let word = |word: &str| {
        let plain: String = word.chars().flat_map(plain).nfc().collect();
        let kept: String =
            plain.chars().filter(|&it| is_in_any_font(it) && !is_combining_mark(it)).collect();
        (kept == plain || kept.contains(char::is_alphanumeric)).then_some(kept)
    };
    text.split_whitespace().filter_map(word).collect::<Vec<_>>().join(" ")
}

fn plain(letter: char) -> Vec<char> {
    let place = |first| u32::from(letter).checked_sub(first).filter(|&place| place < 26);
    match DARK_LETTERS.into_iter().find_map(place) {
        Some(place) => vec![char::from(b'A' + place as u8)],
        None if is_in_main_font(letter) => vec![letter],
        None => letter.nfkc().collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_all_that_can_be_drawn() {
        let names = [
            ("Åsa 😀", "Åsa"),
            ("Nguyễn Thảo", "Nguyễn Thảo"),
            ("𝓔𝓵𝓲𝓷", "Elin"),
            ("𝕬𝖒𝖎𝖗 ℍ", "Amir H"),
            ("Ｏｌｌｅ", "Olle"),
            ("Ⓔⓥⓐ 🅱🅾", "Eva BO"),
            ("Nils ツ", "Nils"),
            ("Anna (安娜) B", "Anna B"),
            ("Мария", "Мария"),
            ("Ἀθηνᾶ", "Ἀθηνᾶ"),
            ("Ọlá Ŋɔ", "Ọlá Ŋɔ"),
            ("Z\u{336}o\u{35c}e", "Zoe"),
            ("Bo & Li", "Bo & Li"),
            ("007", "007"),
        ];
        for (name, drawn) in names {
            assert_eq!(drawable(name).as_deref(), Some(drawn));
        }
        for name in ["李😀", "😀", "李明2", "علي", "(ツ)"] {
            assert_eq!(drawable(name), None, "{name}");
        }
    }

    #[test]
    fn every_letter_of_latin_greek_and_cyrillic_is_drawn() {
        let blocks = [
            'A'..='\u{2af}',
            '\u{370}'..='\u{3e1}',
            '\u{400}'..='\u{52f}',
            '\u{1e00}'..='\u{1fff}',
        ];
        for letter in
            blocks.into_iter().flatten().filter(|it| it.is_lowercase() || it.is_uppercase())
        {
            assert!(
                !known(&format!("a{letter}"))[1..].is_empty() || letter == '\u{37a}',
                "{letter}"
            );
        }
    }
}
