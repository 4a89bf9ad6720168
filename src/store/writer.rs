//! The one task that writes. Writes that wait at the same time share a commit, and its sync.
//!
//! At each quiet moment it folds the write-ahead log into the file, so that the file alone is whole.

use std::pin::Pin;
use std::time::Duration;

use serde_json::Value;
use sqlx::{AssertSqlSafe, SqliteConnection, SqlitePool, query, query_scalar};
use tokio::sync::{mpsc, oneshot, watch};

use super::{BUSY_TIMEOUT, StoreError};

const LARGEST_GROUP: usize = 256;
/// How long a write that no player waits for looks for others.
const BATCH_WINDOW: Duration = Duration::from_millis(50);

/// How long after the latest write the log is folded in, and how soon that is tried again.
const QUIET: Duration = Duration::from_secs(1);

type Running<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A change that happens whole or not at all. It may be run again after a rollback.
pub(super) trait Write: Send + Sync + 'static {
    type Output: Send;
    /// Whether a player is waiting for it.
    const URGENT: bool = true;
    /// Whether it is no cause for a new copy of the database.
    const IS_BOOKKEEPING: bool = false;

    fn run(
        &self,
        db: &mut SqliteConnection,
    ) -> impl Future<Output = sqlx::Result<Self::Output>> + Send;
}

/// SQL that gives nothing back, and its parameters. A list is bound as JSON.
pub(super) struct Statements(pub &'static str, pub Vec<Value>);

impl Write for Statements {
    type Output = ();

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let bound = self.1.iter().fold(query(self.0), |query, value| match value {
            Value::Bool(flag) => query.bind(flag),
            Value::String(text) => query.bind(text),
            Value::Null | Value::Number(_) => query.bind(value.as_i64()),
            Value::Array(_) | Value::Object(_) => query.bind(value.to_string()),
        });
        bound.execute(db).await.map(drop)
    }
}

struct Bookkeeping(Statements);

impl Write for Bookkeeping {
    type Output = ();
    const IS_BOOKKEEPING: bool = true;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        self.0.run(db).await
    }
}

/// A `Write` of any kind, and the caller who waits for it.
trait QueuedWrite: Send {
    fn is_urgent(&self) -> bool;
    fn is_bookkeeping(&self) -> bool;
    fn run<'a>(&'a mut self, db: &'a mut SqliteConnection) -> Running<'a, sqlx::Result<()>>;
    fn finish(self: Box<Self>, committed: Result<(), StoreError>);
}

struct Waiting<W: Write> {
    write: W,
    is_urgent: bool,
    output: Option<W::Output>,
    done: oneshot::Sender<Result<W::Output, StoreError>>,
}

impl<W: Write> QueuedWrite for Waiting<W> {
    fn is_urgent(&self) -> bool {
        self.is_urgent
    }

    fn is_bookkeeping(&self) -> bool {
        W::IS_BOOKKEEPING
    }

    fn run<'a>(&'a mut self, db: &'a mut SqliteConnection) -> Running<'a, sqlx::Result<()>> {
        Box::pin(async {
            self.output = Some(self.write.run(db).await?);
            Ok(())
        })
    }

    fn finish(self: Box<Self>, committed: Result<(), StoreError>) {
        let _ = self.done.send(committed.and(self.output.ok_or(StoreError::Closed)));
    }
}

#[derive(Clone, Default)]
pub(super) struct WriterStatus {
    pub commits: u64,
    pub writes: u64,
    /// Why the latest commit failed, if it did.
    pub fault: Option<StoreError>,
}

pub(super) struct Writer {
    jobs: mpsc::UnboundedSender<Box<dyn QueuedWrite>>,
    /// Whether no other write is worth waiting for.
    pub is_alone: bool,
    pub pool: SqlitePool,
    pub status: watch::Receiver<WriterStatus>,
}

