//! A finished game's analysis, which is made once and kept.

use std::time::{Duration, Instant};

use kinaschack_core::engine::analysis::{Analysis, Analyst};
use kinaschack_core::engine::judge::{self, Ends, Retry};
use kinaschack_core::game::{ChannelId, History};

use super::{Failure, Service};
use crate::store::Analysed;

/// Analyses that are made at the same time take turns of this length.
const TURN: Duration = Duration::from_millis(100);

impl Service {
    /// One that cannot be read, or was judged in an earlier way, is made again.
    pub async fn kept_analysis(&self, of: Analysed) -> Result<Option<Analysis>, Failure> {
        let kept = self.store.analysis(of).await?;
        Ok(kept.and_then(|json| serde_json::from_str(&json).ok()).filter(Analysis::is_current))
    }

    /// `channel` is the game's. `report` is told now and then how many per cent are done.
    pub async fn analyse(
        &self,
        of: Analysed,
        channel: ChannelId,
        mut analyst: Analyst,
        mut report: impl FnMut(u64),
    ) -> Result<Analysis, Failure> {
        let _turn = self.analysing.wait(channel).await;
        if let Some(analysis) = self.kept_analysis(of).await? {
            return Ok(analysis);
        }
        loop {
            report(analyst.per_cent());
            let turn = self.workers.analyses.run(move || {
                let started = Instant::now();
                while analyst.step() {
                    if started.elapsed() >= TURN {
                        return (analyst, None);
                    }
                }
                let analysis = analyst.finish();
                (analyst, Some(analysis))
            });
            let made;
            (analyst, made) = turn.await?;
            if let Some(analysis) = made {
                self.store.keep_analysis(of, serde_json::json!(analysis).to_string()).await?;
                return Ok(analysis);
            }
        }
    }

    /// Judges a new try at the mistake that was made at the end of `history`.
    pub async fn judge_retry(
        &self,
        history: History,
        tried: Ends,
        better: Ends,
        loss: i32,
    ) -> Result<Retry, Failure> {
        self.workers.long().run(move || judge::retry(&history, tried, better, loss)).await
    }
}
