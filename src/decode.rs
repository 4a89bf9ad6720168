//! Text files as people save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let guess: &Encoding = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrules the guess.
    let (text, _, _) = guess.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "")
}
