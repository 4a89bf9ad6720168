//! Puzzles, and people's attempts at them.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::writer::Write;
use super::{Store, StoreError, solves};
use crate::exercise::{Attempt, Puzzle, PuzzleId, Solve};
use crate::game::{Time, UserId, Version};

impl Store {
    pub async fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>, StoreError> {
        let select = query_as("SELECT setup, solution FROM puzzles WHERE id = ?").bind(id.key());
        let restore = |(setup, solution): (String, String)| {
            Puzzle::restore(&setup, &solution).ok_or_else(|| damaged(id))
        };
        select.fetch_optional(&self.readers).await?.map(restore).transpose()
    }

    /// One that is already there stays as it is.
    pub async fn add_puzzle(&self, id: PuzzleId, puzzle: &Puzzle) -> Result<(), StoreError> {
        let solution = Puzzle::write_moves(puzzle.solution());
        let values = vec![id.key().into(), puzzle.tags().into(), solution.into()];
        self.writer.execute("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", values).await
    }

    pub async fn attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        puzzle: &Puzzle,
    ) -> Result<Attempt, StoreError> {
        let select =
            query_as("SELECT version, moves FROM attempts WHERE user_id = ? AND puzzle_id = ?");
        let row = select.bind(user.0 as i64).bind(id.key()).fetch_optional(&self.readers).await?;
        let (version, moves): (u32, String) = row.unwrap_or_default();
        let moves = puzzle.read_moves(&moves).ok_or_else(|| damaged(id))?;
        Ok(Attempt { moves, version: Version(version) })
    }

    /// The first practice puzzle after all that the person has been shown.
    pub async fn next_practice(&self, user: UserId) -> Result<PuzzleId, StoreError> {
        let select = query_scalar(
            "SELECT 1 - coalesce(min(puzzle_id), 0) FROM attempts WHERE user_id = ? AND puzzle_id < 0",
        );
        Ok(PuzzleId::Practice(select.bind(user.0 as i64).fetch_one(&self.readers).await?))
    }

    /// Stores the attempt and what it earned in one commit. Returns `false`, and stores nothing,
    /// if another change to the version before it came first.
    pub async fn save_attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        attempt: &Attempt,
        earned: Option<(Solve, Time)>,
    ) -> Result<bool, StoreError> {
        self.writer.write(SaveAttempt { user, id, attempt: attempt.clone(), earned }).await
    }
}

fn damaged(id: PuzzleId) -> StoreError {
    StoreError::Other(format!("puzzle {} cannot be read", id.key()))
}

struct SaveAttempt {
    user: UserId,
    id: PuzzleId,
    attempt: Attempt,
    earned: Option<(Solve, Time)>,
}

impl Write for SaveAttempt {
    type Output = bool;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<bool> {
        let upsert = query(
            "INSERT INTO attempts VALUES ($1, $2, $3, $4)
             ON CONFLICT DO UPDATE SET version = $3, moves = $4 WHERE version = $3 - 1",
        )
        .bind(self.user.0 as i64)
        .bind(self.id.key())
        .bind(self.attempt.version.0)
        .bind(Puzzle::write_moves(&self.attempt.moves));
        let is_saved = upsert.execute(&mut *db).await?.rows_affected() == 1;
        if let Some((solve, at)) = self.earned.filter(|_| is_saved) {
            solves::add(self.user, solve, at, db).await?;
        }
        Ok(is_saved)
    }
}
