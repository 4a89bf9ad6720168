//! A tournament: the entry, who sits with whom, and the standings.
//!
//! [`Tournament::act`] takes a tournament, an actor, an action and the time, and gives the next
//! tournament and what the channel must hear. It does no I/O, and knows a game only by its result.

mod act;
mod cup;
mod entry;
mod history;
mod length;
mod matches;
mod mixing;
mod notice;
mod play;
mod round;
mod schedules;
mod series;
mod standings;
mod state;
mod swiss;

pub use act::{Action, Change};
pub use notice::{Denial, Notice};
pub use round::{Round, SeatResult, Table};
pub use standings::{Standing, TieBreak};
pub use state::{
    Entrant, Format, MAX_DAYS_AHEAD, MAX_ENTRANTS, MAX_ROUNDS, NewTable, Phase, Terms, Tournament,
};
