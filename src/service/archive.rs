//! Looking back on games and results.

use std::sync::atomic::Ordering;

use super::{HeadToHead, Listed, PastResult, Period, Score, Service, StoreError};
use crate::game::{Game, GameId, Place, UserId};

/// Some milliseconds of work.
const RECORDED_AT_ONCE: u32 = 50;

impl Service {
    /// In the place's server, or outside one everywhere.
    pub async fn live_games_of(
        &self,
        user: UserId,
        place: Place,
        most: u32,
    ) -> Result<Vec<Game>, StoreError> {
        let mut games = self.readable(self.store.live_games_of(user, place, most).await?).await?;
        games.retain(|game| game.is_live() && game.table().player(user).is_some());
        Ok(games)
    }

    /// A game that cannot be read counts as none. It says so where it is played.
    pub(super) async fn if_readable(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        match self.store.game_by_id(id).await {
            Err(StoreError::Unreadable(..)) => Ok(None),
            found => found,
        }
    }

    pub(super) async fn readable(&self, ids: Vec<GameId>) -> Result<Vec<Game>, StoreError> {
        let mut games = Vec::new();
        for id in ids {
            games.extend(self.if_readable(id).await?);
        }
        Ok(games)
    }

    pub async fn archive(
        &self,
        user: UserId,
        place: Place,
        most: u32,
    ) -> Result<Vec<Listed>, StoreError> {
        self.store.archive(user, place, most).await
    }

    pub async fn scores(
        &self,
        place: Place,
        period: Period,
        most: u32,
    ) -> Result<Vec<Score>, StoreError> {
        self.store.scores(place, period, self.clock.wall(), most).await
    }

    pub async fn past_results(
        &self,
        place: Place,
        user: UserId,
        most: u32,
    ) -> Result<Vec<PastResult>, StoreError> {
        self.store.past_results(place, user, most).await
    }

    pub async fn head_to_head(
        &self,
        place: Place,
        user: UserId,
        other: UserId,
    ) -> Result<HeadToHead, StoreError> {
        self.store.head_to_head(place, user, other).await
    }

    /// Adds the results of a few of the games that ended before results were kept.
    pub async fn record_old_results(&self) -> Result<(), StoreError> {
        if self.has_all_results.load(Ordering::Relaxed) {
            return Ok(());
        }
        let mut games = Vec::new();
        for (id, at) in self.store.unrecorded(RECORDED_AT_ONCE).await? {
            games.push((id, at, self.if_readable(id).await?));
        }
        // Only a migration adds such games, so none comes later.
        self.has_all_results.store(games.is_empty(), Ordering::Relaxed);
        if games.is_empty() { Ok(()) } else { self.store.record_late(&games).await }
    }
}
