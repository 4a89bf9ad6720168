//! A database of any released format, looked at without changing it.

use std::fs;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::Duration;

use kinaschack_core::game::{Place, WallTime};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, query, query_as, query_scalar,
};

use super::forgotten::known_people;
use super::sql::Sql;
use super::{MIGRATIONS, StoreError, connect_options, file};

/// A copy goes to the disk a little at a time, since a move's commit would wait behind the whole.
const BETWEEN_SYNCS: Duration = Duration::from_millis(20);

/// The tables that have rows although nobody has ever used the bot.
const BOOKKEEPING: [&str; 6] =
    ["_sqlx_migrations", "copies", "restored", "runs", "upkeep", "uptime"];

/// The number of the latest migration.
pub fn current_format() -> u32 {
    MIGRATIONS.iter().count() as u32
}

pub struct Inspection {
    pub(super) db: SqliteConnection,
    path: PathBuf,
    tables: Vec<String>,
    /// The number of its latest migration.
    pub format: u32,
}

/// What a host wants to know of a database.
pub struct Figures {
    pub bytes: u64,
    pub servers: u64,
    pub people: usize,
    pub live_games: u64,
    /// Those with an event in the last seven days.
    pub games_this_week: u64,
}

impl Inspection {
    /// Refuses a file that is missing, empty, another program's or a newer version's.
    pub async fn of(path: &Path) -> Result<Self, StoreError> {
        // SQLite would delete the log beside an empty file, and that may be all that is left of the games.
        if !path.try_exists()? {
            return Err(StoreError::Missing);
        } else if fs::metadata(path)?.len() == 0 {
            return Err(StoreError::Empty);
        }
        let mut db = connect_options(path).connect().await?;
        match Self::read_format(&mut db).await {
            Ok((tables, format)) => Ok(Self { db, path: path.to_owned(), tables, format }),
            Err(error) => {
                db.close().await?;
                Err(error)
            }
        }
    }

    async fn read_format(db: &mut SqliteConnection) -> Result<(Vec<String>, u32), StoreError> {
        let tables = tables(db).await?;
        if tables.iter().all(|table| table == "_sqlx_migrations") {
            return Err(StoreError::Empty);
        } else if !tables.iter().any(|table| table == "_sqlx_migrations") {
            return Err(StoreError::NotADatabase);
        }
        let applied = query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
        let applied: Vec<(i64, Vec<u8>)> = applied.fetch_all(db).await?;
        let is_ours = |(version, checksum): &(i64, Vec<u8>)| {
            MIGRATIONS.iter().any(|it| it.version == *version && *it.checksum == **checksum)
        };
        if !applied.first().is_some_and(is_ours) {
            return Err(StoreError::NotADatabase);
        } else if !applied.iter().all(is_ours) {
            return Err(StoreError::Newer);
        }
        Ok((tables, applied.len() as u32))
    }

    pub(super) fn has_table(&self, name: &str) -> bool {
        self.tables.iter().any(|table| table == name)
    }

    pub async fn games(&mut self) -> Result<u64, StoreError> {
        Ok(query_scalar("SELECT count(*) FROM games").fetch_one(&mut self.db).await?)
    }

    /// Whether nobody has ever stored anything in it.
    pub async fn is_unused(&mut self) -> Result<bool, StoreError> {
        Ok(is_unused(&mut self.db).await?)
    }

    pub async fn figures(&mut self, now: WallTime) -> Result<Figures, StoreError> {
        let select = query_as(
            "SELECT (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size),
                 (SELECT count(*) FROM servers WHERE id != $2 AND left_at ISNULL),
                 count(*) FILTER (WHERE phase IN ('lobby', 'playing')),
                 count(*) FILTER (WHERE (SELECT at FROM events WHERE game_id = id ORDER BY seq DESC) BETWEEN $1 - 7 * 86400 AND $1)
             FROM games",
        );
        let (bytes, servers, live_games, games_this_week) = select
            .bind(Sql(now))
            .bind(Place::TERMINAL.guild.map(Sql))
            .fetch_one(&mut self.db)
            .await?;
        let people = known_people(&mut self.db).await?.len();
        Ok(Figures { bytes, servers, people, live_games, games_this_week })
    }

    /// Reads every page, and fails if any is damaged or missing.
    pub async fn check(&mut self) -> Result<(), StoreError> {
        let page_size: u64 = query_scalar("PRAGMA page_size").fetch_one(&mut self.db).await?;
        // SQLite takes the lost end of the last page for zeros.
        if fs::metadata(&self.path)?.len() % page_size != 0 {
            return Err(StoreError::Damaged("its end is missing".into()));
        }
        let verdict = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut self.db).await;
        let verdict: String = verdict?;
        match verdict.lines().last() {
            Some("ok") => Ok(()),
            fault => Err(StoreError::Damaged(fault.unwrap_or_default().to_owned())),
        }
    }

    /// Writes one moment of it to a new file, also while the bot writes, and checks both. After a
    /// failure the new file is of no use.
    pub(super) async fn write_copy(&mut self, copy: &Path) -> Result<(), StoreError> {
        self.check().await?;
        let file = file::create_private(copy)?;
        let name = std::path::absolute(copy)?;
        let mut writing =
            pin!(query("VACUUM INTO ?").bind(name.to_string_lossy()).execute(&mut self.db));
        loop {
            match tokio::time::timeout(BETWEEN_SYNCS, &mut writing).await {
                Ok(written) => break written.map(drop)?,
                Err(_) => file.sync_data()?,
            }
        }
        file.sync_all()?;
        // Closing it later would end the locks that SQLite has on the same file.
        drop(file);
        check(copy).await
    }

    /// If nobody else has the database open, this folds its log into the file.
    pub async fn close(self) -> Result<(), StoreError> {
        Ok(self.db.close().await?)
    }
}

/// Fails unless the file is a whole database of ours.
pub async fn check(path: &Path) -> Result<(), StoreError> {
    let mut inspection = Inspection::of(path).await?;
    let checked = inspection.check().await;
    checked.and(inspection.close().await)
}

async fn tables(db: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(db).await
}

pub(super) async fn is_unused(db: &mut SqliteConnection) -> sqlx::Result<bool> {
    for table in tables(db).await?.iter().filter(|table| !BOOKKEEPING.contains(&table.as_str())) {
        let any_row = format!("SELECT 1 FROM \"{table}\" LIMIT 1");
        if query(AssertSqlSafe(any_row)).fetch_optional(&mut *db).await?.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}
