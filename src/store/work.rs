//! Where the bot has something to do by itself.

use sqlx::{FromRow, query_as};

use super::rows::PlaceRow;
use super::{Store, StoreError};
use crate::exercise::Day;
use crate::game::{Place, Scope, Time};

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Job {
    /// Pending messages, or an alarm that is due.
    Messages,
    ComputerMoves,
    /// A tournament has new results, or a game waits for its turn in the channel.
    NewGames,
    DailyPuzzle,
}

#[derive(FromRow)]
struct WorkRow {
    #[sqlx(flatten)]
    place: PlaceRow,
    job: Job,
}

impl Store {
    /// A game in line is looked at when its channel is free, and now and then in case the game
    /// there has been abandoned.
    pub async fn work(
        &self,
        scope: Scope,
        now: Time,
        today: Day,
    ) -> Result<Vec<(Place, Job)>, StoreError> {
        let mut rows: Vec<WorkRow> = query_as(
            "SELECT * FROM (
                 SELECT DISTINCT channel_id, guild_id, 'messages' AS job FROM outbox WHERE held = 0
                 UNION ALL SELECT channel_id, guild_id, iif(due_at = 0, 'computer-moves', 'messages')
                 FROM games WHERE due_at <= $1 AND awaits IS NULL
                 UNION ALL SELECT channel_id, guild_id, 'new-games' FROM tournaments WHERE due > 0
                 UNION ALL SELECT DISTINCT parent_id, guild_id, 'new-games' FROM games AS waiting
                 WHERE awaits = 'channel' AND phase IN ('lobby', 'playing') AND NOT EXISTS (
                     SELECT 1 FROM games WHERE channel_id = waiting.parent_id
                         AND phase IN ('lobby', 'playing') AND (tournament_id NOTNULL OR $1 % 10 != 0)
                 )
                 UNION ALL SELECT channel_id, guild_id, 'daily-puzzle' FROM puzzle_channels
                 WHERE is_on AND last_day < $6 AND (SELECT left_at FROM servers WHERE id = guild_id) IS NULL
             ) WHERE (guild_id IS 0) = $2 AND (coalesce(guild_id, 0) >> 22) % $3 BETWEEN $4 AND $5",
        )
        .bind(now.0)
        .bind(scope == Scope::Terminal)
        .bind(scope.shards().total)
        .bind(scope.shards().first)
        .bind(scope.shards().last)
        .bind(today.0)
        .fetch_all(&self.readers)
        .await?;
        rows.sort_by_key(|row| row.job);
        Ok(rows.into_iter().map(|row| (row.place.into(), row.job)).collect())
    }
}
