//! Copies of the database: making one, the folder where the bot keeps its own, and which of those are due.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use kinaschack_core::calendar::read_file_stamp;
use kinaschack_core::game::WallTime;
use serde_json::json;
use sqlx::{FromRow, query_as};

use super::file::{self, SIDE_FILES};
use super::inspection::is_unused;
use super::{Inspection, Store, StoreError};

/// Copies one moment of the database, also while the bot writes. The copy gets its name only when
/// it is whole, checked and on the disk.
pub async fn back_up(database: &Path, copy: &Path) -> Result<(), StoreError> {
    let mut side_files = SIDE_FILES.iter().map(|ending| file::side_file(copy, ending));
    if let Some(old) = side_files.find(|path| path.exists()) {
        return Err(StoreError::OldSideFile(old));
    }
    let partial = file::side_file(copy, &format!(".{}.partial", std::process::id()));
    copy_by_way_of(&partial, database, copy).await
}

async fn copy_by_way_of(partial: &Path, database: &Path, copy: &Path) -> Result<(), StoreError> {
    let mut source = Inspection::of(database).await?;
    let copied = async {
        remove_with_side_files(partial)?;
        source.write_copy(partial).await?;
        Ok(file::rename_durably(partial, copy)?)
    };
    let copied: Result<(), StoreError> = copied.await;
    // The copy is none the worse if this fails.
    let _ = source.close().await;
    copied.inspect_err(|_| _ = remove_with_side_files(partial))
}

fn remove_with_side_files(path: &Path) -> std::io::Result<()> {
    SIDE_FILES.iter().try_for_each(|ending| file::remove(&file::side_file(path, ending)))?;
    file::remove(path)
}

/// The folder of one database's copies. It may hold other files, and other databases' copies.
#[derive(Clone, Debug)]
pub struct Copies {
    pub folder: PathBuf,
    database: PathBuf,
    /// `kinaschack-`, for `kinaschack-2027-01-31-120000.db`.
    prefix: String,
}

#[derive(Clone, Debug)]
pub struct CopyFile {
    pub path: PathBuf,
    /// By the machine's clock.
    pub made_at: WallTime,
}

impl Copies {
    /// Without a `folder`, they are in `backups` beside the database.
    pub fn of(database: &Path, folder: Option<&Path>) -> Self {
        let database = file::full_path(database);
        let folder = folder.map_or_else(|| database.with_file_name("backups"), file::full_path);
        let prefix = format!("{}-", database.file_stem().unwrap_or_default().to_string_lossy());
        Self { folder, database, prefix }
    }

    /// By the dates in their names, the earliest first.
    pub fn list(&self) -> Result<Vec<CopyFile>, StoreError> {
        stamped_in(&self.folder, &self.prefix, ".db")
    }

    /// The copies, and the databases that restores have set aside.
    pub fn all_that_age(&self) -> Result<Vec<CopyFile>, StoreError> {
        let set_aside =
            stamped_in(&self.database.with_file_name("."), &self.set_aside_prefix(), "")?;
        Ok([set_aside, self.list()?].concat())
    }

    /// A new folder's name for the database that a restore replaces.
    pub(super) fn place_aside(&self, now: WallTime) -> PathBuf {
        let prefix = self.set_aside_prefix();
        file::unused_name(now, |stamp| self.database.with_file_name(format!("{prefix}{stamp}")))
    }

    pub fn is_set_aside(&self, name: &str) -> bool {
        name.starts_with(&self.set_aside_prefix())
    }

    /// `replaced-kinaschack-`, for the folder `replaced-kinaschack-2027-01-31-120000`.
    fn set_aside_prefix(&self) -> String {
        format!("replaced-{}", self.prefix)
    }

