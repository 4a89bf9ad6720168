//! Bringing a database to today's format, in one commit.

use std::path::Path;

use kinaschack_core::game::GameId;
use serde_json::json;
use sqlx::migrate::Migrate;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_scalar};

use super::games::read_game;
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
        work_out_progress(&mut transaction).await?;
        Ok(transaction.commit().await?)
    };
    let migrated = migrated.await;
    // Whatever fails here, the commit has happened or it has not.
    let _ = db.close().await;
    migrated
}

/// Only the rules can tell how a game stands, so no SQL migration can do this.
async fn work_out_progress(db: &mut SqliteConnection) -> Result<(), StoreError> {
    let listed = query_scalar(
        "SELECT id FROM games WHERE progress ISNULL
             AND (phase IN ('lobby', 'playing') OR id IN (SELECT game_id FROM seats WHERE is_resumable))",
    );
    for id in listed.fetch_all(&mut *db).await? {
        let game = match read_game(GameId(id), &mut *db).await {
            Ok(None) | Err(StoreError::Unreadable(..)) => continue,
            Ok(Some(game)) => game,
            Err(error) => return Err(error),
        };
        let update = query("UPDATE games SET progress = ? WHERE id = ?");
        update.bind(json!(game.progress()).to_string()).bind(id).execute(&mut *db).await?;
    }
    Ok(())
}
