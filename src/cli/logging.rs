//! The log, on standard error.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

use tracing::level_filters::LevelFilter;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::settings::{Settings, Token};

/// Set when the bot starts, which may be after a game in the terminal.
static TOKEN: OnceLock<Token> = OnceLock::new();

/// `token` is the bot's, and `None` for the terminal.
pub fn start(settings: &Settings, token: Option<&Token>) {
    if let Some(token) = token {
        let _ = TOKEN.set(token.clone());
    }
    // Below `warn`, libraries log whole requests and frames, with tokens in them. Serenity does so
    // in its warnings too.
    let ceiling = Targets::new()
        .with_default(LevelFilter::WARN)
        .with_target("serenity", LevelFilter::OFF)
        .with_target("kinaschack", LevelFilter::TRACE);
    // In the terminal, the game itself is the output.
    let is_wanted = |line: &Metadata<'_>| TOKEN.get().is_some() || *line.level() <= Level::WARN;
    let output = tracing_subscriber::fmt::layer()
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .with_writer((|| Redacted).with_filter(is_wanted));
    let _ = tracing_subscriber::registry()
        .with(output)
        .with(settings.log.clone())
        .with(ceiling)
        .try_init();
}

/// Standard error without the token. Each write is one whole line of the log.
struct Redacted;

impl Write for Redacted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line = String::from_utf8_lossy(bytes);
        let line = TOKEN
            .get()
            .map_or(line.clone(), |token| line.replace(token.reveal(), "[token]").into());
        // A log on a full disk must not fail a move.
        let _ = io::stderr().write_all(line.as_bytes());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}
