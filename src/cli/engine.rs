//! `kinaschack best` and `kinaschack puzzle`: what the engine finds.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::engine;
use kinaschack_core::exercise::PuzzleId;
use kinaschack_core::game::{Difficulty, Rung, WallTime};

use super::{CliResult, records};
use crate::chat::game_options;
use crate::service::make_puzzle;

#[derive(clap::Args)]
pub struct Best {
    /// A .kina record, or - for standard input
    file: PathBuf,
    /// lätt, medel, svår or mästare, or the number of a rung, where 1 is the weakest
    #[arg(long, value_name = "L", default_value = "mästare", value_parser = level)]
    level: Rung,
    /// Think for this many milliseconds; the lower levels may need less
    #[arg(long, value_name = "N")]
    ms: Option<u32>,
    /// Makes the move repeatable, unless --ms is given
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn level(text: &str) -> Result<Rung, String> {
    let rung = match game_options::LEVEL.meaning(text.trim()) {
        Some(Difficulty::Fixed(level)) => Some(level.into()),
        // It follows a person, and a record has none.
        Some(Difficulty::Adaptive) => None,
        None => text.trim().parse().ok().and_then(Rung::numbered),
    };
    let lowest = Rung::LOWEST;
    let top = Rung::TOP;
    rung.ok_or(format!("it must be lätt, medel, svår or mästare, or a rung from {lowest} to {top}"))
}

impl Best {
    pub fn run(&self) -> CliResult {
        let deadline = self.ms.map(|ms| Instant::now() + Duration::from_millis(ms.into()));
        let history = records::read(&self.file)?.history;
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let best = engine::choose(&history, self.level, seed, deadline);
        records::print(&format!("{}\n", best.ok_or("The game is over. [game-over]")?))
    }
}

#[derive(clap::Args)]
pub struct Puzzle {
    /// The day, in UTC; today if left out
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    date: Option<Day>,
}

fn day(text: &str) -> Result<Day, &'static str> {
    Day::parse(text.trim()).ok_or("it must be a date from 1970 on, such as 2027-01-31")
}

impl Puzzle {
    pub fn run(&self) -> CliResult {
        let day = self.date.unwrap_or_else(|| Zone::default().day(WallTime::now()));
        let puzzle = make_puzzle(PuzzleId::Daily(day));
        records::print(&puzzle.ok_or_else(|| format!("cannot make a puzzle for {day}"))?.tags())
    }
}
