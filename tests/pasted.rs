//! Moves that are copied from the bot, or typed on another keyboard.

use kinaschack::internals::text::{Language, markdown};
use kinaschack_core::game::record;
use kinaschack_core::rules::{Board, Move, Race, Refusal, Written};

const OPENING: &str = "[Pieces 10] d4>d5 f14>f13";

fn race(text: &str) -> Race {
    *record::read(text.as_bytes()).unwrap().history.race()
}

fn attempt(race: &Race, text: &str) -> Result<Move, Refusal> {
    race.resolve(&read(text)?)
}

fn read(text: &str) -> Result<Written, Refusal> {
    Written::parse(text, Board::Star)
}

#[test]
fn a_move_is_read_from_the_messages_that_show_it() {
    let race = race(OPENING);
    for language in Language::ALL {
        for written in ["a3>c5>e5", "d5>d6"] {
            let played = attempt(&race, written).unwrap();
            let (path, list, red) =
                (language.path(&played), played.joined(", "), language.colour(played.seat()));
            let (from, to) = (played.from().to_string(), played.to().to_string());
            let turn = language.message("your-turn", [("who", "🔵 <@123456789>".into())]);
            let alt =
                language.message("alt-last-move", [("colour", red.into()), ("path", list.into())]);
            let mut shown = vec![
                path.clone(),
                language.message("hint", [("path", path.as_str().into())]),
                language.message("denied-already-made", [("path", path.as_str().into())]),
                format!("Du flyttade {from} till {to}."),
                language.message("refusal-unreadable", [("example", written.into())]),
                format!("{alt} Blå står på tur. Röd: d5 a4 b4. Blå: i17 h16."),
            ];
            for name in ["Anna", "A1", "A1 Anna", "b2 c3", "R2-D2", "7", "till", "שרה", "a1:"] {
                let who = format!("🔴 **{}**", markdown::escape(name));
                let moved = language
                    .message("moved", [("who", who.into()), ("path", path.as_str().into())]);
                let raw = format!("{moved} {turn} <t:1798200000:R>");
                shown.push(format!("Kinaschack APP — 12:34\n{} @B2", markdown::strip(&raw)));
                shown.extend([markdown::strip(&moved), format!("> {moved}"), raw]);
            }
            for text in shown {
                assert_eq!(attempt(&race, &text).as_ref(), Ok(&played), "{text}");
            }
        }
    }
}

#[test]
fn other_keyboards_and_parts_of_messages_read_the_same() {
    for text in [
        "Ａ３　＞　Ｃ５、ｅ５。",
        "а3>с5>е5",
        "Α3 ‒ С5 ― Ε5",
        "a3 ➡\u{fe0f} c5 ⟶ e5",
        "\u{202a}a3\u{200d}›c5\u{ad}>e5\u{202c}",
        "a٣>c۵>e5",
        "𝐚𝟑>𝐜𝟓>𝐞𝟓",
        "**a3\\>c5\\>e5**",
        "a3>c5>e5 (2 hopp)",
        "A1: a3 → c5 → e5 (2 jumps).",
        "/flytta drag:a3>c5>e5",
        "</flytta:123> drag: a3>c5>e5",
    ] {
        assert_eq!(read(text), read("a3>c5>e5"), "{text}");
    }
}

#[test]
fn what_could_be_another_move_is_refused() {
    for text in [
        "🔴 Anna: a3 → c5 (1 hopp).\n🔵 Datorn: f14 → f13.",
        "🔴 Anna: a3 → c5 → e",
        "🔴 Anna: a3 → c5 ee5",
        "🔴 Anna: a3 → c5 5e",
        "🔴 Anna: a3 → c5 till e",
        "🔴 Anna: aa3 → c5 → e5 (2 hopp).",
        "3a c5 → e5 (2 hopp).",
        "e5 ← c5 ← a3",
        "a3>c1²",
        "Du kan flytta: a3, b3.",
        "You can move: a3, b3.",
        "Row 5 runs from w5 to i5.",
        "Röd: a1 a2.",
        "anna: a3>c5",
        "anna: /flytta drag:a3>c5",
    ] {
        assert_eq!(read(text), Err(Refusal::Unreadable), "{text}");
    }
    assert!(Written::parse_bare("anna: a3 → c5", Board::Star).is_err());
}

#[test]
fn one_hole_and_half_a_move_are_read_alike() {
    let race = race(OPENING);
    for text in ["3 · c5", "[c5]", "Ｃ５", "с5\u{200e}"] {
        assert_eq!(Written::parse_hole(text, Board::Star).unwrap().to_string(), "c5", "{text}");
    }
    for (text, plain) in [("Ａ３＞ｅ", "a3>e"), ("а", "a"), ("💡 a3 → c5 (1 hopp).", "a3>c5")]
    {
        assert!(!race.completions(plain).is_empty());
        assert_eq!(race.completions(text), race.completions(plain), "{text}");
    }
}
