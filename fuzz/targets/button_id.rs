//! Any text is no button, or one whose own id means the same and is within Discord's limit if the text is.

#![no_main]

use kinaschack::internals::chat::read_button;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(id) = read_button(text) {
        assert_eq!(read_button(&id.to_string()).as_ref(), Some(&id));
        assert!(id.to_string().len() <= text.len().max(100));
    }
});