impl Writer {
    pub fn start(pool: SqlitePool) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let (counter, status) = watch::channel(WriterStatus::default());
        tokio::spawn(work(pool.clone(), queue, counter));
        Self { jobs, is_alone: false, pool, status }
    }

    pub async fn execute(&self, sql: &'static str, values: Vec<Value>) -> Result<(), StoreError> {
        self.write(Statements(sql, values)).await
    }

    /// Like `execute`, for what is no cause for a new copy of the database.
    pub async fn keep_books(
        &self,
        sql: &'static str,
        values: Vec<Value>,
    ) -> Result<(), StoreError> {
        self.write(Bookkeeping(Statements(sql, values))).await
    }

    pub async fn write<W: Write>(&self, write: W) -> Result<W::Output, StoreError> {
        let (done, result) = oneshot::channel();
        let job =
            Box::new(Waiting { write, is_urgent: W::URGENT || self.is_alone, output: None, done });
        self.jobs.send(job).map_err(|_| StoreError::Closed)?;
        result.await.map_err(|_| StoreError::Closed)?
    }
}

async fn work(
    pool: SqlitePool,
    mut queue: mpsc::UnboundedReceiver<Box<dyn QueuedWrite>>,
    status: watch::Sender<WriterStatus>,
) {
    let mut group = Vec::new();
    // A crash may have left a log.
    let mut is_file_whole = false;
    loop {
        tokio::select! {
            received = queue.recv_many(&mut group, LARGEST_GROUP) => {
                if received == 0 {
                    return;
                }
            }
            () = tokio::time::sleep(QUIET), if !is_file_whole => {
                is_file_whole = fold_log(&pool).await.unwrap_or(false);
                continue;
            }
        }
        is_file_whole = false;
        let others = async {
            while !group.iter().any(|job| job.is_urgent())
                && queue.recv_many(&mut group, LARGEST_GROUP).await > 0
            {}
        };
        let _ = tokio::time::timeout(BATCH_WINDOW, others).await;
        let committed = commit(&pool, &mut group).await;
        status.send_modify(|status| {
            status.commits += 1;
            status.writes += group.len() as u64;
            // One write's own error says nothing of the database.
            if !matches!(committed, Err(StoreError::Other(_))) {
                status.fault = committed.clone().err();
            }
        });
        // A fault that is not the disk's may be one write's own, which must not fail the others.
        let try_singly = group.len() > 1 && matches!(committed, Err(StoreError::Other(_)));
        for mut job in group.drain(..) {
            let committed = if try_singly {
                commit(&pool, std::slice::from_mut(&mut job)).await
            } else {
                committed.clone()
            };
            job.finish(committed);
        }
    }
}

/// Returns `false` at once if somebody is reading the log, since a move may be waiting.
async fn fold_log(pool: &SqlitePool) -> sqlx::Result<bool> {
    let mut db = pool.acquire().await?;
    query("PRAGMA busy_timeout = 0").execute(&mut *db).await?;
    let is_busy = query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await;
    let wait_again = format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis());
    query(AssertSqlSafe(wait_again)).execute(&mut *db).await?;
    is_busy.map(|is_busy: bool| !is_busy)
}

/// Not sqlx's `Transaction`, which loses count when SQLite rolls back by itself on a full disk.
async fn commit(pool: &SqlitePool, group: &mut [Box<dyn QueuedWrite>]) -> Result<(), StoreError> {
    let mut db = pool.acquire().await?;
    let outcome = async {
        let begin = query_scalar("BEGIN IMMEDIATE; SELECT total_changes()");
        let mut changes_before: Option<i64> = begin.fetch_all(&mut *db).await?.pop();
        // It goes first, so that its rows are not counted with the others'.
        for job in group.iter_mut().filter(|job| job.is_bookkeeping()) {
            job.run(&mut db).await?;
            changes_before = query_scalar("SELECT total_changes()").fetch_all(&mut *db).await?.pop();
        }
        for job in group.iter_mut().filter(|job| !job.is_bookkeeping()) {
            job.run(&mut db).await?;
        }
        let commit = query(
            "UPDATE upkeep SET changes = 'uncopied' WHERE changes != 'uncopied' AND total_changes() > $1;
             COMMIT",
        );
        commit.bind(changes_before).execute(&mut *db).await
    }
    .await;
    if outcome.is_err() {
        let _ = query("ROLLBACK").execute(&mut *db).await;
    }
    Ok(outcome.map(drop)?)
}