    /// Only for the holder of the database's lock, since all use the same name until they are whole.
    pub async fn add(&self, now: WallTime) -> Result<PathBuf, StoreError> {
        file::create_private_folder(&self.folder)?;
        let copy =
            file::unused_name(now, |stamp| self.folder.join(format!("{}{stamp}.db", self.prefix)));
        let partial = self.folder.join(format!("{}partial", self.prefix));
        copy_by_way_of(&partial, &self.database, &copy).await?;
        Ok(copy)
    }

    pub fn database(&self) -> &Path {
        &self.database
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        if self.is_set_aside(name) {
            return Ok(fs::remove_dir_all(self.database.with_file_name(name))?);
        }
        Ok(remove_with_side_files(&self.folder.join(name))?)
    }

    /// Whether any of them may hold something that somebody has stored.
    pub async fn have_anything(&self) -> Result<bool, StoreError> {
        for copy in self.list()? {
            let is_unused = async { Inspection::of(&copy.path).await?.is_unused().await };
            if !matches!(is_unused.await, Ok(true)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// What the folder has with a date between `prefix` and `ending`, the earliest first.
fn stamped_in(folder: &Path, prefix: &str, ending: &str) -> Result<Vec<CopyFile>, StoreError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        entries => entries?,
    };
    let time_in = |path: &Path| {
        let name = path.file_name()?.to_str()?;
        read_file_stamp(name.strip_prefix(prefix)?.strip_suffix(ending)?)
    };
    let mut copies = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if let Some(made_at) = time_in(&path) {
            copies.push(CopyFile { path, made_at });
        }
    }
    copies.sort_by_key(|copy| copy.made_at);
    Ok(copies)
}

/// How the database stands to its daily copies.
#[derive(FromRow)]
pub struct CopyState {
    pub days_run: i64,
    /// Whether something has changed since the latest one, and today has had none.
    pub is_due: bool,
}

/// A copy, or a database that has been set aside.
#[derive(FromRow)]
pub struct KnownCopy {
    pub file: String,
    /// The dates on which the bot has run since it first saw the file.
    pub age: i64,
}

impl Store {
    pub async fn copy_state(&self) -> Result<CopyState, StoreError> {
        let select = query_as(
            "SELECT days_run, changes != 'copied' AND copied_on IS NOT days_run AS is_due FROM upkeep",
        );
        Ok(select.fetch_one(&self.readers).await?)
    }

    pub async fn is_unused(&self) -> Result<bool, StoreError> {
        Ok(is_unused(&mut *self.readers.acquire().await?).await?)
    }

    /// Makes a copy due, also if today has had one.
    pub async fn ask_for_copy(&self) -> Result<(), StoreError> {
        self.writer
            .keep_books("UPDATE upkeep SET changes = 'uncopied', copied_on = NULL", Vec::new())
            .await
    }

    /// Any change from now on is one that the copy may lack.
    pub async fn begin_copy(&self) -> Result<(), StoreError> {
        self.writer.keep_books("UPDATE upkeep SET changes = 'copying'", Vec::new()).await
    }

    pub async fn finish_copy(&self) -> Result<(), StoreError> {
        let sql = "UPDATE upkeep SET changes = iif(changes = 'copying', 'copied', changes), copied_on = days_run";
        self.writer.keep_books(sql, Vec::new()).await
    }

    /// Notes which files there are now, and returns them with the newest first.
    pub async fn note_copies(&self, present: &[CopyFile]) -> Result<Vec<KnownCopy>, StoreError> {
        let names = present.iter().filter_map(|copy| copy.path.file_name()?.to_str());
        let sql = "DELETE FROM copies WHERE file NOT IN (SELECT value FROM json_each($1));
                   INSERT OR IGNORE INTO copies (file, seen_on) SELECT value, days_run FROM json_each($1), upkeep ORDER BY key";
        self.writer.keep_books(sql, vec![json!(Vec::from_iter(names))]).await?;
        let select =
            query_as("SELECT file, days_run - seen_on AS age FROM copies, upkeep ORDER BY id DESC");
        Ok(select.fetch_all(&self.readers).await?)
    }
}
