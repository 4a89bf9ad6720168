//! Giving a game its thread, or its turn in the channel.

use serde_json::json;
use sqlx::query_scalar;

use super::{Store, StoreError};
use crate::game::{ChannelId, GameId, MessageId};

impl Store {
    pub async fn set_anchor(&self, game: GameId, anchor: MessageId) -> Result<(), StoreError> {
        let sql = "UPDATE games SET anchor_id = ? WHERE id = ?";
        self.writer.execute(sql, vec![json!(anchor), json!(game)]).await
    }

    /// Moves a game and what it has to tell into `channel`. It has waited for `seconds`, which
    /// count against nobody's time.
    pub async fn place(
        &self,
        game: GameId,
        channel: ChannelId,
        seconds: i64,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE outbox SET channel_id = $2, held = 0 WHERE held = 1
                 AND channel_id = (SELECT channel_id FROM games WHERE id = $1 AND awaits IS NOT NULL);
             UPDATE games SET channel_id = $2, awaits = NULL, parent_id = nullif(parent_id, $2),
                 paused = paused + $3, due_at = iif(due_at = 0, 0, due_at + $3)
             WHERE id = $1 AND awaits IS NOT NULL";
        self.writer.execute(sql, vec![json!(game), json!(channel), seconds.into()]).await
    }

    /// For a game whose thread cannot be made.
    pub async fn await_channel(&self, game: GameId) -> Result<(), StoreError> {
        let sql = "UPDATE games SET awaits = 'channel' WHERE id = ? AND awaits IS NOT NULL";
        self.writer.execute(sql, vec![json!(game)]).await
    }

    /// The game that has waited longest for the channel.
    pub async fn next_in_line(&self, channel: ChannelId) -> Result<Option<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT id FROM games WHERE awaits = 'channel' AND parent_id = ?
                 AND phase IN ('lobby', 'playing') ORDER BY id LIMIT 1",
        );
        Ok(select.bind(channel.0 as i64).fetch_optional(&self.readers).await?.map(GameId))
    }

    /// The latest games that have had a thread in the channel, oldest first.
    pub async fn threads_in(
        &self,
        channel: ChannelId,
        most: u32,
    ) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT id FROM games WHERE parent_id = ? AND awaits IS NULL ORDER BY id DESC LIMIT ?",
        );
        let ids = select.bind(channel.0 as i64).bind(most).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().rev().map(GameId).collect())
    }
}
