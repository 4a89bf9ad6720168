//! What the bot still owes its channels: alarms, and news that has not been told.

use std::cmp::min_by_key;
use std::ops::Range;

use sqlx::{SqliteConnection, query, query_as};

use super::games::place;
use super::writer::Write;
use super::{Store, StoreError};
use crate::game::{ChannelId, GameId, MessageId, Place, Scope, Shards, Time, Version};

/// A public message with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub message: MessageId,
    /// The text that it shrinks to.
    pub line: String,
}

/// That a channel has heard of a game.
#[derive(Clone, Debug)]
pub struct Told {
    pub game: GameId,
    /// The changes, by the version before each.
    pub changes: Range<Version>,
    pub board: Option<Board>,
}

impl Store {
    /// The places in `scope` with untold news or an alarm that is due.
    pub async fn places_with_chores(
        &self,
        scope: Scope,
        now: Time,
    ) -> Result<Vec<Place>, StoreError> {
        let shards = match scope {
            Scope::Terminal => Shards::all(1),
            Scope::Discord(shards) => shards,
        };
        let rows: Vec<(i64, Option<i64>)> = query_as(
            "SELECT * FROM (
                 SELECT channel_id, guild_id FROM untold CROSS JOIN games ON id = game_id
                 UNION ALL SELECT channel_id, guild_id FROM games WHERE due_at <= ?
             ) WHERE (channel_id = 0) = ? AND (coalesce(guild_id, 0) >> 22) % ? BETWEEN ? AND ?",
        )
        .bind(now.0)
        .bind(scope == Scope::Terminal)
        .bind(shards.total)
        .bind(shards.first)
        .bind(shards.last)
        .fetch_all(&self.readers)
        .await?;
        Ok(rows.into_iter().map(|(channel, guild)| place(channel, guild)).collect())
    }

    /// The channel's oldest untold change: its game, and the version before it.
    pub async fn untold(
        &self,
        channel: ChannelId,
    ) -> Result<Option<(GameId, Version)>, StoreError> {
        let row: Option<(i64, u32)> = query_as(
            "SELECT game_id, since FROM games JOIN untold ON id = game_id
             WHERE channel_id = ? ORDER BY game_id, since LIMIT 1",
        )
        .bind(channel.0 as i64)
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(game, since)| (GameId(game), Version(since))))
    }

    /// Stops the chores of a game that cannot be read. With `for_good` it also gives up its channel.
    /// Its moves and its players are left as they are.
    pub async fn shelve(&self, game: GameId, for_good: bool) -> Result<(), StoreError> {
        self.writer.write(Shelve { game, for_good }).await
    }

    /// Returns the board that is now outdated, if any.
    pub async fn mark_told(&self, told: Told) -> Result<Option<Board>, StoreError> {
        self.writer.write(told).await
    }
}

impl Write for Told {
    type Output = Option<Board>;
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Option<Board>> {
        // One call, since each is a trip to the connection's thread. There is at most one row, but
        // `fetch_optional` would not wait for the update after it.
        let mut rows: Vec<(i64, String)> = query_as(
            "DELETE FROM untold WHERE game_id = $1 AND since >= $2 AND since < $3;
             SELECT board_id, board_line FROM games WHERE id = $1 AND board_id != $4;
             UPDATE games SET board_id = $4, board_line = $5
             WHERE id = $1 AND coalesce(board_id, 0) <= $4",
        )
        .bind(self.game.0)
        .bind(self.changes.start.0)
        .bind(self.changes.end.0)
        .bind(self.board.as_ref().map(|new| new.message.0 as i64))
        .bind(self.board.as_ref().map(|new| &new.line))
        .fetch_all(db)
        .await?;
        let (Some((id, line)), Some(new)) = (rows.pop(), &self.board) else { return Ok(None) };
        let old = Board { message: MessageId(id as u64), line };
        // Two answers can overtake each other. Ids tell which stands lower in the channel.
        Ok(Some(min_by_key(old, new.clone(), |it| it.message)))
    }
}

struct Shelve {
    game: GameId,
    for_good: bool,
}

impl Write for Shelve {
    type Output = ();

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        query("DELETE FROM untold WHERE game_id = ?").bind(self.game.0).execute(&mut *db).await?;
        let update = query(
            "UPDATE games SET due_at = NULL, phase = iif(?, 'unreadable', phase) WHERE id = ?",
        );
        update.bind(self.for_good).bind(self.game.0).execute(db).await.map(drop)
    }
}
