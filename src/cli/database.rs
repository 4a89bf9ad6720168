//! Opening the database to play on it: no silent fresh start, and no upgrade without a way back.

use std::fmt;
use std::path::PathBuf;

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::WallTime;

use super::CliResult;
use crate::settings::Settings;
use crate::store::{self, Copies, Inspection, Lock, Store, StoreError, current_format};

/// The database that the settings name.
pub struct Database {
    pub path: PathBuf,
    pub copies: Copies,
    /// What older formats counted their months by, where a server had not chosen.
    earlier_zone: Zone,
}

/// What a start finds. It is shown as the first line of the log, and of `status`.
pub struct Found {
    path: PathBuf,
    /// `None` if it is missing or empty.
    pub format: Option<u32>,
    games: u64,
    is_unused: bool,
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = env!("CARGO_PKG_VERSION");
        let path = self.path.display();
        let new = if self.format.is_none() { "new " } else { "" };
        write!(f, "Kinaschack {version}, {new}database {path}, {}", games(self.games))
    }
}

/// `1 game`, `2 games`
pub fn games(count: u64) -> String {
    format!("{count} game{}", if count == 1 { "" } else { "s" })
}

impl Database {
    pub fn of(settings: &Settings) -> Self {
        let copies = Copies::of(&settings.database, settings.backup_folder.as_deref());
        let earlier_zone = settings.host.zone.clone().unwrap_or_default();
        Self { path: store::full_path(&settings.database), copies, earlier_zone }
    }

    pub fn unusable(&self, why: StoreError) -> String {
        let is_damaged = matches!(why, StoreError::NotADatabase | StoreError::Damaged(_));
        let way_on = if is_damaged { "; `kinaschack restore` lists its copies" } else { "" };
        format!("cannot use the database {} (DATABASE_URL): {why}{way_on}", self.path.display())
    }

    pub fn lock(&self) -> CliResult<Lock> {
        Ok(Lock::take(&self.path).map_err(|why| self.unusable(why))?)
    }

    /// Fails where a start would leave the games behind in the copies.
    pub async fn look(&self) -> CliResult<Found> {
        let found = self.inspect().await.map_err(|why| self.unusable(why))?;
        let folder = self.copies.folder.display();
        let unreadable =
            |why| format!("cannot read the folder of copies {folder} (BACKUP_DIR): {why}");
        if found.is_unused && self.copies.have_anything().await.map_err(unreadable)? {
            return Err(format!(
                "the database {} is missing or empty, but {folder} has copies of it. `kinaschack restore` \
                 lists them. To begin anew instead, move that folder away.",
                self.path.display()
            )
            .into());
        }
        Ok(found)
    }

    async fn inspect(&self) -> Result<Found, StoreError> {
        let path = self.path.clone();
        let mut inspection = match Inspection::of(&path).await {
            Err(StoreError::Missing | StoreError::Empty) => {
                return Ok(Found { path, format: None, games: 0, is_unused: true });
            }
            inspection => inspection?,
        };
        let games = inspection.games().await?;
        let is_unused = inspection.is_unused().await?;
        let format = Some(inspection.format);
        inspection.close().await?;
        Ok(Found { path, format, games, is_unused })
    }

    /// Upgrades it first if need be, and tells `say` of that. A caller without the `lock` takes it for as long as that lasts.
    pub async fn open(
        &self,
        found: &Found,
        lock: Option<&Lock>,
        now: WallTime,
        say: impl Fn(String),
    ) -> CliResult<Store> {
        if let Some(format) = found.format.filter(|&format| format < current_format()) {
            match lock {
                Some(lock) => self.upgrade(format, lock, now, say).await?,
                None => self.upgrade(format, &self.lock_for_upgrade(format)?, now, say).await?,
            }
        }
        Ok(Store::open(&self.path).await.map_err(|why| self.unusable(why))?)
    }

    fn lock_for_upgrade(&self, format: u32) -> CliResult<Lock> {
        match Lock::take(&self.path) {
            Err(StoreError::InUse) => Err(format!(
                "the database {} has the older format {format}, and a bot is running on it; stop that one \
                 first, or give this program another DATABASE_URL",
                self.path.display()
            )
            .into()),
            lock => Ok(lock.map_err(|why| self.unusable(why))?),
        }
    }

    async fn upgrade(
        &self,
        from: u32,
        lock: &Lock,
        now: WallTime,
        say: impl Fn(String),
    ) -> CliResult {
        let to = current_format();
        let failed = |why| {
            format!("the database {} stays in format {from}, since {why}", self.path.display())
        };
        let copy = self.copies.add(now).await.map_err(|why| {
            failed(format!(
                "it could not be copied to {} first: {why}",
                self.copies.folder.display()
            ))
        })?;
        say(format!(
            "upgrading the database from format {from} to format {to}. To go back: kinaschack restore {}",
            copy.display()
        ));
        if let Err(why) = store::upgrade(lock, &self.earlier_zone).await {
            // Each new try makes a copy of its own, and the disk may be full.
            let _ = std::fs::remove_file(copy);
            return Err(failed(format!("its upgrade to format {to} failed: {why}")).into());
        }
        Ok(())
    }
}
