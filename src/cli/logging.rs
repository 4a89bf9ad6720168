//! The log, on standard error.

use std::io::{self, IsTerminal, Write};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::settings::{Settings, Token};

pub fn start(settings: &Settings, is_bot: bool) {
    // Below `warn`, libraries log whole requests and frames, with tokens in them. Serenity does so
    // in its warnings too.
    // In the terminal, the game itself is the output.
    let own = if is_bot { LevelFilter::TRACE } else { LevelFilter::WARN };
    let ceiling = Targets::new()
        .with_default(LevelFilter::WARN)
        .with_target("serenity", LevelFilter::OFF)
        .with_target("kinaschack", own);
    let token = settings.token.clone();
    let output = tracing_subscriber::fmt::layer()
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .with_writer(move || Redacted(token.clone()));
    tracing_subscriber::registry().with(output).with(settings.log.clone()).with(ceiling).init();
}

/// Standard error without the token. Each write is one whole line of the log.
struct Redacted(Option<Token>);

impl Write for Redacted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line = String::from_utf8_lossy(bytes);
        let line = self
            .0
            .as_ref()
            .map_or(line.clone(), |token| line.replace(token.reveal(), "[token]").into());
        // A log on a full disk must not fail a move.
        let _ = io::stderr().write_all(line.as_bytes());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}
