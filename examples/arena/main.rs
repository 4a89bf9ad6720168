//! Measures the computer player: `cargo run --release --example arena -- --help`.

#[path = "../../tests/arena/mod.rs"]
mod arena;
mod players;

use std::sync::atomic::{AtomicU64, Ordering};

use arena::variety;
use clap::{Parser, Subcommand};
use indicatif::ProgressBar;
use kinaschack::internals::engine;
use kinaschack::internals::game::{Level, Rung};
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
    /// For match and self-play
    #[arg(long, global = true)]
    long_jumps: bool,
}

#[derive(Subcommand)]
enum Task {
    /// One player against one or more others, with seats rotated and openings varied.
    ///
    /// A player is greedy or four-ply; a planner: hasty, tidy, plain, deep or central; lätt, medel,
    /// svår, mästare or a rung's number; engine, no-network, usual-weights or untuned with an effort,
    /// as in engine:50ms or engine:2000 (positions); or any program that speaks like `best`, as in
    /// "run:kinaschack best - --ms 50".
    Match {
        one: String,
        /// With several, the table is mixed
        #[arg(required = true)]
        others: Vec<String>,
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=6))]
        players: u8,
        /// 15 instead of 10, for two or three players
        #[arg(long)]
        fifteen: bool,
    },
    /// Each of these rungs against the one below
    Ladder { rungs: Vec<i64> },
    /// Each of these rungs against the adaptive level, in games 6 to 25 of a career
    Adaptive { rungs: Vec<i64> },
    /// How differently twenty seeds of mästare open, and whether a win against it can be replayed
    Variety,
    /// How many games among the rungs up to svår end without a standstill
    SelfPlay,
    /// How many moves mästare needs to cross an empty board with ten pieces
    Crossing,
    /// How often mästare finds the fastest finish where one of six moves or fewer exists
    Finishes,
}

impl Arguments {
    /// Prints the share of the games that pass `test`.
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
        report(what, passed.into_inner(), self.games);
    }
}

/// With the share's 95 % Wilson interval.
fn report(what: &str, passed: u64, games: u64) {
    let (passed, games, z2) = (passed as f64, games as f64, 1.96 * 1.96);
    let spread = (z2 * (passed * (games - passed) / games + z2 / 4.0)).sqrt();
    let [low, high] = [-spread, spread].map(|it| 100.0 * (passed + z2 / 2.0 + it) / (games + z2));
    let share = 100.0 * passed / games;
    println!("{what}: {passed} of {games}, {share:.1} % ({low:.1} to {high:.1})");
}

fn main() -> Result<(), String> {
    let arguments = Arguments::parse();
    match &arguments.task {
        Task::Match { one, others, players, fifteen } => {
            let pieces = if *fifteen && *players <= 3 { Pieces::Fifteen } else { Pieces::Ten };
            let mut setup = arena::setup((*players).into(), pieces);
            setup.variant.house.long_jumps = arguments.long_jumps;
            let what = format!("{one} first of {players} against {others:?}, {pieces:?}");
            let one = players::named(one, setup.variant)?;
            let others = others.iter().map(|name| players::named(name, setup.variant));
            let others = others.collect::<Result<Vec<_>, _>>()?;
            let others: Vec<_> = others.iter().map(|it| &**it as arena::Player<'_>).collect();
            arguments.count(&what, |game| {
                let (race, seat) = arena::match_game(&setup, &*one, &others, game);
                arena::has_won(&race, seat)
            });
        }
        Task::Ladder { rungs } => {
            for (rung, below) in rungs.iter().map(|&it| (Rung::from(it), Rung::from(it - 1))) {
                let setup = arena::setup(2, Pieces::Ten);
                let wins = |game| arena::wins(&setup, &arena::at(rung), &arena::at(below), game);
                arguments.count(&format!("rung {rung} against {below}"), wins);
            }
        }
        Task::Adaptive { rungs } => {
            for rung in rungs.iter().map(|&it| Rung::from(it)) {
                let career = |career| arena::against_adaptive(rung, career).skip(5).take(20);
                let games = (0..).flat_map(career).take(arguments.games as usize);
                let wins = games.filter(|&won| won).count() as u64;
                report(&format!("rung {rung} against anpassad"), wins, arguments.games);
            }
        }
        Task::Variety => {
            println!("{} different positions of 20", variety::openings(Rung::TOP, 20));
            let recorded = [0, 1, 2, 3].map(|seed| variety::recorded_win(Rung::TOP, seed));
            let wins_again =
                |&seed: &u64| variety::wins_again(&recorded[seed as usize % 4], Rung::TOP, seed);
            report("a replayed win wins", (100..120).filter(wins_again).count() as u64, 20);
        }
        Task::SelfPlay => arguments.count("no standstill", |game| {
            arena::self_play(game, arguments.long_jumps).race().ending() == Some(Ending::Decided)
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
