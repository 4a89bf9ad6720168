//! Kinaschack: a Discord bot for Chinese checkers by the Swedish rules.
//!
//! The product is the binary. `docs/architecture.md` describes the layers.

mod calendar;
mod chat;
mod cli;
mod decode;
mod discord;
mod engine;
mod exercise;
mod game;
mod outbox;
mod render;
mod rules;
mod service;
mod settings;
mod store;
mod terminal;
mod text;
mod tournament;

pub use cli::run;

/// The layers, for this repository's own tests, benchmarks and examples. Not a stable API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
    }
    expose!(
        calendar, chat, cli, engine, exercise, game, outbox, render, rules, service, settings,
        store, terminal, text, tournament
    );
}
