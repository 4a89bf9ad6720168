//! Where people stand on the adaptive level's ladder, and the steps that took them there.

use kinaschack_core::game::{LadderPosition, LadderResult, UserId};
use sqlx::{FromRow, SqliteConnection, SqliteExecutor, Type, query, query_as};

use super::rows::EntryId;
use super::sql::Sql;
use super::{Store, StoreError};

#[derive(Clone, Copy, Type)]
#[sqlx(rename_all = "kebab-case")]
enum Outcome {
    Won,
    Lost,
    Neither,
}

impl Store {
    pub async fn ladder_position(&self, user: UserId) -> Result<LadderPosition, StoreError> {
        Ok(position(user, &self.readers).await?)
    }
}

async fn position(user: UserId, db: impl SqliteExecutor<'_>) -> sqlx::Result<LadderPosition> {
    let select = query_as("SELECT height, games FROM climbs WHERE user_id = ?");
    let row = select.bind(Sql(user)).fetch_optional(db).await?;
    Ok(row.map_or_else(LadderPosition::default, |(height, games)| LadderPosition { height, games }))
}

/// For the person's latest game.
pub(super) async fn add_step(
    entry: EntryId,
    result: &LadderResult,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let before = position(result.user, &mut *db).await?;
    write_step(entry, result, before, result.applied_to(before), db).await
}

#[derive(FromRow)]
struct StepRow {
    entry_id: EntryId,
    user_id: Sql<UserId>,
    rung: i64,
    outcome: Outcome,
    height_before: i64,
    games_before: u32,
    counts: bool,
}

/// Lets the people of that game climb anew from where they stood before it, by the games that count.
pub(super) async fn retake_steps_from(
    first: EntryId,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let select = query_as(
        "SELECT *, EXISTS (SELECT 1 FROM counted WHERE id = entry_id) AS counts FROM ladder_steps
         WHERE user_id IN (SELECT user_id FROM ladder_steps WHERE entry_id = $1) AND entry_id >= $1 ORDER BY user_id, entry_id",
    );
    let rows: Vec<StepRow> = select.bind(first).fetch_all(&mut *db).await?;
    for steps in rows.chunk_by(|one, next| one.user_id.0 == next.user_id.0) {
        let mut before =
            LadderPosition { height: steps[0].height_before, games: steps[0].games_before };
        for step in steps {
            let won = match step.outcome {
                Outcome::Won => Some(true),
                Outcome::Lost => Some(false),
                Outcome::Neither => None,
            };
            let result = LadderResult { user: step.user_id.0, rung: step.rung.into(), won };
            let after = if step.counts { result.applied_to(before) } else { before };
            write_step(step.entry_id, &result, before, after, db).await?;
            before = after;
        }
    }
    Ok(())
}

async fn write_step(
    entry: EntryId,
    result: &LadderResult,
    before: LadderPosition,
    after: LadderPosition,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let outcome = match result.won {
        Some(true) => Outcome::Won,
        Some(false) => Outcome::Lost,
        None => Outcome::Neither,
    };
    let write = query(
        "INSERT OR REPLACE INTO ladder_steps (entry_id, user_id, rung, outcome, height_before, games_before, height_after)
         VALUES ($1, $2, $3, $4, $5, $6, $7);
         INSERT OR REPLACE INTO climbs (user_id, height, games) VALUES ($2, $7, $8)",
    )
    .bind(entry)
    .bind(Sql(result.user))
    .bind(result.rung.number())
    .bind(outcome)
    .bind(before.height)
    .bind(before.games)
    .bind(after.height)
    .bind(after.games);
    write.execute(db).await.map(drop)
}
