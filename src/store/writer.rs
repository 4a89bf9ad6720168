//! The one task that writes.

use sqlx::{SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::StoreError;
use super::games::GameWrite;

pub(super) enum Write {
    Game(GameWrite),
}

impl Write {
    /// Returns the id of the game that was written, if any.
    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<i64> {
        match self {
            Self::Game(write) => write.run(db).await,
        }
    }
}

struct Job {
    write: Write,
    done: oneshot::Sender<Result<i64, StoreError>>,
}

pub(super) struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
    pool: SqlitePool,
}

impl Writer {
    pub fn start(pool: SqlitePool) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        tokio::spawn(work(pool.clone(), queue));
        Self { jobs, pool }
    }

    pub async fn write(&self, write: Write) -> Result<i64, StoreError> {
        let stopped = || StoreError::Other("the writer has stopped".into());
        let (done, result) = oneshot::channel();
        self.jobs.send(Job { write, done }).map_err(|_| stopped())?;
        result.await.map_err(|_| stopped())?
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

async fn work(pool: SqlitePool, mut queue: mpsc::UnboundedReceiver<Job>) {
    while let Some(job) = queue.recv().await {
        let _ = job.done.send(commit(&pool, &job.write).await);
    }
}

async fn commit(pool: &SqlitePool, write: &Write) -> Result<i64, StoreError> {
    let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await?;
    let id = write.run(&mut transaction).await?;
    transaction.commit().await?;
    Ok(id)
}
