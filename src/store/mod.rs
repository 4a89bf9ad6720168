//! All SQL. A write has reached the disk when it returns.

mod careers;
mod chores;
mod error;
mod games;
mod people;
mod servers;
mod uptime;
mod writer;

use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlitePool};

pub use chores::{Board, Told};
pub use error::StoreError;
pub use games::Which;
pub use uptime::Uptime;
use writer::Writer;

/// How long another process may hold the database before we give up.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const READERS: u32 = 4;

pub struct Store {
    readers: SqlitePool,
    writer: Writer,
}

impl Store {
    /// Creates the database if it is missing, and brings it up to date.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        let options = connect_options(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // Anything less can lose the latest commits in a power cut.
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "on")
            // So that a forgotten name does not linger in the file.
            .pragma("secure_delete", "on");
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writing = pool(1).connect_with(options).await?;
        sqlx::migrate!().run(&writing).await?;
        let readers = pool(READERS).connect_with(connect_options(path)).await?;
        Ok(Self { readers, writer: Writer::start(writing) })
    }

    /// Finishes the commit under way, and folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.pool.close().await;
    }
}

fn connect_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}
