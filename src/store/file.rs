//! The database as a file: whether it is ours, who uses it, and copying it.

use std::fs;
use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_as, query_scalar};

use super::{MIGRATIONS, StoreError, connect_options};

/// Connects without changing anything, and refuses another program's database or a newer version's.
pub(super) async fn inspect(path: &Path) -> Result<SqliteConnection, StoreError> {
    let mut db = connect_options(path).connect().await?;
    let tables = query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(&mut db).await?;
    let mut applied: Vec<(i64, Vec<u8>)> = Vec::new();
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let select = query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        applied = select.fetch_all(&mut db).await?;
    }
    let is_unused = applied.is_empty() && tables.iter().all(|table| table == "_sqlx_migrations");
    let is_ours = applied
        .first()
        .zip(MIGRATIONS.iter().next())
        .is_some_and(|((_, checksum), first)| *checksum == *first.checksum);
    if !(is_unused || is_ours) {
        return Err(StoreError::NotADatabase);
    }
    if applied.iter().any(|&(version, _)| !MIGRATIONS.version_exists(version)) {
        return Err(StoreError::Newer);
    }
    Ok(db)
}

/// Keeps every other bot off the database for as long as the file is held. The system lets go of
/// the lock when the process ends, however that happens.
pub fn lock_for_bot(path: &Path) -> Result<fs::File, StoreError> {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push("-lock");
    let file = fs::File::options().append(true).create(true).open(name);
    let file = file.map_err(|_| StoreError::CannotOpen)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(StoreError::InUse),
        // A file system without locks is no reason not to play.
        _ => Ok(file),
    }
}

/// Copies one moment of the database, also while the bot writes. The copy gets its name only when
/// it is whole and on the disk.
pub async fn back_up(path: &Path, copy: &Path) -> Result<(), StoreError> {
    let io = |error: std::io::Error| StoreError::Other(error.to_string());
    let mut db = inspect(path).await?;
    let mut partial = std::path::absolute(copy).map_err(io)?.into_os_string();
    partial.push(format!(".{}.partial", std::process::id()));
    let written = async {
        query("VACUUM INTO ?").bind(partial.to_string_lossy()).execute(&mut db).await?;
        fs::File::options()
            .write(true)
            .open(&partial)
            .and_then(|file| file.sync_all())
            .map_err(io)?;
        fs::rename(&partial, copy).map_err(io)
    };
    written.await.inspect_err(|_| _ = fs::remove_file(&partial))?;
    Ok(db.close().await?)
}
