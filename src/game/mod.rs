//! A game among people: the lobby, the seats, votes and the record.
//!
//! Each action either changes the `Game` or is denied and changes nothing. Time and randomness
//! are passed in.

mod clock;
mod computers;
mod denial;
mod event;
mod history;
mod ids;
mod import;
mod lobby;
mod name;
mod options;
mod place;
mod play;
mod privacy;
pub mod rating;
pub mod record;
mod state;
mod stored;
mod table;
mod take_back;
mod votes;

pub use clock::{Alarm, Timer, Verdict};
pub use denial::Denial;
pub use event::{Entry, Event, Logged};
pub use history::History;
pub use ids::{ChannelId, GameId, GuildId, MessageId, Time, UserId, Version};
pub use name::{Name, Person, printable};
pub use options::{Level, Options, Order};
pub use place::{Place, Scope, Shards};
pub use state::{Game, Phase};
pub use stored::{Corrupt, Stored};
pub use table::{Player, Table};
pub use take_back::TakeBack;
pub use votes::Tally;
