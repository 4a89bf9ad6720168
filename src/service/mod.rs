//! Runs games: one queue for each channel, and a commit before anything is announced.
//!
//! No game is kept in memory. Each action reads its game, lets it decide and stores the change.

mod access;
mod analyses;
mod careers;
mod computers;
mod copies;
mod game_time;
mod games;
mod limits;
mod moderation;
mod pauses;
mod places;
mod preferences;
mod privacy;
mod puzzles;
mod queues;
mod restore;
mod tournaments;
mod transaction;
mod workers;
mod zones;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use access::{Access, Permission, Threads};
use careers::KnownNames;
pub use copies::CopyPlan;
use game_time::GameTime;
pub use games::Target;
use kinaschack_core::game::{Denial, Game, Scope, Shards, Time, UserId, WallTime};
use kinaschack_core::render::RenderError;
pub use limits::{QuotaError, QuotaPermit};
pub use moderation::Unchanged;
use preferences::Preferences;
pub use preferences::{Personal, ServerSettings};
pub use privacy::Forgotten;
use privacy::Scrubbing;
pub use puzzles::{Progress, make_puzzle};
use queues::Queues;
pub use tournaments::Asked;
pub use transaction::Committed;
pub use workers::{Workers, cores};
pub use zones::DefaultZones;

use crate::store::{Store, StoreError};
use crate::text::Language;

pub struct Service {
    /// What needs no queue and no decision is read from the store directly.
    pub store: Store,
    /// The scope is final when Discord has said how many shards there are.
    scope: Mutex<Scope>,
    queues: Queues,
    /// A second queue for each channel, held while its computers think.
    thinking: Queues,
    /// A third, held while its tournament changes.
    tournament_queues: Queues,
    /// A fourth, held while one of its games is analysed.
    analysing: Queues,
    /// One for each person, held while their pause changes.
    pausing: Queues<UserId>,
    /// Held while a new game gets the moves of another.
    copying_a_game: tokio::sync::Mutex<()>,
    /// Held through each use of a moderator's powers.
    moderating: tokio::sync::Mutex<()>,
    preferences: Preferences,
    pub default_zones: DefaultZones,
    names: KnownNames,
    puzzles_ahead: puzzles::Ahead,
    /// Shared by requests to be forgotten. The ticker takes it alone, to finish what they have left.
    forgetting: tokio::sync::RwLock<()>,
    scrubbing: Mutex<Scrubbing>,
    next_look_for_old_games: Mutex<Time>,

    copy_fault: Mutex<Option<StoreError>>,
    pub limits: limits::Limits,
    pub time: GameTime,
    pub workers: Workers,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("there is no game")]
    NoGame,
    /// The denial, and the game as it still is if there is one.
    #[error("it was denied: {0:?}")]
    Denied(Denial, Option<Box<Game>>),
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error("the asker has no such game to look at")]
    NotInArchive,
    #[error("the game can be played on, and so has no analysis")]
    Resumable,
    #[error("the imported game is no longer kept")]
    NoImport,
    #[error("the asker's imported games take all the room that they may")]
    NoRoomForImport,
    #[error("there is no tournament")]
    NoTournament,
    #[error("the tournament denied it: {0:?}")]
    Tournament(kinaschack_core::tournament::Denial),
    #[error("that person is barred from the server")]
    Barred,
    #[error("a moderator's request changes nothing: {0:?}")]
    Unchanged(Unchanged),
    #[error("there is no such puzzle")]
    NoPuzzle,
    #[error("the puzzle denied it: {0:?}")]
    Puzzle(kinaschack_core::exercise::Denial),
    #[error("the year has only {0} days of pause left")]
    NoPauseDays(u32),
    #[error("too much heavy work was asked for")]
    Quota(QuotaError),
    #[error("a bug, which has been logged")]
    Broken,
}

impl From<kinaschack_core::tournament::Denial> for Failure {
    fn from(denial: kinaschack_core::tournament::Denial) -> Self {
        Self::Tournament(denial)
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        tracing::error!(%error, "no picture");
        Self::Broken
    }
}

impl Failure {
    pub fn denied(denial: Denial, game: &Game) -> Self {
        Self::Denied(denial, Some(Box::new(game.clone())))
    }
}

impl Service {
    pub async fn start(store: Store, scope: Scope, now: WallTime) -> Result<Self, StoreError> {
        let store = if scope == Scope::Terminal { store.unbatched() } else { store };
        let service = Self {
            preferences: Preferences::load(&store).await?,
            // In a new database, game time starts level with the date.
            time: GameTime::new(store.game_time(scope).await?.unwrap_or(Time(now.0)), now),
            store,
            scope: Mutex::new(scope),
            queues: Queues::default(),
            thinking: Queues::default(),
            limits: limits::Limits::default(),
            analysing: Queues::default(),
            tournament_queues: Queues::default(),
            pausing: Queues::default(),
            copying_a_game: tokio::sync::Mutex::default(),
            moderating: tokio::sync::Mutex::default(),
            default_zones: DefaultZones::new(None, Language::default()),
            names: KnownNames::default(),
            puzzles_ahead: puzzles::Ahead::default(),
            forgetting: tokio::sync::RwLock::default(),
            scrubbing: Mutex::default(),
            next_look_for_old_games: Mutex::default(),

            copy_fault: Mutex::default(),
            workers: Workers::start(),
        };
        service.save_clock().await?;
        Ok(service)
    }

    pub fn scope(&self) -> Scope {
        *lock(&self.scope)
    }

    pub fn set_shards(&self, shards: Shards) {
        *lock(&self.scope) = Scope::Discord(shards);
    }

    pub async fn close(&self) {
        if let Err(error) = self.save_clock().await {
            tracing::warn!(%error, "the clock was not saved");
        }
        self.store.close().await;
    }
}

/// Locks also after a panic elsewhere. What these locks guard is never left half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
