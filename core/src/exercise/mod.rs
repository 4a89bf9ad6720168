//! What one person does alone while the other pieces stand still: lessons and puzzles. No I/O.

mod attempt;
mod lessons;
mod puzzle;
mod streak;

pub use attempt::{Action, Attempt, Denial, Help};
pub use lessons::{Feedback, Lesson, LessonStep, Miss};
pub use puzzle::{Puzzle, PuzzleId};
pub use streak::{EXCUSING_OUTAGE, GRACE, Solve, StreakCalendar};
