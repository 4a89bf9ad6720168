//! Kinaschack: a Discord bot for Chinese checkers by the Swedish rules.
//!
//! The product is the binary. `docs/architecture.md` describes the layers.

mod chat;
mod cli;
mod discord;
mod outbox;
mod service;
mod settings;
mod store;
mod terminal;
mod text;

pub use cli::run;

/// The layers, for this repository's own tests and benchmarks. Not a stable API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
    }
    expose!(chat, cli, outbox, service, settings, store, terminal, text);
}
