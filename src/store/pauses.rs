//! People's pauses, and the days that forgotten people had used.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use kinaschack_core::game::{Pause, Time, UserId};
use serde_json::json;
use sqlx::{SqlitePool, query_as, query_scalar};

use super::forgotten::hash;
use super::sql::Sql;
use super::{Store, StoreError};

/// By then its year is over, and so is any turn or tournament that it counted in.
const KEPT_FOR: i64 = 400 * Time::DAY;

/// Each person's, the earliest first. They are kept in memory, since every game that is read gets them.
pub(super) struct Pauses(RwLock<HashMap<UserId, Vec<Pause>>>);

impl Pauses {
    pub async fn load(db: &SqlitePool) -> sqlx::Result<Self> {
        let select =
            query_as("SELECT user_id, since, until, days, year FROM pauses ORDER BY since, rowid");
        let mut pauses: HashMap<UserId, Vec<Pause>> = HashMap::new();
        for (Sql(user), Sql(since), Sql(until), days, year) in select.fetch_all(db).await? {
            pauses.entry(user).or_default().push(Pause { since, until, days, year });
        }
        Ok(Self(pauses.into()))
    }

    fn replace(&self, user: UserId, pauses: Vec<Pause>) -> Vec<Pause> {
        let mut all = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let before = if pauses.is_empty() { all.remove(&user) } else { all.insert(user, pauses) };
        before.unwrap_or_default()
    }
}

pub(super) fn hash_for_pauses(user: UserId) -> String {
    hash("pauses", user)
}

impl Store {
    pub fn pauses_of(&self, user: UserId) -> Vec<Pause> {
        let all = self.pauses.0.read().unwrap_or_else(PoisonError::into_inner);
        all.get(&user).cloned().unwrap_or_default()
    }

    /// Also makes the person's games due, so that each works out its next alarm anew and tells its table.
    pub async fn set_pauses(
        &self,
        user: UserId,
        pauses: Vec<Pause>,
        now: Time,
    ) -> Result<(), StoreError> {
        let sql = "DELETE FROM pauses WHERE user_id = $1;
            INSERT INTO pauses (user_id, since, until, days, year)
            SELECT $1, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($2) ORDER BY key;
            UPDATE games SET due_at = $3
            WHERE phase = 'playing' AND id IN (SELECT game_id FROM seats INDEXED BY live_seats WHERE user_id = $1 AND is_live)";
        let rows = pauses.iter().map(|it| json!([it.since, it.until, it.days, it.year])).collect();
        // Memory comes first, or a game could be found due and be read without the change.
        let before = self.pauses.replace(user, pauses);
        let written = self.writer.execute(sql, vec![json!(user), rows, json!(now)]).await;
        written.inspect_err(|_| drop(self.pauses.replace(user, before)))
    }

    /// Leaves only the days that the person has used in the year, under a hash.
    pub async fn forget_pauses(
        &self,
        user: UserId,
        year: i16,
        days: u32,
    ) -> Result<(), StoreError> {
        let sql = "DELETE FROM pauses WHERE user_id = $1;
            INSERT OR REPLACE INTO used_pauses (hash, year, days) SELECT $2, $3, $4 WHERE $4 > 0";
        self.writer
            .execute(sql, vec![json!(user), hash_for_pauses(user).into(), year.into(), days.into()])
            .await?;
        self.pauses.replace(user, Vec::new());
        Ok(())
    }

    /// The days that the person had used in the year when they were forgotten.
    pub async fn used_pauses(&self, user: UserId, year: i16) -> Result<u32, StoreError> {
        let select = query_scalar("SELECT days FROM used_pauses WHERE hash = ? AND year = ?");
        let days = select.bind(hash_for_pauses(user)).bind(year).fetch_optional(&self.readers);
        Ok(days.await?.unwrap_or(0))
    }

    pub async fn delete_old_pauses(&self, year: i16, now: Time) -> Result<(), StoreError> {
        let oldest = now + -KEPT_FOR;
        let sql = "DELETE FROM used_pauses WHERE year < $1; DELETE FROM pauses WHERE until < $2 AND year < $1";
        self.writer.execute(sql, vec![year.into(), json!(oldest)]).await?;
        self.pauses.0.write().unwrap_or_else(PoisonError::into_inner).retain(|_, pauses| {
            pauses.retain(|pause| pause.until >= oldest || pause.year >= year);
            !pauses.is_empty()
        });
        Ok(())
    }
}
