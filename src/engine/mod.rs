//! The computer player. Pure: it is given a game, a seed and a budget, and returns a move.
//!
//! `docs/computer.md` describes how it thinks and how well it plays.

pub mod beginner;
mod budget;
mod choice;
mod crowd;
mod duel;
pub mod evaluator;
pub mod features;
#[cfg(feature = "internals")]
pub mod fingerprint;
pub mod guess;
pub mod ladder;
pub mod move_filters;
pub mod network;
mod playout;
mod proof;
pub mod puzzle;
pub mod review;
pub mod shortlist;
pub mod simd;
mod solo;
mod variety;
pub mod weights;

#[cfg(feature = "internals")]
pub use choice::{Decision, choose_alone};
pub use choice::{choose, hint};
