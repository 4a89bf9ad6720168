//! `kinaschack backup` and `kinaschack restore`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{Time, WallTime};

use super::database::{Database, games};
use super::{CliResult, records};
use crate::settings::Settings;
use crate::store::{self, CopyFile, Inspection, Restored, StoreError, current_format};

pub async fn back_up(out: &Path) -> CliResult {
    let database = Settings::of_bot()?.database;
    let from = database.display();
    let to = out.display();
    if !database.exists() {
        return Err(format!("there is no database {from} (DATABASE_URL)").into());
    }
    if out.exists() {
        return Err(format!("{to} already exists; choose another name, or remove it first").into());
    }
    let copied = store::back_up(&database, out).await;
    copied.map_err(|why| format!("cannot copy {from} to {to}: {why}"))?;
    records::print(&format!("Copied {from} to {to}.\n"))
}

pub async fn restore(file: Option<PathBuf>, now: WallTime) -> CliResult {
    let database = Database::of(&Settings::of_bot()?);
    let Some(file) = file else { return list(&database, now).await };
    // A bare name is one of those listed.
    let listed = database.copies.folder.join(&file);
    let file = if !file.exists() && listed.exists() { listed } else { file };
    let unusable =
        |why| format!("cannot restore {}: {why}. Nothing has been changed.", file.display());
    store::check(&file).await.map_err(unusable)?;
    let lock = database.lock()?;
    let restored = store::restore(&lock, &file, &database.copies, now).await;
    let restored =
        restored.map_err(|why| format!("cannot restore to {}: {why}", database.path.display()))?;
    records::print(&report(&restored, &file, &database)?)
}

fn report(restored: &Restored, file: &Path, database: &Database) -> CliResult<String> {
    let Restored { format, games: count, set_aside, forgotten } = restored;
    let mut text = String::new();
    let from = file.display();
    let to = database.path.display();
    writeln!(text, "Restored {from} to {to}: {}, in format {format}.", games(*count))?;
    if let Some(folder) = set_aside {
        writeln!(
            text,
            "The database that was there is now in {}. It is kept as long as a copy is.",
            folder.display()
        )?;
    }
    writeln!(text, "Start the bot. It tells each live game that it has gone back.")?;
    if *forgotten > 0 {
        writeln!(
            text,
            "It also forgets again those who have asked for that since the copy was made ({forgotten})."
        )?;
    }
    if *format < current_format() {
        writeln!(
            text,
            "This version upgrades it to format {}. An older one may open it as it is, but not know of the restore.",
            current_format()
        )?;
    }
    Ok(text)
}

async fn list(database: &Database, now: WallTime) -> CliResult {
    let folder = database.copies.folder.display();
    let copies = database
        .copies
        .list()
        .map_err(|why| format!("cannot read {folder} (BACKUP_DIR): {why}"))?;
    if copies.is_empty() {
        return records::print(&format!("There are no copies in {folder}.\n"));
    }
    let mut text = String::new();
    for copy in &copies {
        let contents = contents(&copy.path).await.unwrap_or_else(|why| format!("of no use: {why}"));
        writeln!(text, "{}  {}, {contents}", copy.path.display(), date_of(copy, now))?;
    }
    records::print(&(text + "Stop the bot, and choose one with: kinaschack restore FILE\n"))
}

async fn contents(copy: &Path) -> Result<String, StoreError> {
    let mut copy = Inspection::of(copy).await?;
    copy.check().await?;
    let games = games(copy.games().await?);
    Ok(format!("format {}, {games}", copy.format))
}

/// `2027-01-31 12:00 UTC`
pub fn date_of(copy: &CopyFile, now: WallTime) -> String {
    let is_ahead = copy.made_at - now > Time::HOUR;
    let warning = if is_ahead { " (by a clock that was ahead)" } else { "" };
    format!("{} UTC{warning}", Zone::default().written(copy.made_at))
}
