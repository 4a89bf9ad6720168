//! Measures the computer player: `cargo run --release --example arena -- --help`.

#[path = "../../tests/arena/mod.rs"]
mod arena;
mod players;
mod rivals;

use std::sync::atomic::{AtomicU64, Ordering};

use clap::{Parser, Subcommand};
use indicatif::ProgressBar;
use kinaschack::internals::engine;
use kinaschack::internals::game::Level;
use kinaschack::internals::rules::{Ending, Pieces};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    #[arg(long, global = true, default_value_t = 200)]
    games: u64,
    /// Games at once. With a time for each move, keep it below the number of cores
    #[arg(long, global = true, default_value_t = 1)]
    threads: u64,
}

#[derive(Subcommand)]
enum Task {
    /// One player against one or more of another kind, with seats rotated and openings varied.
    ///
    /// A player is greedy, four-ply, lätt, medel, svår or mästare; or engine, untuned, best-reply,
    /// playouts, paranoid or max-n with an effort, as in engine:50ms or engine:2000 (positions); or any
    /// program that speaks like `best`, as in "run:kinaschack best - --ms 50".
    Match {
        one: String,
        others: String,
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=6))]
        players: u8,
        /// 15 instead of 10, for two or three players
        #[arg(long)]
        fifteen: bool,
    },
    /// How many games among the three lower levels end without a standstill
    SelfPlay,
    /// How many moves mästare needs to cross an empty board with ten pieces
    Crossing,
    /// How often mästare finds the fastest finish where one of six moves or fewer exists
    Finishes,
}

impl Arguments {
    /// Prints the share of the games that pass `test`, with its 95 % Wilson interval.
    fn count(&self, what: &str, test: impl Fn(u64) -> bool + Sync) {
        let (bar, next, passed) =
            (ProgressBar::new(self.games), AtomicU64::new(0), AtomicU64::new(0));
        let work = || {
            let games = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for game in games.take_while(|&game| game < self.games) {
                passed.fetch_add(test(game).into(), Ordering::Relaxed);
                bar.inc(1);
            }
        };
        std::thread::scope(|scope| (0..self.threads).for_each(|_| drop(scope.spawn(work))));
        bar.finish_and_clear();
        let (passed, games, z2) = (passed.into_inner() as f64, self.games as f64, 1.96 * 1.96);
        let spread = (z2 * (passed * (games - passed) / games + z2 / 4.0)).sqrt();
        let [low, high] =
            [-spread, spread].map(|it| 100.0 * (passed + z2 / 2.0 + it) / (games + z2));
        println!(
            "{what}: {passed} of {games}, {:.1} % ({low:.1} to {high:.1})",
            100.0 * passed / games
        );
    }
}

fn main() -> Result<(), String> {
    let arguments = Arguments::parse();
    match &arguments.task {
        Task::Match { one, others, players, fifteen } => {
            let pieces = if *fifteen && *players <= 3 { Pieces::Fifteen } else { Pieces::Ten };
            let setup = arena::setup((*players).into(), pieces);
            let what = format!(
                "{one} first against {} × {others}, {} pieces",
                players - 1,
                pieces.count()
            );
            let (one, others) = (players::named(one)?, players::named(others)?);
            arguments.count(&what, |game| arena::wins(&setup, &*one, &*others, game));
        }
        Task::SelfPlay => arguments.count("no standstill", |game| {
            arena::self_play(game).race().ending() == Some(Ending::Decided)
        }),
        Task::Crossing => {
            let moves = arena::races::crossing(Level::Master);
            println!("{} moves: {}", moves.len(), moves.join(" "));
        }
        Task::Finishes => arguments.count("fastest finish", |game| {
            let (race, fewest) = arena::races::short_race(game, 6);
            let chosen = engine::choose(&race, Level::Master, game, None).unwrap();
            arena::races::keeps_pace(&race, &chosen, fewest)
        }),
    }
    Ok(())
}
