//! The database as a file: whether it is ours, who uses it and may read it, and copying it.

use std::fs;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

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

/// Options for a file that only its owner can read. SQLite gives its side files the database's mode.
pub(super) fn private() -> fs::OpenOptions {
    let mut options = fs::File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true);
    options
}

/// Closes the database and its side files to all but their owner, which older versions did not.
#[cfg(unix)]
pub(super) fn make_private(path: &Path) {
    for file in ["", "-wal", "-shm", "-lock"].map(|ending| side_file(path, ending)) {
        if let Some(mode) =
            fs::metadata(&file).ok().map(|it| it.mode()).filter(|it| it & 0o077 != 0)
            && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(%error, "others may be able to read {}", file.display());
        }
    }
}

fn side_file(path: &Path, ending: &str) -> PathBuf {
    let mut name = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(ending);
    name.into()
}

/// Keeps every other bot off the database for as long as the file is held. The system lets go of
/// the lock when the process ends, however that happens.
pub fn lock_for_bot(path: &Path) -> Result<fs::File, StoreError> {
    let file = private().append(true).create(true).open(side_file(path, "-lock"));
    let file = file.map_err(|_| StoreError::CannotOpen)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(StoreError::InUse),
        // A file system without locks is no reason not to play.
        _ => Ok(file),
    }
}

/// Copies one moment of the database, also while the bot writes. The copy gets its name only when
/// it is whole and on the disk. One that root makes goes to the owner of its folder, so that a
/// restored database can be opened by the bot.
pub async fn back_up(path: &Path, copy: &Path) -> Result<(), StoreError> {
    let io = |error: std::io::Error| StoreError::Other(error.to_string());
    let mut db = inspect(path).await?;
    let mut partial = std::path::absolute(copy).map_err(io)?.into_os_string();
    partial.push(format!(".{}.partial", std::process::id()));
    let written = async {
        let file = private().create_new(true).open(&partial).map_err(|_| StoreError::CannotOpen)?;
        query("VACUUM INTO ?").bind(partial.to_string_lossy()).execute(&mut db).await?;
        file.sync_all().map_err(io)?;
        drop(file);
        #[cfg(unix)]
        if let Ok(folder) = fs::metadata(Path::new(&partial).with_file_name(".")) {
            let _ = chown(&partial, Some(folder.uid()), Some(folder.gid()));
        }
        fs::rename(&partial, copy).map_err(io)
    };
    written.await.inspect_err(|_| _ = fs::remove_file(&partial))?;
    Ok(db.close().await?)
}
