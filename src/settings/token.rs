//! The bot's token, as people paste it.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use kinaschack_core::decode::decode;

use super::env_file::unquoted;

const MAX_FILE: u64 = 4096;

/// The bot's secret. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    pub fn new(value: &str) -> Option<Self> {
        let value = value.strip_prefix("Bot ").unwrap_or(value).trim();
        value.bytes().all(|byte| byte.is_ascii_graphic()).then(|| Self(value.to_owned()))
    }

    /// `None` unless the file has a token and nothing else.
    pub(super) fn in_file(path: &Path) -> io::Result<Option<Self>> {
        let mut bytes = Vec::new();
        let is_whole =
            File::open(path)?.take(MAX_FILE).read_to_end(&mut bytes)? < MAX_FILE as usize;
        let text = decode(&bytes);
        let text = unquoted(&text);
        let is_plausible = is_whole && !text.is_empty() && !text.contains('=');
        Ok(if is_plausible { Self::new(text) } else { None })
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}
