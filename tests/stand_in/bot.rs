//! The real binary, in a folder of its own, pointed at the stand-in.

use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};
use tempfile::TempDir;

use super::{Discord, LONGEST_WAIT, TOKEN};

/// 2027-01-18, the date of a bot whose time is handed in.
pub const DAY: i64 = 20_836;

/// The system chooses the port, since one that a test has found free may be taken before the bot binds it.
pub const WATCHED: (&str, &str) = ("HEALTH_ADDR", "127.0.0.1:0");

/// `KINASCHACK_PROGRAM` names another than the one just built, such as a release's.
pub fn program() -> String {
    std::env::var("KINASCHACK_PROGRAM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_kinaschack").into())
}

/// The binary, with none of the machine's own settings.
pub fn command(folder: &Path) -> Command {
    bare(&program(), folder)
}

fn bare(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear().stdin(Stdio::null());
    command
}

pub struct Bot<'a> {
    discord: &'a Discord,
    pub folder: TempDir,
    pub settings: Vec<(&'static str, String)>,
    process: Option<Child>,
}

impl<'a> Bot<'a> {
    /// Not yet running.
    pub fn new(discord: &'a Discord, settings: &[(&'static str, &str)]) -> Self {
        let usual =
            [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &discord.url), ("TIME_ZONE", "UTC")];
        let settings =
            usual.iter().chain(settings).map(|&(name, value)| (name, value.to_owned())).collect();
        // Beside the build rather than in /tmp, which may be memory, where a sync is free.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let bot = Self { discord, folder, settings, process: None };
        bot.set_day(DAY);
        bot
    }

    pub async fn start(discord: &'a Discord, settings: &[(&'static str, &str)]) -> Self {
        let mut bot = Self::new(discord, settings);
        bot.restart().await;
        bot
    }

    /// The bot of `timed.rs`, with these waits. Its date is `DAY` until it is set.
    pub async fn timed(discord: &'a Discord, waits: &str) -> Self {
        Self::start(discord, &[("WAITS", waits)]).await
    }

    /// Makes it noon of a day, counted from 1970, for a bot that has `WAITS`.
    pub fn set_day(&self, day: i64) {
        fs::write(self.path("soon"), (day * 86_400 + 43_200).to_string()).unwrap();
        fs::rename(self.path("soon"), self.path("now")).unwrap();
    }

    pub fn spawn(&mut self) {
        let log = || OpenOptions::new().create(true).append(true).open(self.path("log")).unwrap();
        let mut command = match self.settings.iter().any(|(name, _)| *name == "WAITS") {
            true => bare(env!("CARGO_BIN_EXE_kinaschack-timed"), self.folder.path()),
            false => command(self.folder.path()),
        };
        self.process =
            Some(command.envs(self.settings.clone()).stdout(log()).stderr(log()).spawn().unwrap());
    }

    /// Kills the process if it runs, and waits for a new one to connect.
    pub async fn restart(&mut self) {
        self.kill();
        let before = self.discord.world().identifies;
        self.spawn();
        self.discord.until("an identify", |world| (world.identifies > before).then_some(())).await;
    }

    /// SIGKILL.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill();
            process.wait().unwrap();
        }
    }

    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.pid());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        for _ in 0..LONGEST_WAIT.as_millis() / 20 {
            if let Some(status) = self.process.as_mut().unwrap().try_wait().unwrap() {
                self.process = None;
                return status;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("the bot never exited");
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id()
    }

    /// Resident memory, on Linux.
    #[allow(dead_code, reason = "for the benchmarks")]
    pub fn megabytes(&self) -> f64 {
        self.memory("VmRSS")
    }

    #[allow(dead_code, reason = "for the benchmarks")]
    pub fn peak_megabytes(&self) -> f64 {
        self.memory("VmHWM")
    }

    fn memory(&self, kind: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let line = status.lines().find(|line| line.starts_with(kind)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.path("kinaschack.db"));
        options.create_if_missing(true).connect().await.unwrap()
    }

    /// Runs another command of the binary beside the bot, with its settings.
    pub fn beside(&self, arguments: &[&str]) -> Output {
        command(self.folder.path()).envs(self.settings.clone()).args(arguments).output().unwrap()
    }

    /// What another command prints, which must succeed.
    #[track_caller]
    pub fn output_of(&self, arguments: &[&str]) -> String {
        let output = self.beside(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The one line with which another command fails.
    #[track_caller]
    pub fn complaint_of(&self, arguments: &[&str]) -> String {
        let output = self.beside(arguments);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), complaint.lines().count()), (Some(1), 1), "{complaint}");
        complaint
    }

    /// The names in one of its folders, in order.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A new start on a day, counted from 1970, for a bot that has `WAITS`.
    pub async fn restart_on(&mut self, day: i64) {
        self.kill();
        self.set_day(day);
        self.restart().await;
    }

    /// Where a bot that is `WATCHED` answers.
    pub fn health_address(&self) -> String {
        let log = self.log();
        log.rsplit_once("/metrics address=").unwrap().1.lines().next().unwrap().to_owned()
    }

    /// `kinaschack health`
    pub fn health(&self) -> Output {
        command(self.folder.path())
            .env("HEALTH_ADDR", self.health_address())
            .arg("health")
            .output()
            .unwrap()
    }

    /// SIGTERM, which must end the process well.
    pub async fn stop(&mut self) {
        self.terminate();
        assert!(self.exit().await.success());
    }

    /// Runs SQL on the bot's database, and returns the first column of the rows.
    pub async fn sql(&self, statement: impl SqlSafeStr) -> Vec<i64> {
        let mut database = self.database().await;
        let rows = sqlx::query_scalar(statement).fetch_all(&mut database).await.unwrap();
        database.close().await.unwrap();
        rows
    }

    /// Waits until a query gives these rows.
    pub async fn until_stored(&self, query: &'static str, rows: &[i64]) {
        for _ in 0..LONGEST_WAIT.as_millis() / 20 {
            if self.sql(query).await == rows {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        assert_eq!(self.sql(query).await, rows, "{query}");
    }

    /// Waits until the log has these words.
    pub async fn until_logged(&self, words: &str) {
        self.until(words, || self.log().contains(words)).await;
    }

    pub async fn until(&self, what: &str, has_come: impl Fn() -> bool) {
        for _ in 0..LONGEST_WAIT.as_millis() / 20 {
            if has_come() {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("never came: {what}");
    }

    /// The one line with which the bot has stopped. Only the line that names its database may come before.
    #[track_caller]
    pub fn complaint(&self) -> String {
        let log = self.log();
        let lines: Vec<&str> =
            log.lines().skip_while(|line| line.contains(" INFO Kinaschack ")).collect();
        assert_eq!(lines.len(), 1, "{log}");
        lines[0].to_owned()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!(
                "the bot's log ends:\n{}",
                log.lines().rev().take(20).collect::<Vec<_>>().join("\n")
            );
        } else {
            assert!(!log.contains(TOKEN) && !log.contains("token-"), "a token is in the log");
        }
    }
}
