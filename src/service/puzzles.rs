//! Making puzzles, ahead of time where possible, and posting the day's.

use super::{Failure, Service, StoreError};
use crate::engine;
use crate::exercise::{Day, Puzzle, PuzzleId};
use crate::game::{ChannelId, GuildId, Place, Time};

const PRACTICE_PARS: [u32; 6] = [3, 4, 4, 5, 5, 6];
/// Above every day's seed, so that no practice puzzle gives a day's away.
const PRACTICE_SEEDS: u64 = 1 << 32;
/// How long before midnight the next day's puzzle is made.
const AHEAD: i64 = Time::HOUR;

/// Those that are made but not yet shown. It is held while one is made, so that none is made twice.
pub(super) type Ahead = tokio::sync::Mutex<Vec<(PuzzleId, Puzzle)>>;

/// Takes up to a second or so. `None` is a bug.
pub fn make_puzzle(id: PuzzleId) -> Option<Puzzle> {
    let made = match id {
        PuzzleId::Daily(day) => engine::puzzle::of_day(day.0),
        PuzzleId::Practice(number) => {
            let par = PRACTICE_PARS[number.saturating_sub(1) as usize % PRACTICE_PARS.len()];
            engine::puzzle::make(PRACTICE_SEEDS + u64::from(number), par)
        }
    };
    Puzzle::new(made.setup, made.solution)
}

impl Service {
    pub fn today(&self) -> Day {
        Day::of(self.clock.wall())
    }

    /// Makes today's puzzle, and near midnight tomorrow's, so that nobody has to wait for them.
    pub async fn make_puzzles_ahead(&self) -> Result<(), Failure> {
        let wanted = [self.today(), Day::of(self.clock.wall() + AHEAD)].map(PuzzleId::Daily);
        let mut ahead = self.puzzles_ahead.lock().await;
        ahead.retain(|(id, _)| wanted.contains(id));
        for id in wanted {
            if ahead.iter().all(|it| it.0 != id) && self.store.puzzle(id).await?.is_none() {
                let made = self.workers.long().run_later(move || make_puzzle(id)).await?;
                ahead.push((id, made.ok_or(Failure::Broken)?));
            }
        }
        Ok(())
    }

    /// For a puzzle that is about to be shown. From then on it never changes.
    pub(super) async fn fix_puzzle(&self, id: PuzzleId) -> Result<(), Failure> {
        if self.store.puzzle(id).await?.is_some() {
            return Ok(());
        }
        let ahead = self.puzzles_ahead.lock().await;
        let puzzle = match ahead.iter().find(|it| it.0 == id) {
            Some((_, puzzle)) => puzzle.clone(),
            None if self.store.puzzle(id).await?.is_some() => return Ok(()),
            None => {
                self.workers.long().run(move || make_puzzle(id)).await?.ok_or(Failure::Broken)?
            }
        };
        Ok(self.store.add_puzzle(id, &puzzle).await?)
    }

    /// Adds today's puzzle to the channel's outbox, once.
    pub async fn announce_puzzle(&self, place: Place) -> Result<(), Failure> {
        let today = self.today();
        self.fix_puzzle(PuzzleId::Daily(today)).await?;
        Ok(self.store.announce_puzzle(place, today).await?)
    }

    pub async fn puzzle_channel(&self, guild: GuildId) -> Result<Option<ChannelId>, StoreError> {
        self.store.puzzle_channel(guild).await
    }

    pub async fn set_puzzle_channel(
        &self,
        guild: GuildId,
        channel: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        self.store.set_puzzle_channel(guild, channel).await
    }
}
