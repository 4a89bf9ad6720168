//! Records as people write and save them.

use kinaschack::internals::game::record::{MAX_BYTES, read};

const CLEAN: &str =
    "[Seats \"S N\"]\n[Pieces \"10\"]\n[S \"Åsa\"]\n\nd4>d5 f14>f13\na3>c5>e5 resign:N\n";

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    let windows = CLEAN.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let saved: [Vec<u8>; 7] = [
        windows.clone().into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{windows}").into_bytes(),
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{windows}"), u16::to_be_bytes),
        utf16(&windows, u16::to_le_bytes),
        windows.chars().map(|c| c as u8).collect(),
    ];
    for bytes in saved {
        assert_eq!(read(&bytes).unwrap().to_string(), CLEAN);
    }
}

#[test]
fn loose_writing_reads_the_same() {
    let loose = " # Julafton\n[seats “s, n”] [ PIECES 10 ]\n[Event \"x\"][s ' Åsa ']\n\
        1. D4 - D5 {bra\ndrag} f14 > f13 2.a3–e5 RESIGN: n";
    assert_eq!(read(loose.as_bytes()).unwrap().to_string(), CLEAN);
}

#[test]
fn a_wrong_record_names_the_line_the_text_and_the_cause() {
    let cases = [
        ("[Pieces \"10\"]\n\n{a\nb} d4>d7", 4, "d4>d7", "no-way"),
        ("stop\nc5>c6", 2, "c5>c6", "game-over"),
        ("resign:SW", 1, "resign:SW", "not-playing"),
        ("\n[Pieces \"12\"]", 2, "[Pieces \"12\"]", "bad-tag"),
        ("\n[Seats \"S SW\"]", 2, "[Seats \"S SW\"]", "bad-tag"),
        ("[Seats \"S S\"]", 1, "[Seats \"S S\"]", "bad-tag"),
        ("\n[Position \"S:a1 N:i17\"]", 2, "[Position \"S:a1 N:i17\"]", "bad-tag"),
        ("c5>c6\n[Pieces \"15\"]", 2, "[Pieces \"15\"]", "bad-tag"),
        ("[Seats \"S N\"\n", 1, "[Seats \"S N\"", "unreadable"),
        ("c5>c6 {oops\n", 1, "{oops", "unreadable"),
        ("\u{1b}[2J", 1, "[2J", "unreadable"),
    ];
    for (text, line, culprit, cause) in cases {
        let error = read(text.as_bytes()).unwrap_err();
        assert_eq!((error.line, error.text.as_str(), error.fault.cause()), (line, culprit, cause));
    }
}

#[test]
fn the_limits_are_a_mebibyte_and_twenty_thousand_moves() {
    let cause = |text: String| read(text.as_bytes()).err().map(|error| error.fault.cause());
    assert_eq!(cause(" ".repeat(MAX_BYTES)), None);
    assert_eq!(cause(" ".repeat(MAX_BYTES + 1)), Some("too-large"));
    assert_eq!(cause("c5>c6 ".repeat(20_000)), Some("no-piece"));
    assert_eq!(cause("c5>c6 ".repeat(20_001)), Some("too-large"));
}
