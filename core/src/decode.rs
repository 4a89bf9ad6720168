//! Text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

/// Reads UTF-8, UTF-16 or a Windows code page, with or without a byte order mark. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = match bytes {
        // The library knows UTF-16 only by its mark, and files without one have always opened.
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => detector.guess(Some(b"se"), Utf8Detection::Allow),
    };
    let (text, _, _) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "")
}
