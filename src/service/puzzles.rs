//! Puzzles: making them, ahead of time where possible, and people solving them. The moves are stored,
//! so a button's id need only say what it asks for.

use super::{Failure, Service};
use crate::engine;
use crate::exercise::{Action, Attempt, Day, Denial, Puzzle, PuzzleId, Solve};
use crate::game::{Person, Place, Time, UserId, Version};

const PRACTICE_PARS: [u32; 6] = [3, 4, 4, 5, 5, 6];
/// Above every day's seed, so that no practice puzzle gives a day's away.
const PRACTICE_SEEDS: u64 = 1 << 32;
/// How long before midnight the next day's puzzle is made.
const AHEAD: i64 = Time::HOUR;

/// The puzzles that are made but not yet shown. It is held while one is made, so that none is made twice.
pub(super) type Ahead = tokio::sync::Mutex<Vec<(PuzzleId, Puzzle)>>;

/// Takes up to a tenth of a second or so. `None` is a bug.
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
        Day::of(self.time.wall())
    }

    /// Makes today's puzzle, and near midnight tomorrow's, so that nobody has to wait for them.
    pub async fn make_puzzles_ahead(&self) -> Result<(), Failure> {
        let wanted = [self.today(), Day::of(self.time.wall() + AHEAD)].map(PuzzleId::Daily);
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

    /// Stores a puzzle that is about to be shown. From then on it never changes.
    pub(super) async fn ensure_stored(&self, id: PuzzleId) -> Result<(), Failure> {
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
        self.ensure_stored(PuzzleId::Daily(today)).await?;
        Ok(self.store.announce_puzzle(place, today).await?)
    }

    pub async fn daily_puzzle(&self, place: Place, person: &Person) -> Result<Progress, Failure> {
        let id = PuzzleId::Daily(self.today());
        self.ensure_stored(id).await?;
        let progress = self.progress(id, person.id).await?;
        if progress.solve.is_some() {
            self.store.list_solver(place, person).await?;
        }
        Ok(progress)
    }

    /// A practice puzzle that the person has not seen.
    pub async fn practice_puzzle(&self, user: UserId) -> Result<Progress, Failure> {
        let id = self.store.next_practice(user).await?;
        if self.store.puzzle(id).await?.is_none() {
            let _claim = self.limits.claim(user, self.time.now()).map_err(Failure::Quota)?;
            self.ensure_stored(id).await?;
        }
        self.store.save_attempt(user, id, &Attempt::default(), None).await?;
        self.progress(id, user).await
    }

    /// Makes nothing, so that no forged button can show a day that has not come.
    pub async fn progress(&self, id: PuzzleId, user: UserId) -> Result<Progress, Failure> {
        let puzzle = self.store.puzzle(id).await?.ok_or(Failure::NoPuzzle)?;
        let attempt = self.store.attempt(user, id, &puzzle).await?;
        let solve = match id {
            PuzzleId::Daily(day) => {
                self.store.latest_solve(user, day).await?.filter(|it| it.day == day)
            }
            PuzzleId::Practice(_) => None,
        };
        Ok(Progress { id, puzzle, attempt, solve, today: self.today() })
    }

    pub async fn act_in_puzzle(
        &self,
        id: PuzzleId,
        (place, person): (Place, &Person),
        action: Action,
        seen: Version,
    ) -> Result<Progress, Failure> {
        let before = self.progress(id, person.id).await?;
        let attempt = before.attempt.act(&before.puzzle, action, seen).map_err(Failure::Puzzle)?;
        let mut after = Progress { attempt, ..before };
        let mut earned = None;
        if matches!(action, Action::Move(..)) && after.is_solved() {
            let latest = self.store.latest_solve(person.id, after.today).await?;
            earned = Solve::earned(id, after.attempt.moves.len() as u32, after.today, latest);
        }
        after.solve = after.solve.or(earned);
        if action == Action::Share && after.solve.is_none() {
            return Err(Failure::Puzzle(Denial::Outdated));
        }
        let shared = after.solve.filter(|_| action == Action::Share);
        if let Some(solve) = shared {
            let channels = self.store.shared_in(person.id, solve.day).await?;
            if channels.contains(&place.channel) || channels.len() >= Attempt::MOST_SHARES {
                return Err(Failure::Puzzle(Denial::AlreadyShared));
            }
        }
        // First, so that no solve is stored without its place on the list.
        if earned.is_some() || action == Action::Share {
            self.store.list_solver(place, person).await?;
        }
        let earned = earned.map(|solve| (solve, self.time.wall()));
        let is_saved = self.store.save_attempt(person.id, id, &after.attempt, earned).await?;
        if let Some(solve) = shared.filter(|_| is_saved) {
            self.store.note_share(person.id, solve.day, place.channel).await?;
        }
        is_saved.then_some(after).ok_or(Failure::Puzzle(Denial::Outdated))
    }
}

/// Where one person is in one puzzle.
#[derive(Clone)]
pub struct Progress {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    /// The finish that counts, if there has been one.
    pub solve: Option<Solve>,
    pub today: Day,
}

impl Progress {
    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(&self.attempt.moves)
    }
}
