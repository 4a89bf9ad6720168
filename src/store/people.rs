//! What is kept about a person.

use serde_json::json;
use sqlx::{FromRow, query_as, query_scalar};

use super::rows::{PlaceRow, SettingsRow};
use super::{Store, StoreError};
use crate::game::{GameId, Place, Time, UserId};

#[derive(FromRow)]
struct SeatRow {
    id: i64,
    #[sqlx(flatten)]
    place: PlaceRow,
}

impl Store {
    pub async fn personal_settings(&self) -> Result<Vec<SettingsRow>, StoreError> {
        Ok(query_as("SELECT id, settings AS json FROM people").fetch_all(&self.readers).await?)
    }

    pub async fn set_personal_settings(
        &self,
        user: UserId,
        json: String,
    ) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO people VALUES (?, ?)";
        self.writer.execute(sql, vec![user.0.into(), json.into()]).await
    }

    /// Whether any of them has yet to be in a game that began.
    pub async fn has_newcomer(&self, users: &[UserId]) -> Result<bool, StoreError> {
        let select = query_scalar(
            "SELECT count(*) > 0 FROM json_each(?) AS person WHERE NOT EXISTS (
                SELECT 1 FROM seats JOIN games ON games.id = game_id
                WHERE user_id = person.value AND phase != 'lobby'
            )",
        );
        Ok(select.bind(json!(users).to_string()).fetch_one(&self.readers).await?)
    }

    /// Every game that has the person's id in it.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<(GameId, Place)>, StoreError> {
        let select = query_as(
            "SELECT id, channel_id, games.guild_id FROM seats JOIN games ON id = game_id WHERE user_id = ?",
        );
        let rows: Vec<SeatRow> = select.bind(user.0 as i64).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (GameId(row.id), row.place.into())).collect())
    }

    /// Removes what is left of a person who is no longer at any table. The person cannot be picked
    /// out of the `unreadable` games, so those lose all their players.
    pub async fn forget(
        &self,
        user: UserId,
        unreadable: &[GameId],
        at: Time,
    ) -> Result<(), StoreError> {
        let sql = "DELETE FROM people WHERE id = $1;
             DELETE FROM results WHERE user_id = $1;
             DELETE FROM scores WHERE user_id = $1;
             DELETE FROM careers WHERE user_id = $1;
             DELETE FROM climbs WHERE user_id = $1;
             DELETE FROM attempts WHERE user_id = $1;
             DELETE FROM solves WHERE user_id = $1;
             DELETE FROM solvers WHERE user_id = $1;
             DELETE FROM rung_changes WHERE user_id = $1;
             UPDATE games SET table_json = '{}', phase = 'unreadable', due_at = NULL
             WHERE id IN (SELECT value FROM json_each($2));
             DELETE FROM seats WHERE game_id IN (SELECT value FROM json_each($2));
             INSERT INTO scrubs (since) VALUES ($3)";
        self.writer.execute(sql, vec![user.0.into(), json!(unreadable), at.0.into()]).await
    }
}
