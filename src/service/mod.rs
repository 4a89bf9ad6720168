//! Runs games: one queue for each channel, and a commit before anything is announced.
//!
//! No game is kept in memory. Each action reads its game, lets it decide and stores the change.

mod queues;

use crate::game::{ChannelId, Denial, Game, GameId, Place, Time, Version};
use crate::store::Store;
pub use crate::store::{StoreError, Which};
use queues::Queues;

pub struct Service {
    store: Store,
    queues: Queues,
}

#[derive(Debug)]
pub enum Failure {
    NoGame,
    /// With the game as it still is, if there is one.
    Denied(Denial, Option<Box<Game>>),
    Store(StoreError),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Failure {
    pub fn denied(denial: Denial, game: &Game) -> Self {
        Self::Denied(denial, Some(Box::new(game.clone())))
    }
}

/// A game after a change that is safely stored.
pub struct Changed {
    pub game: Game,
    /// The version before the change.
    pub since: Version,
}

/// Where and when something is done.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub place: Place,
    pub now: Time,
    /// The game that a pressed button belongs to. No other game is touched.
    pub game: Option<GameId>,
}

impl Service {
    pub fn new(store: Store) -> Self {
        Self { store, queues: Queues::default() }
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    pub async fn find(&self, channel: ChannelId, which: Which) -> Result<Game, Failure> {
        self.store.game(channel, which).await?.ok_or(Failure::NoGame)
    }

    /// The channel's latest game, unless the occasion is about another.
    pub async fn present(&self, occasion: Occasion) -> Result<Game, Failure> {
        let game = self.find(occasion.place.channel, Which::Latest).await?;
        if occasion.game.is_some_and(|id| id != game.id) {
            return Err(Failure::denied(Denial::Outdated, &game));
        }
        Ok(game)
    }

    /// Gives the channel the game that `create` makes, unless it has a live one.
    pub async fn open(
        &self,
        occasion: Occasion,
        create: impl FnOnce(Time) -> Result<Game, Denial>,
    ) -> Result<Changed, Failure> {
        let _turn = self.queues.wait(occasion.place.channel).await;
        let latest = self.store.game(occasion.place.channel, Which::Latest).await?;
        if let Some(live) = latest.filter(Game::is_live) {
            return Err(Failure::denied(Denial::ChannelTaken, &live));
        }
        let mut game = create(occasion.now).map_err(|denial| Failure::Denied(denial, None))?;
        game.id = self.store.save(None, &game, occasion.now).await?;
        Ok(Changed { game, since: Version(0) })
    }

    /// Lets `act` change the channel's game, and stores the change. A denial stores nothing.
    pub async fn change<T>(
        &self,
        occasion: Occasion,
        act: impl FnOnce(&mut Game, Time) -> Result<T, Denial>,
    ) -> Result<(Changed, T), Failure> {
        let _turn = self.queues.wait(occasion.place.channel).await;
        let before = self.present(occasion).await?;
        let mut game = before.clone();
        let outcome =
            act(&mut game, occasion.now).map_err(|denial| Failure::denied(denial, &before))?;
        if game != before {
            self.store.save(Some(&before), &game, occasion.now).await?;
        }
        Ok((Changed { game, since: before.version() }, outcome))
    }
}
