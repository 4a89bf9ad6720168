//! A game among people: the lobby, the seats, votes and the record.
//!
//! [`Game::act`] takes a game, an actor, an action and the time, and gives the next game and what
//! the channel must hear. It does no I/O.

mod act;
mod computers;
mod deadlines;
mod denial;
mod event;
mod history;
mod ids;
mod ladder;
mod lobby;
mod moves;
mod name;
mod notice;
mod opening;
mod options;
mod overdue;
mod place;
mod player;
mod privacy;
mod questions;
pub mod rating;
pub mod record;
mod result;
mod rung;
mod settings;
mod skill;
mod state;
mod stored;
mod table;
mod take_back;
mod timer;
mod venue;
mod votes;

pub use act::{Action, Actor, Change};
pub use deadlines::Due;
pub use denial::Denial;
pub use event::{Entry, Event, Logged};
pub use history::History;
pub use ids::{ChannelId, GameId, GuildId, MessageId, Time, TournamentId, UserId, Version};
pub use ladder::Bout;
pub use name::{Name, Person, printable};
pub use notice::{Cause, Invitation, Notice, Outcome, Question};
pub use opening::Opening;
pub use options::{Difficulty, Level, Options, Order, TimeLimit};
pub use place::{Place, Scope, Shards};
pub use player::{Occupant, Player};
pub use result::{GameResult, RatingChange, RungChange};
pub use rung::{Climb, Rung};
pub use settings::Setting;
pub use state::{Game, Phase};
pub use stored::{Corrupt, Stored};
pub use table::{Table, TakeBack, TournamentTable};
pub use timer::{Timer, Verdict};
pub use venue::Venue;
pub use votes::Tally;
