//! Bringing a database to today's format, in one commit.

use std::path::Path;

use sqlx::migrate::Migrate;
use sqlx::{ConnectOptions, Connection};

use super::{Lock, MIGRATIONS, StoreError, writing_options};

/// The table where sqlx lists the migrations that it has applied.
const APPLIED: &str = "_sqlx_migrations";

/// After a failure or a crash the database has the format that it had before.
pub async fn upgrade(lock: &Lock) -> Result<(), StoreError> {
    migrate(&lock.database).await
}

pub(super) async fn migrate(path: &Path) -> Result<(), StoreError> {
    let mut db = writing_options(path).connect().await?;
    let migrated = async {
        // sqlx would commit each migration by itself. Within this transaction they are savepoints.
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        transaction.ensure_migrations_table(APPLIED).await?;
        let format = transaction.list_applied_migrations(APPLIED).await?.len();
        for migration in MIGRATIONS.iter().skip(format) {
            transaction.apply(APPLIED, migration).await?;
        }
        Ok(transaction.commit().await?)
    };
    let migrated = migrated.await;
    // Whatever fails here, the commit has happened or it has not.
    let _ = db.close().await;
    migrated
}
