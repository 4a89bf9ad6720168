//! `kinaschack best`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Outcome, records};
use crate::chat::commands::option;
use crate::engine;
use crate::game::Level;

#[derive(clap::Args)]
pub struct Best {
    /// A .kina record, or - for standard input
    file: PathBuf,
    /// lätt, medel, svår or mästare
    #[arg(long, value_name = "L", default_value = "mästare", value_parser = level)]
    level: Level,
    /// Think for this many milliseconds; the lower levels may need less
    #[arg(long, value_name = "N")]
    ms: Option<u32>,
    /// Makes the move repeatable, unless --ms is given
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn level(name: &str) -> Result<Level, &'static str> {
    option::LEVEL.meaning(name.trim()).ok_or("it must be lätt, medel, svår or mästare")
}

impl Best {
    pub fn run(&self) -> Outcome {
        let deadline = self.ms.map(|ms| Instant::now() + Duration::from_millis(ms.into()));
        let history = records::read(&self.file)?.history;
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let best = engine::choose(&history, self.level, seed, deadline);
        records::print(&format!("{}\n", best.ok_or("The game is over. [game-over]")?))
    }
}
