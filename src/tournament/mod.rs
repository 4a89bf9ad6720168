//! A tournament: the entry, who sits with whom, and the standings.
//!
//! [`Tournament::act`] takes a tournament, an actor, an action and the time, and gives the next
//! tournament and what the channel must hear. It does no I/O, and knows a game only by its result.

mod act;
mod cup;
mod denial;
mod entrant;
mod entry;
mod lattice;
mod mixing;
mod notice;
mod plan;
mod play;
mod round;
mod round_robin;
mod series;
mod standings;
mod state;
mod tally;

pub use act::{Action, Change};
pub use denial::Denial;
pub use entrant::Entrant;
pub use notice::Notice;
pub use plan::{Format, MAX_ENTRANTS, MAX_ROUNDS, Plan};
pub use round::{Round, SeatResult, Table};
pub use standings::Standing;
pub use state::{NewTable, Phase, Tournament};
