//! `kinaschack puzzle`.

use super::{Outcome, records};
use crate::exercise::{Day, PuzzleId};
use crate::game::Time;
use crate::service::make_puzzle;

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
    pub fn run(&self) -> Outcome {
        let day = self.date.unwrap_or_else(|| Day::of(Time::now()));
        let puzzle = make_puzzle(PuzzleId::Daily(day));
        records::print(&puzzle.ok_or_else(|| format!("cannot make a puzzle for {day}"))?.tags())
    }
}
