//! What one person does alone while the other pieces stand still: lessons and puzzles. No I/O.

mod attempt;
mod day;
mod lessons;
mod puzzle;
mod solve;

pub use attempt::{Action, Attempt, Denial};
pub use day::Day;
pub use lessons::{Lesson, Miss, Stage, Verdict};
pub use puzzle::{Puzzle, PuzzleId};
pub use solve::Solve;
