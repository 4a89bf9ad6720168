//! Dates and time zones, on top of `jiff`. The zones' rules are compiled in.

mod day;
mod typed;
mod zone;

pub use day::Day;
pub use zone::Zone;
