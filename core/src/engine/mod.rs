//! The computer player. Pure: it is given a game, a seed and a budget, and returns a move.
//!
//! `docs/computer.md` describes how it thinks and how well it plays.

pub mod analysis;
pub mod beginner;
mod blocked;
pub mod budget;
mod choice;
mod crowd;
mod duel;
pub mod evaluator;
pub mod features;
pub mod finish;
pub mod guess;
pub mod judge;
pub mod ladder;
pub mod move_filters;
pub mod network;
mod playout;
mod proof;
pub mod puzzle;
pub mod reason;
pub mod shortlist;
pub mod simd;
mod solo;
mod stakes;
mod variety;
pub mod weights;

pub use choice::{Decision, choose, computer_moves, hint};
