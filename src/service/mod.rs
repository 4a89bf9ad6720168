//! Runs games: one queue for each channel, and a commit before anything is announced.
//!
//! No game is kept in memory. Each action reads its game, lets it decide and stores the change.

mod chores;
mod clock;
mod computers;
mod games;
mod preferences;
mod privacy;
mod queues;
mod workers;

use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(feature = "internals")]
pub use computers::think;
pub use games::{Changed, Occasion};
pub use preferences::ServerSettings;
pub use workers::{Workers, cores};

use crate::game::rating::Career;
use crate::game::{Denial, Game, Place, Scope, Time, UserId};
use crate::render::RenderError;
pub use crate::store::{Board, Health, StoreError, Told, Which};
use crate::store::{Store, Uptime};
use preferences::Preferences;
use queues::Queues;

pub struct Service {
    store: Store,
    scope: Scope,
    queues: Queues,
    /// A second queue for each channel, held while its computers think.
    thinking: Queues,
    preferences: Preferences,
    uptime: Mutex<Uptime>,
    pub workers: Workers,
}

#[derive(Debug)]
pub enum Failure {
    NoGame,
    /// With the game as it still is, if there is one.
    Denied(Denial, Option<Box<Game>>),
    Store(StoreError),
    /// A bug, which has been logged.
    Broken,
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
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
        let uptime = store.uptime(scope).await?.unwrap_or(Uptime { last_seen: now, downtime: 0 });
        let service = Self {
            preferences: Preferences::load(&store).await?,
            store,
            scope,
            queues: Queues::default(),
            thinking: Queues::default(),
            uptime: Mutex::new(uptime),
            workers: Workers::start(),
        };
        service.resume(now).await?;
        Ok(service)
    }

    pub async fn close(&self) {
        if let Err(error) = self.save_uptime().await {
            tracing::warn!(%error, "the clock was not saved");
        }
        self.store.close().await;
    }

    pub async fn health(&self) -> Result<Health, StoreError> {
        self.store.health().await
    }

    pub async fn top(&self, place: Place, count: u32) -> Result<Vec<Career>, StoreError> {
        self.store.top(place, count).await
    }

    pub async fn career(&self, place: Place, user: UserId) -> Result<Career, StoreError> {
        self.store.career(place, user).await
    }
}

/// Locks also after a panic elsewhere. What these locks guard is never left half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
