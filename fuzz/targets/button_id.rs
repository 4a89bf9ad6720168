//! Any text is no button, or one whose own id means the same and is within Discord's limit if the text is.

#![no_main]

use kinaschack::internals::chat::ButtonId;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(id) = ButtonId::parse(text) {
        assert_eq!(ButtonId::parse(&id.to_string()), Some(id));
        assert!(id.to_string().len() <= text.len().max(100));
    }
});
