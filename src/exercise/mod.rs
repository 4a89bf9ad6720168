//! What one person does alone while the other pieces stand still: lessons and puzzles. No I/O.

mod lessons;

pub use lessons::{Lesson, Miss, Stage, Verdict};
