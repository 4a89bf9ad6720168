//! Dates and time zones, on top of `jiff`. The zones' rules are compiled in.

mod day;
mod local;
mod stamp;
mod typed;
mod words;
mod zone;
mod zone_names;

pub use day::Day;
pub use local::{HeldMonth, LocalCalendar};
pub use stamp::{file_stamp, read_file_stamp};
pub use zone::Zone;
