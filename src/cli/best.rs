//! `kinaschack best`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Outcome, records};
use crate::chat::commands::option;
use crate::engine;
use crate::game::{Difficulty, Rung};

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
    let rung = match option::LEVEL.meaning(text.trim()) {
        Some(Difficulty::Fixed(level)) => Some(level.into()),
        // It follows a person, and a record has none.
        Some(Difficulty::Adaptive) => None,
        None => text.trim().parse().ok().and_then(Rung::numbered),
    };
    let (lowest, top) = (Rung::LOWEST, Rung::TOP);
    rung.ok_or(format!("it must be lätt, medel, svår or mästare, or a rung from {lowest} to {top}"))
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
