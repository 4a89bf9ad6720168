//! The layers that read what users hand in, compiled without Discord and the database.

#![allow(dead_code, unused_imports, reason = "the rest of the bot uses the rest")]

#[path = "../src/chat/buttons.rs"]
pub mod buttons;
#[path = "../src/decode.rs"]
mod decode;
#[path = "../src/game/mod.rs"]
pub mod game;
#[path = "../src/rules/mod.rs"]
pub mod rules;
#[path = "../src/text/mod.rs"]
pub mod text;
