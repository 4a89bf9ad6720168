//! What is kept about a person, and forgetting it.
//!
//! Deleted rows are overwritten at once, but SQLite leaves copies in pages that it has rearranged,
//! and in its log. So the file is rewritten afterwards.

use std::time::Duration;

use kinaschack_core::game::{GameId, UserId, WallTime};
use serde_json::json;
use sqlx::{ConnectOptions, Connection, FromRow, query, query_as, query_scalar};

use super::rows::SettingsRow;
use super::sql::{Sql, values};
use super::{Store, StoreError, connect_options};

impl Store {
    pub async fn personal_settings(&self) -> Result<Vec<SettingsRow>, StoreError> {
        Ok(query_as("SELECT id, settings AS json FROM people").fetch_all(&self.readers).await?)
    }

    pub async fn set_personal_settings(
        &self,
        user: UserId,
        json: String,
    ) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO people (id, settings) VALUES (?, ?)";
        self.writer.execute(sql, vec![json!(user), json.into()]).await
    }

    /// Whether any of them has yet to be in a game that began.
    pub async fn has_newcomer(&self, users: &[UserId]) -> Result<bool, StoreError> {
        let select = query_scalar(
            "SELECT count(*) > 0 FROM json_each(?) AS person WHERE NOT EXISTS (
                SELECT 1 FROM seats JOIN games ON games.id = game_id
                WHERE user_id = person.value AND phase NOT IN ('lobby', 'closed')
            )",
        );
        Ok(select.bind(json!(users).to_string()).fetch_one(&self.readers).await?)
    }

    /// Every game that has the person's id in it.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar("SELECT game_id FROM seats WHERE user_id = ?").bind(Sql(user));
        Ok(values(select.fetch_all(&self.readers).await?))
    }

    /// The person's games that have begun and are not over, in all servers.
    pub async fn games_under_way(&self, user: UserId) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT id FROM seats INDEXED BY live_seats JOIN games ON id = game_id
             WHERE user_id = ? AND is_live AND phase = 'playing'",
        );
        Ok(values(select.bind(Sql(user)).fetch_all(&self.readers).await?))
    }

    /// A person cannot be picked out of a game that cannot be read, so it loses all its players.
    pub async fn forget_all_in(&self, unreadable: GameId) -> Result<(), StoreError> {
        let sql = "UPDATE games SET table_json = '{}', phase = 'unreadable', due_at = NULL, stop_reason = NULL WHERE id = $1;
                   DELETE FROM lineups WHERE game_id = $1;
                   DELETE FROM seats WHERE game_id = $1";
        self.writer.execute(sql, vec![json!(unreadable)]).await
    }

    pub async fn scrub_due(&self) -> Result<Option<Scrub>, StoreError> {
        let select = query_as(
            "SELECT max(id) AS latest, min(since) AS waiting_since,
                 (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size) AS bytes
             FROM scrubs HAVING count(*) > 0",
        );
        Ok(select.fetch_optional(&self.readers).await?)
    }

    /// Writes every page anew. Changes wait meanwhile, but reading goes on.
    pub async fn vacuum(&self) -> Result<(), StoreError> {
        Ok(query("VACUUM").execute(&self.writer.pool).await.map(drop)?)
    }

    /// Empties the log, and then counts the scrubs up to `latest` as done. Returns `false` at once
    /// if a backup or anybody else is reading the log.
    pub async fn finish_scrub(&self, latest: i64) -> Result<bool, StoreError> {
        let mut db = connect_options(&self.path).busy_timeout(Duration::ZERO).connect().await?;
        let is_busy: bool =
            query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut db).await?;
        db.close().await?;
        if !is_busy {
            self.writer.keep_books("DELETE FROM scrubs WHERE id <= ?", vec![latest.into()]).await?;
        }
        Ok(!is_busy)
    }
}

/// The requests to be forgotten that the file may still have traces of.
#[derive(Clone, Copy, FromRow)]
pub struct Scrub {
    pub latest: i64,
    #[sqlx(try_from = "Sql<WallTime>")]
    pub waiting_since: WallTime,
    /// The size of the database.
    pub bytes: i64,
}
