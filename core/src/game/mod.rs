//! A game among people: the lobby, the seats, votes and the record.
//!
//! [`Game::act`] takes a game, an actor, an action and the time, and gives the next game and what
//! the channel must hear. It does no I/O.

mod absences;
mod act;
mod clock;
mod computers;
mod deadlines;
mod denial;
mod going_back;
mod history;
mod ids;
mod kind;
mod ladder;
mod leaving;
mod lineup;
mod lobby;
mod move_plan;
mod moves;
mod name;
mod notice;
mod opening;
mod options;
mod pause;
mod performance;
mod picker;
mod place;
mod placing;
mod plans;
mod player;
pub mod rating;
pub mod record;
mod result;
mod rung;
mod seating;
mod state;
mod stored;
mod summary;
mod table;
mod take_back;
mod task;
mod time;
mod votes;

pub use absences::PauseException;
pub use act::{Action, Actor, Change};
pub use clock::{Clock, StopReason, Verdict};

pub use denial::{Denial, Limited};
pub use history::{Entry, Event, History, Logged, NumberedMove};
pub use ids::{
    CareerId, ChannelId, GameId, GuildId, ImportId, MessageId, TournamentId, UserId, Version,
};
pub use kind::GameKind;
pub use ladder::LadderResult;
pub use lineup::{Lineup, Member};
pub use lobby::Joining;
pub use move_plan::{Hindrance, MovePlan, PlanDropped, PlannedMove};
pub use name::{Name, Person, printable};
pub use notice::{
    Cause, Closure, ImportedSeat, Invitation, NoThread, Notice, Question, SeatChange, Settlement,
};
pub use opening::Opening;
pub use options::{Difficulty, Level, Options, Order, Setting, TimeLimit};
pub use pause::{PAUSE_DAYS_EACH_YEAR, PAUSE_DAYS_IN_A_TOURNAMENT, Pause};
pub use performance::Performance;
pub use place::{Awaited, Location, Place, PlaceState, Scope, Shards};
pub use placing::{LONGEST_STOP, PlaceEvent};
pub use plans::{MOST_PLANNED, Outlook, Planning};
pub use player::{Occupant, Player, Role};
pub use result::{GameResult, RatingChange, RungChange};
pub use rung::{LadderPosition, Rung};
pub use seating::Seating;
pub use state::{Game, Phase};
pub use stored::{Corrupt, Stored};
pub use summary::{Progress, SideProgress, Summary};
pub use table::{Table, TakeBack, TournamentTable};
pub use task::Task;
pub use time::{Moment, Time, WallTime};
pub use votes::Tally;
