//! People solving puzzles. The moves are stored, so a button's id need only say what it asks for.

use super::{Failure, Service, Solver, StoreError};
use crate::exercise::{Action, Attempt, Day, Denial, Puzzle, PuzzleId, Solve};
use crate::game::{Person, Place, UserId, Version};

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

impl Service {
    pub async fn daily_puzzle(&self, place: Place, person: &Person) -> Result<Progress, Failure> {
        let id = PuzzleId::Daily(self.today());
        self.fix_puzzle(id).await?;
        let progress = self.progress(id, person.id).await?;
        if progress.solve.is_some() {
            self.store.list_solver(place, person).await?;
        }
        Ok(progress)
    }

    /// One that the person has not seen.
    pub async fn practice_puzzle(&self, user: UserId) -> Result<Progress, Failure> {
        let id = self.store.next_practice(user).await?;
        if self.store.puzzle(id).await?.is_none() {
            let _claim = self.quota.claim(user, self.clock.now()).map_err(Failure::Excess)?;
            self.fix_puzzle(id).await?;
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
        // First, so that no solve is stored without its place on the list.
        if earned.is_some() || action == Action::Share {
            self.store.list_solver(place, person).await?;
        }
        let earned = earned.map(|solve| (solve, self.clock.wall()));
        let is_saved = self.store.save_attempt(person.id, id, &after.attempt, earned).await?;
        is_saved.then_some(after).ok_or(Failure::Puzzle(Denial::Outdated))
    }

    pub async fn solvers(&self, place: Place, asker: UserId) -> Result<Vec<Solver>, StoreError> {
        self.store.solvers(place, asker, self.today()).await
    }
}
