//! The computer player. Pure: it is given a game, a seed and a budget, and returns a move.
//!
//! `docs/computer.md` describes how it thinks and how well it plays.

mod beginner;
mod best_reply;
pub mod budget;
mod choice;
mod duel;
pub mod evaluator;
pub mod features;
#[cfg(feature = "internals")]
pub mod fingerprint;
mod move_filters;
pub mod playouts;
mod proof;
pub mod puzzle;
pub mod review;
pub mod shortlist;
pub mod solo;
pub mod weights;

pub use choice::choose;
#[cfg(feature = "internals")]
pub use choice::{Turn, choose_alone};
