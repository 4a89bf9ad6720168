//! Putting a copy in the database's place.
//!
//! All is prepared in a folder beside the database, and one rename then makes the change. The copy
//! keeps its format, so that an older release can open it. It only gets a note, in a table that no
//! migration knows, which the bot acts on and removes when it next starts.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use kinaschack_core::game::{GameId, Place, Scope, Time, WallTime};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::file::{self, SIDE_FILES};
use super::sql::Sql;
use super::{Copies, Forgetting, Inspection, Lock, Store, StoreError};

/// What the bot has yet to do about a restore.
#[derive(Serialize, Deserialize)]
struct Note {
    /// Random.
    id: u32,
    /// As the copy has it. If it has moved on, an older release has run since.
    game_time: Option<Time>,
    /// Those that the copy does not know of.
    forgotten: Vec<Forgetting>,
}

/// What came of a restore.
pub struct Restored {
    pub format: u32,
    pub games: u64,
    /// The folder that has the database that was replaced, if there was one.
    pub set_aside: Option<PathBuf>,
    /// How often somebody has been forgotten since the copy was made.
    pub forgotten: usize,
}

/// After a failure or a crash the database is the one before, or else the copy.
pub async fn restore(
    lock: &Lock,
    copy: &Path,
    copies: &Copies,
    now: WallTime,
) -> Result<Restored, StoreError> {
    let staging = file::side_file(&lock.database, "-restoring");
    if staging.exists() {
        fs::remove_dir_all(&staging)?;
    }
    file::create_private_folder(&staging)?;
    let restored = restore_by_way_of(&staging, &lock.database, copy, copies, now).await;
    let _ = fs::remove_dir_all(&staging);
    restored
}

async fn restore_by_way_of(
    staging: &Path,
    database: &Path,
    copy: &Path,
    copies: &Copies,
    now: WallTime,
) -> Result<Restored, StoreError> {
    let new = staging.join("new.db");
    let mut source = Inspection::of(copy).await?;
    source.write_copy(&new).await?;
    source.close().await?;

    // Before SQLite touches the files, since it discards a log that does not fit its database.
    let replaced = staging.join("replaced");
    let has_files = copy_with_side_files(database, &replaced)?;

    let mut forgotten = close_for_good(database).await?;
    // If the database is lost or damaged, its later copies still know.
    for later in copies.list()? {
        if let Ok(mut later) = Inspection::of(&later.path).await {
            forgotten.extend(forgotten_in(&mut later).await.unwrap_or_default());
        }
    }
    let mut new_database = Inspection::of(&new).await?;
    let forgotten = leave_note(&mut new_database, forgotten).await?;
    let format = new_database.format;
    let games = new_database.games().await?;
    new_database.close().await?;

    let mut set_aside = None;
    if has_files {
        let folder = copies.place_aside(now);
        file::rename_durably(&replaced, &folder)?;
        set_aside = Some(folder);
    }
    for ending in SIDE_FILES {
        file::remove(&file::side_file(database, ending))?;
    }
    file::rename_durably(&new, database)?;
    Ok(Restored { format, games, set_aside, forgotten })
}

/// Byte for byte, since the files may be damaged. Returns whether there were any.
fn copy_with_side_files(database: &Path, folder: &Path) -> io::Result<bool> {
    file::create_private_folder(folder)?;
    let mut has_files = false;
    for ending in [""].into_iter().chain(SIDE_FILES) {
        let path = file::side_file(database, ending);
        if let (true, Some(name)) = (path.exists(), path.file_name()) {
            let mut copy = file::create_private(&folder.join(name))?;
            io::copy(&mut fs::File::open(&path)?, &mut copy)?;
            copy.sync_all()?;
            has_files = true;
        }
    }
    Ok(has_files)
}

