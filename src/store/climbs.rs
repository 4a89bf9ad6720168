//! People's places on the adaptive level's ladder.

use sqlx::{SqliteConnection, SqliteExecutor, query, query_as};

use super::{Store, StoreError};
use crate::game::{Bout, Climb, GameId, RungChange, UserId};

impl Store {
    pub async fn climb(&self, user: UserId) -> Result<Climb, StoreError> {
        Ok(read(user, &self.readers).await?)
    }
}

/// Part of the commit that ends the game, so that a game counts exactly once.
pub(super) async fn add(
    game: GameId,
    bouts: &[Bout],
    db: &mut SqliteConnection,
) -> sqlx::Result<Vec<RungChange>> {
    let mut changes = Vec::new();
    for bout in bouts {
        let before = read(bout.user, &mut *db).await?;
        let after = bout.applied_to(before);
        query(
            "INSERT OR REPLACE INTO climbs VALUES ($1, $2, $3);
             INSERT INTO rung_changes VALUES ($4, $1, $5, $6)",
        )
        .bind(bout.user.0 as i64)
        .bind(after.height)
        .bind(after.games)
        .bind(game.0)
        .bind(before.rung().number())
        .bind(after.rung().number())
        .execute(&mut *db)
        .await?;
        changes.push(RungChange { user: bout.user, before: before.rung(), after: after.rung() });
    }
    Ok(changes)
}

async fn read(user: UserId, db: impl SqliteExecutor<'_>) -> sqlx::Result<Climb> {
    let select = query_as("SELECT height, games FROM climbs WHERE user_id = ?");
    let row = select.bind(user.0 as i64).fetch_optional(db).await?;
    Ok(row.map_or_else(Climb::default, |(height, games)| Climb { height, games }))
}
