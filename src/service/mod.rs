//! Runs games: one queue for each channel, and a commit before anything is announced.
//!
//! No game is kept in memory. Each action reads its game, lets it decide and stores the change.

mod access;
mod archive;
mod attempts;
mod careers;
mod change;
mod clock;
mod computers;
mod demand;
mod games;
mod invitations;
mod pending;
mod preferences;
mod privacy;
mod puzzles;
mod queues;
mod quota;
mod reviews;
mod tournaments;
mod venues;
mod workers;

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use access::{Access, Permission, Threads};
pub use attempts::Progress;
pub use change::{About, Committed, Outgoing, Target};
#[cfg(feature = "internals")]
pub use computers::think;
pub use preferences::ServerSettings;
pub use puzzles::make_puzzle;
pub use quota::{Claim, Excess};
pub use workers::{Workers, cores};

use crate::game::{Denial, Game, Scope, Shards, Time};
use crate::render::RenderError;
use crate::store::Store;
pub use crate::store::{
    BoardMessage, HeadToHead, Health, Hosted, Job, Listed, PastResult, PendingId, Period, Receipt,
    Score, Slot, Solver, StoreError, Which,
};
use careers::Names;
use clock::Clock;
use preferences::Preferences;
use privacy::Scrubbing;
use queues::Queues;

pub struct Service {
    store: Store,
    /// Set when the number of shards is known.
    scope: Mutex<Scope>,
    queues: Queues,
    /// A second queue for each channel, held while its computers think.
    thinking: Queues,
    /// A third, held while its tournament changes.
    tournament_queues: Queues,
    pings: invitations::Pings,
    preferences: Preferences,
    names: Names,
    reviews: reviews::Reviews,
    puzzles_ahead: puzzles::Ahead,
    scrubbing: Mutex<Scrubbing>,
    has_all_results: AtomicBool,
    pub quota: quota::Quota,
    pub clock: Clock,
    pub workers: Workers,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("there is no game")]
    NoGame,
    /// With the game as it still is, if there is one.
    #[error("it was denied: {0:?}")]
    Denied(Denial, Option<Box<Game>>),
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error("the asker has no such game to look at")]
    NotInArchive,
    #[error("there is no tournament")]
    NoTournament,
    #[error("the tournament denied it: {0:?}")]
    Tournament(crate::tournament::Denial),
    #[error("there is no such puzzle")]
    NoPuzzle,
    #[error("the puzzle denied it: {0:?}")]
    Puzzle(crate::exercise::Denial),
    #[error("too much heavy work was asked for")]
    Excess(Excess),
    #[error("a bug, which has been logged")]
    Broken,
}

impl From<crate::tournament::Denial> for Failure {
    fn from(denial: crate::tournament::Denial) -> Self {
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
    pub async fn start(store: Store, scope: Scope, now: Time) -> Result<Self, StoreError> {
        let service = Self {
            preferences: Preferences::load(&store).await?,
            clock: Clock::new(store.game_time(scope).await?.unwrap_or(now), now),
            store,
            scope: Mutex::new(scope),
            queues: Queues::default(),
            thinking: Queues::default(),
            quota: quota::Quota::default(),
            reviews: Mutex::default(),
            tournament_queues: Queues::default(),
            pings: Mutex::default(),
            names: Names::default(),
            puzzles_ahead: puzzles::Ahead::default(),
            scrubbing: Mutex::default(),
            has_all_results: AtomicBool::new(false),
            workers: Workers::start(),
        };
        service.save_clock().await?;
        Ok(service)
    }

    pub fn scope(&self) -> Scope {
        *lock(&self.scope)
    }

    /// For when Discord has said how many shards there are.
    pub fn set_shards(&self, shards: Shards) {
        *lock(&self.scope) = Scope::Discord(shards);
    }

    pub async fn close(&self) {
        if let Err(error) = self.save_clock().await {
            tracing::warn!(%error, "the clock was not saved");
        }
        self.store.close().await;
    }

    pub async fn health(&self) -> Result<Health, StoreError> {
        self.store.health().await
    }
}

/// Locks also after a panic elsewhere. What these locks guard is never left half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
