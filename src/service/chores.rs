//! What the bot does by itself: ringing alarms, and catching up on untold news.

use super::{Board, Changed, Failure, Service, StoreError, Told, Which};
use crate::game::{Alarm, ChannelId, Game, GameId, Place, Time};

impl Service {
    pub async fn places_with_chores(&self, at: Time) -> Result<Vec<Place>, StoreError> {
        self.store.places_with_chores(self.scope, self.game_time(at)).await
    }

    /// The channel's oldest untold change, with all that followed in that game. `is_quiet` says
    /// that no answer is on its way there, which would tell of it.
    pub async fn untold(
        &self,
        channel: ChannelId,
        is_quiet: impl Fn() -> bool,
    ) -> Result<Option<Changed>, Failure> {
        let _turn = self.queues.wait(channel).await;
        if !is_quiet() {
            return Ok(None);
        }
        let Some((id, since)) = self.store.untold(channel).await? else { return Ok(None) };
        Ok(Some(Changed { game: self.find(channel, Which::Exactly(id)).await?, since }))
    }

    /// Rings the channel's alarm, if one is due.
    pub async fn ring(
        &self,
        channel: ChannelId,
        at: Time,
    ) -> Result<Option<(Game, Alarm)>, Failure> {
        let _turn = self.queues.wait(channel).await;
        let Some(game) = self.store.game(channel, Which::Latest).await? else { return Ok(None) };
        let (changed, alarm) = self.apply(game, at, |game, now| Ok(game.ring(now))).await?;
        Ok(alarm.map(|alarm| (changed.game, alarm)))
    }

    /// Stops the chores of a game that cannot be read.
    pub async fn shelve(&self, game: GameId) -> Result<(), StoreError> {
        self.store.shelve(game, false).await
    }

    /// Returns the board that is now outdated, if any.
    pub async fn mark_told(&self, told: Told) -> Result<Option<Board>, StoreError> {
        self.store.mark_told(told).await
    }
}
