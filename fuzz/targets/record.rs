//! Any bytes are a record that survives writing and reading, or an error that is safe to print.

#![no_main]

use kinaschack_core::game::record;
use kinaschack::internals::text::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match record::read(bytes) {
    Ok(read) => assert_eq!(record::read(read.to_string().as_bytes()), Ok(read)),
    Err(error) => {
        let words = Language::English.record_error(&error);
        assert!(words.len() < 1500 && !words.contains(char::is_control));
    }
});
