//! The command line.

mod analysis;
mod copies;
mod database;
mod engine;
mod hosting;
mod logging;
mod person;
mod questions;
mod records;
mod setup;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::{Parser, Subcommand};
use database::Database;
use kinaschack_core::game::{Scope, Shards};

use crate::chat::Chat;
use crate::service::{CopyPlan, Service, cores};
use crate::settings::{Settings, Timing, Token, has_env_txt};
use crate::store::Store;
use crate::terminal::Ending;
use crate::{discord, terminal};

/// Any error here is one line that a person can act on.
type CliResult<T = ()> = Result<T, Box<dyn Error>>;

/// Chinese checkers by the Swedish rules, as a Discord bot or in the terminal.
///
/// With no command: the bot if DISCORD_TOKEN is set, else `local`. Settings come from the
/// environment or from a file called .env. FILE is a .kina record, or - for standard input.
#[derive(Parser)]
#[command(name = "kinaschack", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Set the bot up for Discord, or check that it is
    Setup(setup::Setup),
    /// Run the Discord bot
    Bot,
    /// Play in a channel in the terminal
    Local,
    /// Show the position at the end of a record
    Show(records::Show),
    /// List the legal moves at the end of a record
    Moves {
        /// A .kina record, or - for standard input
        file: PathBuf,
    },
    /// Count the move sequences of a given length
    Perft {
        /// A .kina record, or - for standard input
        file: PathBuf,
        /// The length, at most 12
        #[arg(value_parser = clap::value_parser!(u32).range(0..=12))]
        depth: u32,
    },
    /// Print the computer's move at the end of a record
    Best(engine::Best),
    /// Find the mistakes in a record, and the better moves
    Analyse(analysis::Analyse),
    /// Print a day's puzzle as a record
    Puzzle(engine::Puzzle),
    /// Copy the database, also while the bot runs
    Backup {
        /// The copy, which must not exist yet
        out: PathBuf,
    },
    /// Put a copy in the database's place, or list the copies
    Restore {
        /// The copy. Without it, the bot's own are listed
        file: Option<PathBuf>,
    },
    /// Show the database's size and contents, and its latest copy
    Status,
    /// Print all that is stored about a person as JSON, or forget them
    Person(person::Person),
    /// Ask the running bot at HEALTH_ADDR whether it is well
    Health,
}

/// Runs the program with the process's own arguments and environment.
pub fn run() -> ExitCode {
    run_with(Timing::default())
}

pub fn run_with(timing: Timing) -> ExitCode {
    let serve = |front| serve(front, timing);
    let outcome = match Cli::parse().command {
        None => serve(None),
        Some(Command::Setup(setup)) => set_up(setup, timing),
        Some(Command::Bot) => serve(Some(Front::Discord)),
        Some(Command::Local) => serve(Some(Front::Terminal)),
        Some(Command::Show(show)) => show.run(),
        Some(Command::Moves { file }) => records::moves(&file),
        Some(Command::Perft { file, depth }) => records::perft(&file, depth),
        Some(Command::Best(best)) => best.run(),
        Some(Command::Analyse(analyse)) => analyse.run(),
        Some(Command::Puzzle(puzzle)) => puzzle.run(),
        Some(Command::Backup { out }) => block_on(copies::back_up(&out)),
        Some(Command::Restore { file }) => block_on(copies::restore(file, (timing.now)())),
        Some(Command::Status) => block_on(hosting::status((timing.now)())),
        Some(Command::Person(person)) => block_on(person.run((timing.now)())),
        Some(Command::Health) => block_on(hosting::health()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Front {
    Discord,
    Terminal,
}

fn set_up(setup: setup::Setup, timing: Timing) -> CliResult {
    let wants_start = block_on(setup.run(timing))?;
    if wants_start { serve(Some(Front::Discord), timing) } else { Ok(()) }
}

fn serve(asked: Option<Front>, timing: Timing) -> CliResult {
    let settings = Settings::load()?;
    let token = if asked != Some(Front::Terminal) { settings.token.as_ref() } else { None };
    if token.is_none() && asked == Some(Front::Discord) {
        let misnamed = if has_env_txt() { " (rename .env.txt to .env)" } else { "" };
        return Err(
            format!("DISCORD_TOKEN is not set{misnamed}; `kinaschack setup` asks for it").into()
        );
    }
    logging::start(&settings, token);
    match token {
        Some(token) => block_on(run_bot(&settings, token, timing)),
        None => match block_on(run_terminal(&settings, asked.is_none(), timing))? {
            Ending::Quit => Ok(()),
            Ending::Setup => set_up(setup::Setup::default(), timing),
        },
    }
}

async fn run_bot(settings: &Settings, token: &Token, timing: Timing) -> CliResult {
    let database = Database::of(settings);
    let lock = database.lock()?;
    let found = database.look().await?;
    tracing::info!("{found}");
    let store =
        database.open(&found, Some(&lock), (timing.now)(), |line| tracing::info!("{line}")).await?;
    let scope = Scope::Discord(settings.shards.unwrap_or(Shards::all(1)));
    let chat = start(store, scope, &database, settings, timing).await?;
    let copying = async {
        if settings.backup_days == 0 {
            return std::future::pending().await;
        }
        let plan = CopyPlan {
            copies: database.copies.clone(),
            days: settings.backup_days,
            now: timing.now,
            between_looks: timing.between_copies,
        };
        chat.service.keep_copies(plan).await
    };
    let outcome = async {
        chat.service
            .follow_restore()
            .await
            .map_err(|why| format!("cannot go on from the restored copy: {why}"))?;
        tokio::select! {
            outcome = discord::run(&chat, settings, token) => Ok(outcome?),
            never = copying => match never {},
        }
    };
    let outcome = outcome.await;
    stop(&chat).await;
    outcome
}

async fn run_terminal(
    settings: &Settings,
    for_lack_of_token: bool,
    timing: Timing,
) -> CliResult<Ending> {
    let database = Database::of(settings);
    let found = database.look().await?;
    let store = database.open(&found, None, (timing.now)(), |line| eprintln!("{line}")).await?;
    let chat = start(store, Scope::Terminal, &database, settings, timing).await?;
    let outcome = terminal::run(&chat, settings, for_lack_of_token).await;
    stop(&chat).await;
    Ok(outcome?)
}

async fn start(
    store: Store,
    scope: Scope,
    database: &Database,
    settings: &Settings,
    timing: Timing,
) -> CliResult<Arc<Chat>> {
    for name in &settings.unknown {
        tracing::warn!(".env has {name}, which is not a setting");
    }
    let service =
        Service::start(store, scope, (timing.now)()).await.map_err(|why| database.unusable(why))?;
    Ok(Chat::new(service, settings.host.clone(), timing))
}

async fn stop(chat: &Chat) {
    let _ = tokio::time::timeout(Duration::from_millis(700), chat.service.close()).await;
}

fn block_on<T>(work: impl Future<Output = CliResult<T>>) -> CliResult<T> {
    // Pictures are most of the work and have threads of their own. More of these only wake each other.
    let threads = cores().div_ceil(2);
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(threads).enable_all().build()?;
    let outcome = runtime.block_on(async {
        // A file that reaches the size limit (SIGXFSZ) is then a full disk, and not the end of the process.
        #[cfg(target_os = "linux")]
        let _ = {
            use tokio::signal::unix::{SignalKind, signal};
            signal(SignalKind::from_raw(libc::SIGXFSZ))
        };
        work.await
    });
    // Whatever still runs has nothing left to store.
    runtime.shutdown_background();
    outcome
}
