//! Kinaschack: a Discord bot for Chinese checkers by the Swedish rules.
//!
//! The product is the binary. `docs/architecture.md` describes the layers.

mod app;
mod chat;
mod cli;
mod discord;
mod outbox;
mod service;
mod settings;
mod store;
mod terminal;
mod text;
mod ticker;

pub use cli::run;

/// The layers, for this repository's own tests and benchmarks. Not a stable API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
    }
    expose!(app, chat, cli, outbox, service, settings, store, terminal, text);
}
