//! Any text is no button, or one whose own id means the same and fits Discord's limit.

#![no_main]

use kinaschack_fuzz::buttons::ButtonId;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(id) = ButtonId::parse(text) {
        assert_eq!(ButtonId::parse(&id.to_string()), Some(id));
        assert!(id.to_string().len() <= 100);
    }
});
