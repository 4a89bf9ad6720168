//! Text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads UTF-8 or a Windows code page, and UTF-16 by its byte order mark. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, _) = detector.guess(Some(b"se"), Utf8Detection::Allow).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "")
}
