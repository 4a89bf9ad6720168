//! Rewriting the file after somebody has been forgotten. Deleted rows are overwritten at once, but
//! SQLite leaves copies in pages that it has rearranged, and in its log.

use std::time::Duration;

use sqlx::{ConnectOptions, Connection, FromRow, query, query_as, query_scalar};

use super::{Store, StoreError, connect_options};
use crate::game::Time;

/// The requests to be forgotten that the file may still have traces of.
#[derive(Clone, Copy, FromRow)]
pub struct Scrub {
    pub latest: i64,
    oldest_since: i64,
    /// The size of the database.
    pub bytes: i64,
}

impl Scrub {
    pub fn waiting_since(self) -> Time {
        Time(self.oldest_since)
    }
}

impl Store {
    pub async fn scrub_due(&self) -> Result<Option<Scrub>, StoreError> {
        let select = query_as(
            "SELECT max(id) AS latest, min(since) AS oldest_since,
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
            self.writer.execute("DELETE FROM scrubs WHERE id <= ?", vec![latest.into()]).await?;
        }
        Ok(!is_busy)
    }
}
