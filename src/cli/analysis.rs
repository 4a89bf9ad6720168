//! `kinaschack analyse`.

use std::path::PathBuf;

use kinaschack_core::engine::analysis::Analyst;
use kinaschack_core::engine::judge::Verdict;
use kinaschack_core::engine::weights::MOVE;
use kinaschack_core::game::NumberedMove;
use kinaschack_core::rules::Point;
use serde::Serialize;

use super::{CliResult, records};
use crate::chat::{AnalysisView, Owner};
use crate::settings::{Home, Settings};
use crate::terminal::Screen;

#[derive(clap::Args)]
pub struct Analyse {
    /// A .kina record, or - for standard input
    file: PathBuf,
    /// Print a list with an entry for each move
    #[arg(long)]
    json: bool,
    /// Tell of every mistake, and not only of each player's three worst
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Judged {
    number: usize,
    seat: Point,
    played: String,
    better: Option<String>,
    /// In moves, to a tenth.
    loss: f64,
}

impl Analyse {
    pub fn run(&self) -> CliResult {
        let language = Settings::without_token_file(&Home::working_folder())?.host.language;
        let record = records::read(&self.file)?;
        let analysis = Analyst::new(&record.history, |_| true).finish();
        let view = AnalysisView::new(language, Owner::Nothing, &record, &analysis);
        if self.json {
            let judged = |(index, NumberedMove { number, played, .. })| {
                let (better, loss) = match analysis.verdict(index) {
                    Verdict::Mistake { loss, .. } => (view.better(index), loss),
                    _ => (None, 0),
                };
                let better = better.map(|it| it.to_string());
                let loss = f64::from(loss) / f64::from(MOVE);
                Judged {
                    number,
                    seat: played.seat(),
                    played: played.to_string(),
                    better,
                    loss: (10.0 * loss).round() / 10.0,
                }
            };
            let all: Vec<Judged> =
                record.history.numbered_moves().into_iter().enumerate().map(judged).collect();
            return records::print(&format!("{}\n", serde_json::to_string(&all)?));
        }
        let shown = if self.all { view.all_mistakes().collect() } else { view.turning_points() };
        let mistakes =
            shown.into_iter().filter_map(|it| view.in_words(it, view.better(it).as_ref()));
        let text =
            [view.overview().text].into_iter().chain(mistakes).collect::<Vec<_>>().join("\n\n");
        records::print(&format!("{}\n", Screen::of_stdout(language).text(&text)))
    }
}
