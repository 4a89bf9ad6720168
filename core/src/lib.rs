//! Chinese checkers by the Swedish rules, with no I/O: the rules, a game among people, tournaments,
//! puzzles, the computer player and the pictures. Time and randomness are passed in.
//!
//! It is a crate of its own so that it can be built for speed. It promises no stable API.

pub mod calendar;
pub mod decode;
pub mod engine;
pub mod exercise;
pub mod game;
pub mod render;
pub mod rules;
pub mod tournament;
