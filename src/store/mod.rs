//! All SQL. A write has reached the disk when it returns.
//!
//! SQLite compiles some queries anew for each value of a parameter. In those that every move makes,
//! a `+` before the parameter stops that.

mod against_computers;
mod analyses;
mod archive;
mod bars;
mod batch;
mod careers;
mod changes;
mod copies;
mod deeds;
mod due;
mod error;
mod file;
mod forgotten;
mod games;
mod honours;
mod imported_games;
mod inspection;
mod ladder;
mod ledger;
mod lineups;
mod outbox;
mod pauses;
mod people;
mod personal_data;
mod puzzle_channels;
mod puzzles;
mod ratings;
mod receipts;
mod restore;
mod rows;
mod servers;
mod sql;
mod striking;
mod summaries;
mod tournaments;
mod upgrade;
mod uptime;

mod writer;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicI64;
use std::time::Duration;

pub use against_computers::ComputerRecord;
pub use analyses::{Analysed, IMPORTS_KEPT};
pub use archive::{HeadToHead, Listed, PastResult};
use bars::Bars;
pub use batch::{Batch, Written};
pub use careers::Career;
pub use changes::Saved;
pub use copies::{Copies, CopyFile, back_up};
pub use deeds::{Contest, Deed};
pub use due::GameTask;
pub use error::StoreError;
pub use file::{Lock, close_to_others, full_path, write_private};
pub use forgotten::Forgetting;
pub use games::{Ended, Which};
pub use honours::{Honours, Period, Score};
pub use inspection::{Inspection, check, current_format};
pub use outbox::{Origin, Queue, RequestId, Row, RowId, RowState, Subject, Untold, Waiting};
pub use puzzles::{Earned, PuzzleRecord, Solver};
pub use receipts::{BoardMessage, Destination, Receipt};
pub use restore::{Restored, restore};
pub use rows::SettingsRow;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlitePool, query_scalar};
pub use tournaments::{SaveTournament, StoredTournament};
pub use upgrade::upgrade;
use writer::Writer;

/// How long another process may hold the database before we give up.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const READERS: u32 = 4;

static MIGRATIONS: Migrator = sqlx::migrate!();

pub struct Store {
    readers: SqlitePool,
    writer: Writer,
    path: PathBuf,
    next_row: AtomicI64,
    bars: Bars,
    pauses: pauses::Pauses,
}

pub struct Health {
    pub live_games: u64,
    pub commits: u64,
    pub writes: u64,
}

impl Store {
    /// Creates the database if it is missing or empty. One of an older format needs [`upgrade`] first.
    pub async fn open(path: &Path) -> Result<Self, StoreError> {
        match Inspection::of(path).await {
            Ok(found) if found.format < current_format() => {
                return Err(StoreError::Older(found.format));
            }
            Ok(found) => found.close().await?,
            Err(StoreError::Missing | StoreError::Empty) => {
                // If this fails, SQLite says why.
                let _ = file::create_private(path);
                upgrade::create(path).await?;
            }
            Err(error) => return Err(error),
        }
        #[cfg(unix)]
        file::make_private(path);
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writing = pool(1).connect_with(writing_options(path)).await?;
        let readers = pool(READERS).connect_with(connect_options(path)).await?;
        // After the rows that wait, to keep their order. A row's id is its post's nonce, and told
        // rows are gone, so only a random leap avoids the ids that an earlier run has used.
        let latest: Option<i64> =
            query_scalar("SELECT max(id) FROM outbox").fetch_one(&readers).await?;
        let first = latest.unwrap_or(0) + fastrand::i64(1..1 << 40);
        Ok(Self {
            bars: Bars::load(&readers).await?,
            pauses: pauses::Pauses::load(&readers).await?,
            readers,
            writer: Writer::start(writing),
            path: path.to_owned(),
            next_row: first.into(),
        })
    }

    /// For one request at a time, as in the terminal: no write waits for another to share its commit.
    #[must_use]
    pub fn unbatched(mut self) -> Self {
        self.writer.is_alone = true;
        self
    }

    /// Whether the latest commit failed.
    pub fn is_failing(&self) -> bool {
        self.writer.status.borrow().fault.is_some()
    }

    /// Fails if the database cannot be read, or if the latest commit failed.
    pub async fn health(&self) -> Result<Health, StoreError> {
        let live = query_scalar("SELECT count(*) FROM games WHERE phase IN ('lobby', 'playing')");
        let live_games = live.fetch_one(&self.readers).await?;
        let status = self.writer.status.borrow().clone();
        status
            .fault
            .map_or(Ok(Health { live_games, commits: status.commits, writes: status.writes }), Err)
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

fn writing_options(path: &Path) -> SqliteConnectOptions {
    connect_options(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // Anything less can lose the latest commits in a power cut.
        .synchronous(SqliteSynchronous::Full)
        .pragma("fullfsync", "on")
        // So that a forgotten name does not linger in the file.
        .pragma("secure_delete", "on")
}