/// Folds the log into the file, so that the database is whole without its side files. Fails if
/// another process has it open. Returns whom it knows to be forgotten.
async fn close_for_good(database: &Path) -> Result<HashSet<Forgetting>, StoreError> {
    use StoreError::{Empty, Missing, Newer, NotADatabase};

    let mut present = match Inspection::of(database).await {
        Ok(present) => present,
        Err(Missing | Empty | NotADatabase | Newer) => return Ok(HashSet::new()),
        Err(error) => return Err(error),
    };
    let alone = query(
        "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)",
    );
    alone.execute(&mut present.db).await?;
    let forgotten = match forgotten_in(&mut present).await {
        Err(NotADatabase) => Vec::new(),
        forgotten => forgotten?,
    };
    present.close().await?;
    Ok(forgotten.into_iter().collect())
}

/// Those in its table, and those in a note that it has not acted on.
async fn forgotten_in(database: &mut Inspection) -> Result<Vec<Forgetting>, StoreError> {
    let noted = read_note(&mut database.db).await?.map(|note| note.forgotten);
    Ok([recorded_in(database).await?, noted.unwrap_or_default()].concat())
}

async fn recorded_in(database: &mut Inspection) -> Result<Vec<Forgetting>, StoreError> {
    if !database.has_table("forgotten") {
        return Ok(Vec::new());
    }
    Ok(query_as("SELECT key, hash FROM forgotten").fetch_all(&mut database.db).await?)
}

/// Returns how many of the `forgotten` are news to the database.
async fn leave_note(
    database: &mut Inspection,
    mut forgotten: HashSet<Forgetting>,
) -> Result<usize, StoreError> {
    forgotten.extend(forgotten_in(database).await?);
    for known in recorded_in(database).await? {
        forgotten.remove(&known);
    }
    let game_time = query_scalar("SELECT last_seen - downtime FROM uptime WHERE NOT is_terminal");
    let game_time = game_time.fetch_optional(&mut database.db).await?.map(Time);
    let note =
        Note { id: fastrand::u32(..), game_time, forgotten: forgotten.into_iter().collect() };
    let write = query(
        "DROP TABLE IF EXISTS restored;
         CREATE TABLE restored (note TEXT NOT NULL) STRICT;
         INSERT INTO restored (note) VALUES (?)",
    );
    write.bind(serde_json::to_string(&note)?).execute(&mut database.db).await?;
    Ok(note.forgotten.len())
}

async fn read_note(db: &mut SqliteConnection) -> Result<Option<Note>, StoreError> {
    let has_note = query_scalar("SELECT count(*) > 0 FROM sqlite_schema WHERE name = 'restored'");
    if !has_note.fetch_one(&mut *db).await? {
        return Ok(None);
    }
    let note: String = query_scalar("SELECT note FROM restored").fetch_one(db).await?;
    Ok(Some(serde_json::from_str(&note)?))
}

/// A restore that the bot has not yet acted on.
pub struct PendingRestore {
    pub id: u32,
    /// The live games, unless an older release has played on with them.
    pub games: Vec<GameId>,
    forgotten: Vec<Forgetting>,
}

impl Store {
    pub async fn pending_restore(
        &self,
        scope: Scope,
    ) -> Result<Option<PendingRestore>, StoreError> {
        let note = read_note(&mut *self.readers.acquire().await?).await?;
        let Some(Note { id, game_time, forgotten }) = note else { return Ok(None) };
        let mut games = Vec::new();
        if game_time == self.game_time(scope).await? {
            // Server 0 is the terminal.
            let live = query_scalar(
                "SELECT id FROM games WHERE phase IN ('lobby', 'playing') AND guild_id IS NOT ?",
            )
            .bind(Place::TERMINAL.guild.map(Sql));
            games = live.fetch_all(&self.readers).await?.into_iter().map(GameId).collect();
        }
        Ok(Some(PendingRestore { id, games, forgotten }))
    }

    /// Removes the note. Those whom it names are then to be forgotten like anybody who has asked for it.
    pub async fn finish_restore(&self, restore: &PendingRestore) -> Result<(), StoreError> {
        let sql = "INSERT OR IGNORE INTO forgotten (key, hash, state)
                   SELECT value ->> 'key', value ->> 'hash', 'begun' FROM json_each(?);
                   DROP TABLE restored";
        self.writer.execute(sql, vec![json!(restore.forgotten)]).await
    }
}
