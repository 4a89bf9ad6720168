//! Records as people write and save them.

use kinaschack_core::game::record::{MAX_BYTES, Occasion, read, read_game};

const CLEAN: &str =
    "[Seats \"S N\"]\n[Pieces \"10\"]\n[S \"Åsa\"]\n\nd4>d5 f14>f13\na3>c5>e5 resign:N\n";

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    let windows = CLEAN.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let saved: [Vec<u8>; 6] = [
        windows.clone().into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{windows}").into_bytes(),
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{windows}"), u16::to_be_bytes),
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
fn what_stands_around_moves_in_pgn_is_skipped() {
    let moves = |text: &str| read(format!("[Pieces 10] [Event 1]\n{text}").as_bytes());
    let clean = moves("d4>d5 f14>f13 a3>e5").unwrap();
    for text in [
        "1. d4>d5! 1... f14>f13?! 2. a3>e5# 1-0",
        "1 d4>d5+ 1. ... f14>f13 !? 2 . a3>e5+- ½ – ½ {remi}",
        "d4>d5 $1 f14>f13$14 -/+ a3>e5 = 1/2-1/2",
        "d4>d5 (1. c4>c5 {:)} (b4>b5 ; )\n*) [x] 0-1) f14>f13(g14>g13)a3>e5*",
        "%escaped {\nd4>d5 ; a3>e5 (\n;\nf14;f13 <reserved> a3>e5 ;",
        "ｄ４ ＞ ｄ５ f14 − f13 \u{200b} а3 ⇒ е5",
        "1. d4>d5 2. f14>f13 [Event 2] 1. »a3>e5»",
    ] {
        assert_eq!(moves(text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_file_with_no_tag_and_no_move_holds_no_game() {
    for text in ["", "\u{feff}\r\n", "# a\n{b} ; c", "*"] {
        assert_eq!(read_game(text.as_bytes()).unwrap_err().fault.cause(), "empty");
        assert!(read(text.as_bytes()).is_ok());
    }
    assert!(read_game(b"[Pieces 10]").is_ok() && read_game(b"c5>c6").is_ok());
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
        ("Julafton\n[Seats \"S N\"]\nc5>c6", 1, "Julafton", "unreadable"),
        ("[Seats \"S N\"\n", 1, "[Seats \"S N\"", "unreadable"),
        ("c5>c6 {oops\n", 1, "{oops", "unreadable"),
        ("c5>c6\n(d5>d6 (e5>e6)\ng13>g12", 2, "(d5>d6 (e5>e6)", "unreadable"),
        ("c5>c6) g13>g12", 1, ")", "unreadable"),
        ("<a3>c5>e5", 1, "<a3>c5>e5", "unreadable"),
        ("oops:c5→c6", 1, "oops:c5→c6", "unreadable"),
        ("c5>c6 1-0 grattis", 1, "grattis", "unreadable"),
        ("c5>c6 *\ng13>g12", 2, "g13>g12", "several-games"),
        ("c5>c6 1-0\n\n[Event \"2\"]", 3, "[Event \"2\"]", "several-games"),
        ("[Pieces 15] c5>c6\n[Pieces 15] c5>c6", 2, "[Pieces 15]", "several-games"),
        ("[Event 1] c5>c6\n[Event 2]\nc5>c6", 2, "[Event 2]", "several-games"),
        ("1. c5>c6 g13>g12 2. c6>c7\n1. c5>c6", 2, "1. c5>c6", "several-games"),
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

#[test]
fn an_export_numbers_each_players_moves_and_gives_the_result() {
    let game =
        "[Seats \"S NW NE\"] [Pieces 10] d4>d5 d13>e13 j13>i13 d5>d6 resign:NW i13>h13 d6>d7 stop";
    let occasion = Occasion { date: Some("2027-01-31".into()), tournament: Some(("Vårcupen", 2)) };
    let export = read(game.as_bytes()).unwrap().export(occasion);
    let (tags, moves) = export.split_once("\n\n").unwrap();
    assert_eq!(moves, "1. d4>d5 d13>e13 j13>i13\n2. d5>d6 resign:NW i13>h13\n3. d6>d7 stop\n");
    let said = "[Event \"Vårcupen\"]\n[Round \"2\"]\n[Date \"2027.01.31\"]\n[Result \"1-0-0\"]\n[Places \"1 3 2\"]\n";
    assert!(tags.starts_with(said), "{tags}");
}

#[test]
fn sides_and_double_moves_are_read_however_they_are_spaced_and_refused_if_wrong() {
    let read = |tags: &str| {
        kinaschack_core::game::record::read(format!("[Seats \"S NW N SE\"]\n{tags}").as_bytes())
    };
    let clean = read("[Sides \"S+N NW+SE\"] [DoubleMoves \"N:2 SE:1\"]").unwrap();
    assert_eq!(read("[sides \"se + nw,  n +s\"] [doublemoves \"se: 1; n : 2\"]"), Ok(clean));
    let sides = ["S+N", "S+N+NW+SE", "S+N NW+SE S", "S+N NW+SW", "S+N NW+"]
        .map(|it| format!("[Sides \"{it}\"]"));
    let doubles = ["N", "N:3", "SW:1", "N:1 N:2"].map(|it| format!("[DoubleMoves \"{it}\"]"));
    for tag in sides.iter().chain(&doubles) {
        let error = read(tag).unwrap_err();
        assert_eq!((error.line, error.fault.cause()), (2, "bad-tag"), "{tag}");
    }
}
