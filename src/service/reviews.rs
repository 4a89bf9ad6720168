//! The latest analyses, kept so that stepping through one does not judge the game again.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::{Failure, Service, lock};
use crate::engine::review::{Judged, judge_moves};
use crate::game::{GameId, History};

const KEPT: usize = 8;

pub(super) type Reviews = Mutex<VecDeque<(GameId, Arc<[Judged]>)>>;

impl Service {
    pub fn known_review(&self, game: GameId) -> Option<Arc<[Judged]>> {
        lock(&self.reviews).iter().find(|(id, _)| *id == game).map(|(_, moves)| Arc::clone(moves))
    }

    /// For a game that is over, and so never changes.
    pub async fn review(&self, game: GameId, history: &History) -> Result<Arc<[Judged]>, Failure> {
        let history = history.clone();
        let moves: Arc<[Judged]> =
            self.workers.long().run(move || judge_moves(&history).into()).await?;
        let mut reviews = lock(&self.reviews);
        reviews.push_front((game, Arc::clone(&moves)));
        reviews.truncate(KEPT);
        Ok(moves)
    }
}
