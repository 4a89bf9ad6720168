//! The database as a file: its side files, who may read it, and who has it in use.

use std::fs;
use std::io::{self, Write};

#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

use super::StoreError;
use kinaschack_core::calendar::file_stamp;
use kinaschack_core::game::WallTime;

/// What SQLite keeps beside a database. It applies them to whatever file has the database's name.
pub(super) const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

/// With any link followed, as SQLite does before it names the side files.
pub fn full_path(path: &Path) -> PathBuf {
    fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.to_owned())
}

pub(super) fn side_file(path: &Path, ending: &str) -> PathBuf {
    let mut name = full_path(path).into_os_string();
    name.push(ending);
    name.into()
}

/// Creates a file that only its owner can read. SQLite gives its side files the database's mode.
pub(super) fn create_private(path: &Path) -> io::Result<fs::File> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    options.mode(0o600);
    let file = options.write(true).create_new(true).open(path)?;
    give_to_folders_owner(path);
    Ok(file)
}

/// Writes a file that only its owner can read. A failure leaves what was there.
pub fn write_private(path: &Path, text: &str) -> io::Result<()> {
    let new = side_file(path, ".new");
    create_private_folder(&new.with_file_name(""))?;
    remove(&new)?;
    let mut file = create_private(&new)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| rename_durably(&new, &full_path(path))).inspect_err(|_| _ = remove(&new))
}

/// It is no error if the folder is there already.
pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    folder.mode(0o700);
    folder.recursive(true).create(path)?;
    give_to_folders_owner(path);
    Ok(())
}

/// So that the bot can open what root has made in its folder. For anybody else it does nothing.
fn give_to_folders_owner(path: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = fs::metadata(full_path(path).with_file_name(".")) {
        let _ = chown(path, Some(folder.uid()), Some(folder.gid()));
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// Closes the database and its side files to all but their owner. A file that a host has copied by hand is often open.
#[cfg(unix)]
pub(super) fn make_private(path: &Path) {
    for file in ["", "-wal", "-shm", "-lock"].map(|ending| side_file(path, ending)) {
        if let Err(error) = close_to_others(&file) {
            tracing::warn!(%error, "others may be able to read {}", file.display());
        }
    }
}

/// Returns whether others than its owner could use the file.
pub fn close_to_others(file: &Path) -> io::Result<bool> {
    #[cfg(unix)]
    if let Some(mode) = fs::metadata(file).ok().map(|it| it.mode()).filter(|it| it & 0o077 != 0) {
        return fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o700)).map(|()| true);
    }
    let _ = file;
    Ok(false)
}

/// The path that `named` makes of the time, or of the first second after it that gives a free one.
pub(super) fn unused_name(mut time: WallTime, named: impl Fn(String) -> PathBuf) -> PathBuf {
    while named(file_stamp(time)).exists() {
        time = time + 1;
    }
    named(file_stamp(time))
}

/// Renames, so that a power cut cannot undo it.
pub(super) fn rename_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    #[cfg(unix)]
    fs::File::open(full_path(to).with_file_name("."))?.sync_all()?;
    Ok(())
}

/// It is no error if the file is not there.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Keeps every other bot, upgrade and restore off a database for as long as it is held. The system
/// lets go of it when the process ends, however that happens.
pub struct Lock {
    pub(super) database: PathBuf,
    _file: fs::File,
}

impl Lock {
    pub fn take(database: &Path) -> Result<Self, StoreError> {
        let path = side_file(database, "-lock");
        let file = create_private(&path).or_else(|_| fs::File::options().append(true).open(&path));
        let file = file.map_err(|_| StoreError::CannotOpen)?;
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Err(StoreError::InUse),
            // A file system without locks is no reason not to play.
            _ => Ok(Self { database: full_path(database), _file: file }),
        }
    }
}
