//! A kill, or a full disk, at a step of a copy, an upgrade or a restore leaves the old state or the new, whole.
//!
//! A sample of the steps is tried. `EVERY_STEP=1 cargo test --test e2e interruptions -- --nocapture` tries them all.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use kinaschack::internals::store::{self, Inspection, current_format};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, query, query_scalar};

use crate::fixture::data;
use crate::stand_in::{Bot, Discord};

/// One step in this many is in the sample.
const STRIDE: usize = 37;

fn failing_disk() -> &'static Path {
    static LIBRARY: OnceLock<PathBuf> = OnceLock::new();
    LIBRARY.get_or_init(|| {
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand_in/failing_disk.rs");
        let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libfailing_disk.so");
        let mut rustc = Command::new(Path::new(env!("CARGO")).with_file_name("rustc"));
        rustc.args(["--edition=2024", "--crate-type=cdylib", source, "-o"]).arg(&library);
        assert!(rustc.status().unwrap().success());
        library
    })
}

/// The format and the number of events of a database, which must be whole.
async fn state(path: &Path) -> (u32, i64) {
    store::check(path).await.unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    let inspection = Inspection::of(path).await.unwrap();
    let format = inspection.format;
    inspection.close().await.unwrap();
    let mut database = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
    let events =
        query_scalar("SELECT count(*) FROM events").fetch_one(&mut database).await.unwrap();
    database.close().await.unwrap();
    (format, events)
}

/// Those of the files that would be taken for the bot's copies.
async fn states_of_copies(bot: &Bot<'_>) -> Vec<(u32, i64)> {
    let mut states = Vec::new();
    for name in bot.files_in("backups").iter().filter(|name| name.ends_with(".db")) {
        states.push(state(&bot.path("backups").join(name)).await);
    }
    states
}

/// Gives `attempt` a new folder for each step and each kind of fault, until it gets through with none.
async fn at_each_step(what: &str, attempt: impl AsyncFn(&mut Bot<'_>)) {
    let stride = if std::env::var_os("EVERY_STEP").is_some() { 1 } else { STRIDE };
    let discord = Discord::start().await;
    for (fault, first) in [("kill", 0), ("full", stride / 2)] {
        let mut faults = 0;
        for step in (first..).step_by(stride) {
            let (library, step) = (failing_disk().to_str().unwrap(), step.to_string());
            let settings = [("LD_PRELOAD", library), ("FAULT", fault), ("FAULT_AT", &step)];
            let mut bot = Bot::new(&discord, &settings);
            attempt(&mut bot).await;
            if !bot.path("fault-reached").exists() {
                break;
            }
            faults += 1;
        }
        println!("{what}: {faults} steps with the fault {fault}");
        assert!(faults > 1, "the library counts nothing");
    }
}

fn mend_the_disk(bot: &mut Bot<'_>) {
    bot.settings.retain(|(name, _)| *name != "LD_PRELOAD");
}

#[tokio::test]
async fn an_upgrade_is_all_or_nothing_and_never_without_its_copy() {
    let old = state(&data("format-8.db")).await;
    at_each_step("an upgrade", async |bot| {
        fs::copy(data("format-8.db"), bot.path("kinaschack.db")).unwrap();
        bot.beside(&["local"]);
        let (now, copies) = (state(&bot.path("kinaschack.db")).await, states_of_copies(bot).await);
        assert!(copies.iter().all(|&copy| copy == old));
        assert!(now == old || (now == (current_format(), old.1) && copies.len() == 1), "{now:?}");
    })
    .await;
}

#[tokio::test]
async fn a_daily_copy_is_whole_or_absent_and_is_made_after_the_fault() {
    let discord = Discord::start().await;
    let mut source = Bot::start(&discord, &[("BACKUP_DAYS", "0")]).await;
    crate::two_playing(&discord, 10).await;
    source.until_stored(crate::PENDING, &[0]).await;
    source.stop().await;
    let whole = state(&source.path("kinaschack.db")).await;
    at_each_step("a daily copy", async |bot| {
        fs::copy(source.path("kinaschack.db"), bot.path("kinaschack.db")).unwrap();
        bot.spawn();
        let has_ended =
            || bot.path("fault-reached").exists() || bot.log().contains("copied the database");
        bot.until("the copy or the fault", has_ended).await;
        if bot.settings.contains(&("FAULT", "full".into())) {
            let is_known =
                || ["copied the", "ERROR", "cannot use"].iter().any(|it| bot.log().contains(it));
            bot.until("the copy's end", is_known).await;
        }
        bot.kill();
        assert_eq!(state(&bot.path("kinaschack.db")).await, whole);
        assert!(states_of_copies(bot).await.iter().all(|&copy| copy == whole));
        mend_the_disk(bot);
        bot.spawn();
        let is_tidy = || {
            let files = bot.files_in("backups");
            !files.is_empty() && files.iter().all(|name| name.ends_with(".db"))
        };
        bot.until("a copy, and nothing half made", is_tidy).await;
    })
    .await;
}

#[tokio::test]
async fn a_restore_leaves_the_present_database_or_the_copy() {
    // As after a crash: the latest change is only in the log.
    let crashed = tempfile::tempdir().unwrap();
    let path = crashed.path().join("kinaschack.db");
    fs::copy(data("format-13.db"), &path).unwrap();
    let mut database = SqliteConnectOptions::new().filename(&path).connect().await.unwrap();
    let change = "PRAGMA journal_mode = WAL; DELETE FROM events WHERE game_id = 3";
    query(change).execute(&mut database).await.unwrap();
    let files = ["kinaschack.db", "kinaschack.db-wal"]
        .map(|name| (name, fs::read(crashed.path().join(name)).unwrap()));
    database.close().await.unwrap();
    let (present, copy) = (state(&path).await, state(&data("format-8.db")).await);

    at_each_step("a restore", async |bot| {
        files.iter().for_each(|(name, bytes)| fs::write(bot.path(name), bytes).unwrap());
        fs::copy(data("format-8.db"), bot.path("copy.db")).unwrap();
        let has_succeeded = bot.beside(&["restore", "copy.db"]).status.success();
        let now = state(&bot.path("kinaschack.db")).await;
        assert!(now == copy || (now == present && !has_succeeded), "{now:?}");
        if now == present {
            mend_the_disk(bot);
            bot.output_of(&["restore", "copy.db"]);
        }
        assert_eq!(bot.sql("SELECT count(*) FROM restored").await, [1]);
        let replaced =
            bot.files_in(".").into_iter().rfind(|name| name.starts_with("replaced-")).unwrap();
        assert_eq!(state(&bot.path(&replaced).join("kinaschack.db")).await, present);
    })
    .await;
}
