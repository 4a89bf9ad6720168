//! What is kept about a person.

use sqlx::{SqliteConnection, query, query_as};

use super::games::place;
use super::writer::Write;
use super::{Store, StoreError};
use crate::game::{GameId, Place, UserId};

impl Store {
    /// Everybody's settings, as JSON.
    pub async fn personal_settings(&self) -> Result<Vec<(u64, String)>, StoreError> {
        Ok(query_as("SELECT id, settings FROM people").fetch_all(&self.readers).await?)
    }

    pub async fn set_personal_settings(
        &self,
        user: UserId,
        json: String,
    ) -> Result<(), StoreError> {
        self.writer.write(SetSettings(user, json)).await
    }

    pub async fn games_of(&self, user: UserId) -> Result<Vec<(GameId, Place)>, StoreError> {
        let rows: Vec<(i64, i64, Option<i64>)> =
            query_as("SELECT id, channel_id, guild_id FROM seats JOIN games ON id = game_id WHERE user_id = ?")
                .bind(user.0 as i64)
                .fetch_all(&self.readers)
                .await?;
        Ok(rows
            .into_iter()
            .map(|(id, channel, guild)| (GameId(id), place(channel, guild)))
            .collect())
    }

    /// Removes what is left of a person who is no longer at the tables of `games`. The person
    /// cannot be picked out of the `unreadable` ones, so those lose all their players.
    pub async fn forget(
        &self,
        user: UserId,
        games: Vec<GameId>,
        unreadable: Vec<GameId>,
    ) -> Result<(), StoreError> {
        self.writer.write(Forget { user, games, unreadable }).await?;
        // The log still has the old pages. If this fails, they are overwritten in time.
        let _ = query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer.pool).await;
        Ok(())
    }
}

struct SetSettings(UserId, String);

impl Write for SetSettings {
    type Output = ();

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Self(user, json) = self;
        let upsert = query("INSERT OR REPLACE INTO people VALUES (?, ?)");
        upsert.bind(user.0 as i64).bind(json).execute(db).await.map(drop)
    }
}

struct Forget {
    user: UserId,
    games: Vec<GameId>,
    unreadable: Vec<GameId>,
}

impl Write for Forget {
    type Output = ();

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let user = [self.user.0 as i64];
        let ids = |games: &[GameId]| games.iter().map(|game| game.0).collect::<Vec<_>>();
        let (games, unreadable) = (ids(&self.games), ids(&self.unreadable));
        let steps: [(&'static str, &[i64]); 5] = [
            ("DELETE FROM people WHERE id = ?", &user),
            ("DELETE FROM careers WHERE user_id = ?", &user),
            ("UPDATE games SET board_id = NULL, board_line = NULL WHERE id = ?", &games),
            ("UPDATE games SET table_json = '{}', phase = 'unreadable' WHERE id = ?", &unreadable),
            ("DELETE FROM seats WHERE game_id = ?", &unreadable),
        ];
        for (sql, ids) in steps {
            for id in ids {
                query(sql).bind(id).execute(&mut *db).await?;
            }
        }
        Ok(())
    }
}
