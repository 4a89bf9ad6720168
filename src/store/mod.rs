//! All SQL. A write has reached the disk when it returns.

mod careers;
mod chores;
mod error;
mod file;
mod games;
mod people;
mod servers;
mod uptime;
mod writer;

use std::path::Path;
use std::time::Duration;

use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool, query_scalar};

pub use chores::{Board, Told};
pub use error::StoreError;
pub use file::back_up;
pub use games::Which;
pub use uptime::Uptime;
use writer::Writer;

/// How long another process may hold the database before we give up.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const READERS: u32 = 4;

static MIGRATIONS: Migrator = sqlx::migrate!();

pub struct Store {
    readers: SqlitePool,
    writer: Writer,
}

pub struct Health {
    pub live_games: u64,
    pub commits: u64,
    pub writes: u64,
}

impl Store {
    /// Creates the database if it is missing, and brings it up to date.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        if path.exists() {
            file::inspect(path).await?.close().await?;
        }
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
        MIGRATIONS.run(&writing).await?;
        let readers = pool(READERS).connect_with(connect_options(path)).await?;
        Ok(Self { readers, writer: Writer::start(writing) })
    }

    /// Fails if the database cannot be read, or if the latest commit failed.
    pub async fn health(&self) -> Result<Health, StoreError> {
        let live = query_scalar("SELECT count(*) FROM games WHERE phase IN ('lobby', 'playing')");
        let live_games = live.fetch_one(&self.readers).await?;
        let tally = self.writer.tally.borrow().clone();
        tally
            .fault
            .map_or(Ok(Health { live_games, commits: tally.commits, writes: tally.writes }), Err)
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
