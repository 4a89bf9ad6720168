//! Measures the computer player: `cargo run --release --example arena -- --help`.

mod analysis;
#[path = "../../tests/arena/mod.rs"]
mod arena;

mod players;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use arena::judging::Share;
use arena::variety;
use clap::{Parser, Subcommand};
use indicatif::ProgressBar;
use kinaschack_core::engine;
use kinaschack_core::game::{Level, Rung};
use kinaschack_core::rules::{Ending, HeadStart, Pieces, Setup};

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    #[arg(long, global = true, default_value_t = 200)]
    games: u64,
    /// The first game's number, which is its seed
    #[arg(long, global = true, default_value_t = 0)]
    first: u64,
    #[arg(long, global = true, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=6))]
    players: u8,
    /// 15 instead of 10, in a match of two or three players
    #[arg(long, global = true)]
    fifteen: bool,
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
    /// A player is greedy, four-ply, searcher or erratic; a planner: hasty, tidy, plain, deep or central; lätt, medel,
    /// svår, mästare or a rung's number; engine, no-network, usual-weights or untuned
    /// with an effort, as in engine:50ms or engine:2000 (positions); or any program that speaks like `best`, as in
    /// "run:kinaschack best - --ms 50".
    Match {
        one: String,
        /// With several, the table is mixed
        #[arg(required = true)]
        others: Vec<String>,
    },
    /// A rung against itself without variety, from the start
    Plain { rung: i64 },
    /// Whether the analysis tells the truth
    #[command(subcommand)]
    Analysis(analysis::Check),
    /// Each of these rungs against the one below
    Ladder { rungs: Vec<i64> },
    /// Each of these rungs against the adaptive level, in games 6 to 25 of a career
    Adaptive { rungs: Vec<i64> },
    /// How differently twenty seeds of a rung open, and whether a win against it can be replayed
    Variety {
        #[arg(default_value_t = Rung::TOP.into())]
        rung: i64,
    },
    /// How often each of these rungs is walled in at home by players who take the longest move
    WalledIn { rungs: Vec<i64> },
    /// How many games among the rungs up to svår end without a standstill
    SelfPlay,
    /// The same with sides, and now and then a head start
    SelfPlaySides,
    /// A side of two or three that plays as a team, against one whose colours play for themselves
    Teams {
        #[arg(value_parser = clap::value_parser!(u8).range(2..=3))]
        size: u8,
        positions: u64,
    },
    /// A rung with two moves in every first, second or fourth turn, against each of the others
    HeadStart { turns: u8, rung: i64, others: Vec<i64> },
    /// How many moves mästare needs to cross an empty board with ten pieces
    Crossing,
    /// How often mästare finds the fastest finish where one of six moves or fewer exists
    Finishes,
}

impl Arguments {
    fn seeds(&self) -> std::ops::Range<u64> {
        self.first..self.first + self.games
    }

    /// For a match, which only the first to finish wins.
    fn setup(&self) -> Setup {
        let pieces = if self.fifteen && self.players <= 3 { Pieces::Fifteen } else { Pieces::Ten };
        let mut setup = arena::setup(self.players.into(), pieces);
        setup.variant.house.long_jumps = self.long_jumps;
        setup
    }

    /// Prints the share of the games that pass `test`.
    fn count(&self, what: &str, test: impl Fn(u64) -> bool + Sync) {
        self.add_up(what, |game| (test(game).into(), 1));
    }

    fn add_up(&self, what: &str, test: impl Fn(u64) -> Share + Sync) {
        let (bar, next) = (ProgressBar::new(self.games), AtomicU64::new(self.first));
        let (passed, all) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = || {
            let games = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for share in games.take_while(|game| self.seeds().contains(game)).map(&test) {
                passed.fetch_add(share.0, Ordering::Relaxed);
                all.fetch_add(share.1, Ordering::Relaxed);
                bar.inc(1);
            }
        };
        std::thread::scope(|scope| (0..self.threads).for_each(|_| drop(scope.spawn(work))));
        bar.finish_and_clear();
        report(what, passed.into_inner(), all.into_inner());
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

/// With its 95 % interval. It tells two close players apart in fewer games than their wins do.
fn report_mean(what: &str, values: &[i32]) {
    let count = values.len() as f64;
    let mean = f64::from(values.iter().sum::<i32>()) / count;
    let squares: f64 = values.iter().map(|&it| (f64::from(it) - mean).powi(2)).sum();
    println!("{what}: {mean:.1} ± {:.1}", 1.96 * squares.sqrt() / count);
}

fn main() -> Result<(), String> {
    let arguments = Arguments::parse();
    match &arguments.task {
        Task::Match { one, others } => {
            let setup = arguments.setup();
            let (players, pieces) = (setup.seats.len(), setup.variant.pieces);
            let what = format!("{one} first of {players} against {others:?}, {pieces:?}");
            let one = players::named(one, setup.variant)?;
            let others = others.iter().map(|name| players::named(name, setup.variant));
            let others = others.collect::<Result<Vec<_>, _>>()?;
            let others: Vec<_> = others.iter().map(|it| &**it as arena::Player<'_>).collect();
            let leads = Mutex::new(Vec::new());
            arguments.count(&what, |game| {
                let (race, seat) = arena::match_game(&setup, &*one, &others, game);
                leads.lock().unwrap().push(arena::lead(&race, seat));
                arena::has_won(&race, seat)
            });
            report_mean("its lead at the end, in steps", &leads.into_inner().unwrap());
        }
        Task::Plain { rung } => arguments.count("with variety against without", |game| {
            variety::wins_against_plain(&arguments.setup(), Rung::from(*rung), game)
        }),
        Task::Analysis(check) => analysis::run(check, &arguments),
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
        Task::Variety { rung } => {
            let rung = Rung::from(*rung);
            println!("{} different positions of 20", variety::openings(rung, 20));
            println!("{} different games of 20 at six seats", variety::crowds(rung, 20));
            let recorded = [0, 1, 2, 3].map(|seed| variety::recorded_win(rung, seed));
            let wins_again =
                |&seed: &u64| variety::wins_again(&recorded[seed as usize % 4], rung, seed);
            report("a replayed win wins", (100..120).filter(wins_again).count() as u64, 20);
        }
        Task::WalledIn { rungs } => {
            for rung in rungs.iter().map(|&it| Rung::from(it)) {
                let is_walled_in =
                    |game| arena::company::gets_walled_in(&arguments.setup(), rung, game);
                arguments.count(&format!("rung {rung} walled in"), is_walled_in);
            }
        }
        Task::SelfPlay => arguments.count("no standstill", |game| {
            arena::self_play(game, arguments.long_jumps).race().ending() == Some(Ending::Decided)
        }),
        Task::SelfPlaySides => arguments.count("no standstill", |game| {
            arena::sides::self_play(game).race().ending() == Some(Ending::Decided)
        }),
        Task::Teams { size, positions } => arguments.count("the team wins", |game| {
            arena::sides::team_wins((*size).into(), *positions, game)
        }),
        Task::HeadStart { turns, rung, others } => {
            let size = HeadStart::with_turns(*turns).ok_or("a head start is 1, 2 or 4")?;
            for &other in others {
                let wins = |game| {
                    arena::sides::head_start_wins(size, ((*rung).into(), other.into()), game)
                };
                arguments.count(&format!("rung {rung} with a head start against {other}"), wins);
            }
        }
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
