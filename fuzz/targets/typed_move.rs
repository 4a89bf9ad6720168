//! Any text is a legal move that reads back as itself, or a refusal that fits in a message.

#![no_main]

use std::sync::LazyLock;

use kinaschack_core::game::record;
use kinaschack_core::rules::{Race, Written};
use kinaschack::internals::text::Language;

static RACE: LazyLock<Race> = LazyLock::new(|| {
    *record::read(b"[Board 127] c5>c6 g13>g12 e5>e6 e13>e12").unwrap().history.race()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = |text: &str| RACE.resolve(&Written::parse(text, RACE.position().variant().board)?);
    match read(text) {
        Ok(played) => {
            assert!(RACE.position().reach(played.seat()).of(played.from()).contains(played.to()));
            assert_eq!(read(&played.to_string()), Ok(played));
        }
        Err(refusal) => assert!(Language::Swedish.refusal(&refusal, &RACE).len() < 1000),
    }
    RACE.completions(text);
});
