//! A game among people: the lobby, the seats, votes and the record.
//!
//! Each action either changes the `Game` or is denied and changes nothing. Time and randomness
//! are passed in.

mod denial;
mod event;
mod history;
mod ids;
mod lobby;
mod name;
mod options;
mod play;
pub mod record;
mod state;
mod stored;
mod table;
mod votes;

pub use denial::Denial;
pub use event::{Entry, Event, Logged};
pub use history::History;
pub use ids::{ChannelId, GameId, GuildId, Place, Time, UserId, Version};
pub use name::{Name, Person, printable};
pub use options::{Options, Order};
pub use state::{Game, Phase};
pub use stored::{Corrupt, Stored};
pub use table::{Player, Table};
pub use votes::Tally;
