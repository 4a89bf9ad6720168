//! What one person does alone while the other pieces stand still: lessons and puzzles. No I/O.

mod attempt;
mod day;
mod lessons;
mod puzzle;

pub use attempt::{Action, Attempt, Denial};
pub use day::Day;
pub use lessons::{Feedback, Lesson, LessonStep, Miss};
pub use puzzle::{Puzzle, PuzzleId, Solve};
