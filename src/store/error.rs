//! What can go wrong with the database, in words that a host can act on.

use std::io;
use std::path::PathBuf;

use kinaschack_core::game::{Corrupt, GameId, TournamentId};
use sqlx::migrate::MigrateError;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("the disk refused it; it may be full, read-only or broken")]
    Disk,
    #[error("it is read-only; let the bot write to the file and its folder")]
    ReadOnly,
    #[error("it is locked by another process")]
    Locked,
    #[error("another `kinaschack bot` is running on it; stop that one first")]
    InUse,
    #[error(
        "it cannot be opened; check that its folder exists, and that the bot's user owns the file and may write there"
    )]
    CannotOpen,
    #[error("it is not a Kinaschack database, or it is damaged")]
    NotADatabase,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it does not exist")]
    Missing,
    #[error("it is empty")]
    Empty,
    #[error("{} is left from an earlier database, and would be applied to the copy; choose another name, or use `kinaschack restore`", .0.display())]
    OldSideFile(PathBuf),
    #[error(
        "it was written by a newer version of Kinaschack; upgrade the bot, or go back with `kinaschack restore`"
    )]
    Newer,
    #[error("it has the older format {0}, which the bot upgrades when it is started")]
    Older(u32),

    #[error("game {0} cannot be read: {1}")]
    Unreadable(GameId, Corrupt),
    #[error("tournament {0} cannot be read: {1}")]
    UnreadableTournament(TournamentId, String),
    #[error("it has been closed")]
    Closed,
    #[error("{0}")]
    Other(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
        // The low byte is SQLite's primary result code.
        match code.map(|code| code & 0xff) {
            Some(5 | 6) => Self::Locked,
            Some(3 | 8) => Self::ReadOnly,
            Some(11 | 26) => Self::NotADatabase,
            Some(10) => Self::Disk,
            Some(13) => Self::Full,
            Some(14) => Self::CannotOpen,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::VersionMismatch(_) => Self::NotADatabase,
            other => Self::Other(other.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::Full,
            ReadOnlyFilesystem => Self::ReadOnly,
            NotFound | NotADirectory | AlreadyExists | PermissionDenied => Self::CannotOpen,
            _ => Self::Other(error.to_string()),
        }
    }
}
