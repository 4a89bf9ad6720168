//! The bot's token, as people paste it.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use kinaschack_core::decode::decode;

use super::env_file::unquoted;

const MAX_FILE: u64 = 4096;
/// Today's have about 72 characters.
const LONGEST: usize = 200;

/// The bot's secret. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

/// What the developer portal has beside the token, each with a button that copies it.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotAToken {
    #[error("That is the Application ID, and not the token.")]
    ApplicationId,
    #[error("That is the Public Key, and not the token.")]
    PublicKey,
    #[error("That is the Client Secret, and not the token.")]
    ClientSecret,
    #[error("That is not a token, which is some 70 characters with two dots and no spaces.")]
    Other,
}

impl Token {
    /// Alone or as a line of `.env`. Only what may be a token is ever sent to Discord.
    pub fn pasted(text: &str) -> Result<Self, NotAToken> {
        let text = text.split_once("TOKEN=").map_or(text, |(_, value)| value);
        let token = Self::new(unquoted(text)).ok_or(NotAToken::Other)?;
        let has_only = |is_allowed: fn(&u8) -> bool| token.0.as_bytes().iter().all(is_allowed);
        match token.0.len() {
            17..=20 if has_only(u8::is_ascii_digit) => Err(NotAToken::ApplicationId),
            64 if has_only(u8::is_ascii_hexdigit) => Err(NotAToken::PublicKey),
            32 if !token.0.contains('.') => Err(NotAToken::ClientSecret),
            ..=LONGEST if token.0.contains('.') => Ok(token),
            _ => Err(NotAToken::Other),
        }
    }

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
