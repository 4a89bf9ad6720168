//! Who has been forgotten, by a keyed hash. Forgetting is stored as begun, and then finished.

use kinaschack_core::game::{Scope, UserId, WallTime};
use ring::hmac;
use ring::rand::{self, SystemRandom};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::{AssertSqlSafe, FromRow, SqliteConnection, query, query_as, query_scalar};

use super::sql::{Sql, values};
use super::writer::Write;
use super::{Store, StoreError};

/// One request to be forgotten. It recognises an id, but does not give it away.
#[derive(Clone, PartialEq, Eq, Hash, FromRow, Serialize, Deserialize)]
pub struct Forgetting {
    /// In hexadecimal, like the hash.
    pub(super) key: String,
    pub(super) hash: String,
}

impl Forgetting {
    fn new(user: UserId) -> Result<Self, StoreError> {
        let key = rand::generate::<[u8; 16]>(&SystemRandom::new());
        let key =
            key.map_err(|_| StoreError::Other("the system gives no random numbers".into()))?;
        let key = hexadecimal(&key.expose());
        Ok(Self { hash: hash(&key, user), key })
    }

    pub fn is_of(&self, user: UserId) -> bool {
        hash(&self.key, user) == self.hash
    }
}

pub(super) fn hash(key: &str, user: UserId) -> String {
    let key = hmac::Key::new(hmac::HMAC_SHA256, key.as_bytes());
    hexadecimal(hmac::sign(&key, &user.0.to_be_bytes()).as_ref())
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The terminal may run beside the bot, so each finishes only what it has begun.
fn begun_in(scope: Scope) -> &'static str {
    if scope == Scope::Terminal { "begun-in-terminal" } else { "begun" }
}

/// Each table that has a column of people's ids, and that column. The schema says which, so that
/// this holds in every format, and for tables yet to come.
pub(super) async fn personal_tables(
    db: &mut SqliteConnection,
) -> sqlx::Result<Vec<(String, String)>> {
    let select = query_as(
        "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND (columns.name = 'user_id' OR (tables.name, columns.name) = ('people', 'id'))
         ORDER BY 1",
    );
    select.fetch_all(db).await
}

impl Store {
    pub async fn begin_forgetting(
        &self,
        user: UserId,
        scope: Scope,
    ) -> Result<Forgetting, StoreError> {
        let forgetting = Forgetting::new(user)?;
        let sql = "INSERT INTO forgotten (key, hash, state) VALUES (?, ?, ?)";
        let parameters =
            vec![json!(forgetting.key), json!(forgetting.hash), begun_in(scope).into()];
        self.writer.execute(sql, parameters).await?;
        Ok(forgetting)
    }

    pub async fn unfinished_forgettings(
        &self,
        scope: Scope,
    ) -> Result<Vec<Forgetting>, StoreError> {
        let select =
            query_as("SELECT key, hash FROM forgotten WHERE state != 'done' AND state = ?");
        Ok(select.bind(begun_in(scope)).fetch_all(&self.readers).await?)
    }

    /// Everybody about whom anything is stored.
    pub async fn known_people(&self) -> Result<Vec<UserId>, StoreError> {
        Ok(known_people(&mut *self.readers.acquire().await?).await?)
    }

    /// Removes what is left of a person who is no longer at any table. `None` is somebody of whom
    /// nothing is stored.
    pub async fn finish_forgetting(
        &self,
        forgetting: &Forgetting,
        user: Option<UserId>,
        at: WallTime,
    ) -> Result<(), StoreError> {
        self.writer.write(Finish { key: forgetting.key.clone(), user, at }).await
    }
}

pub(super) async fn known_people(db: &mut SqliteConnection) -> sqlx::Result<Vec<UserId>> {
    let tables = personal_tables(db).await?;
    if tables.is_empty() {
        return Ok(Vec::new());
    }
    let selects: Vec<String> = tables
        .iter()
        .map(|(table, column)| format!("SELECT {column} FROM {table} WHERE {column} NOTNULL"))
        .collect();
    Ok(values(query_scalar(AssertSqlSafe(selects.join(" UNION "))).fetch_all(db).await?))
}

struct Finish {
    key: String,
    user: Option<UserId>,
    at: WallTime,
}

impl Write for Finish {
    type Output = ();

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let erase = query(
            "DELETE FROM people WHERE id = $1;
             UPDATE careers SET user_id = NULL, name = NULL WHERE user_id = $1;
             DELETE FROM climbs WHERE user_id = $1;
             DELETE FROM attempts WHERE user_id = $1;
             DELETE FROM solves WHERE user_id = $1;
             DELETE FROM solvers WHERE user_id = $1;
             DELETE FROM ladder_steps WHERE user_id = $1;
             DELETE FROM imports WHERE user_id = $1;
             UPDATE outbox SET done_by = NULL WHERE CASE WHEN json_valid(done_by) THEN done_by ->> 'id' = $1 END;
             UPDATE outbox SET notice = replace(notice, ':' || $1 || '}', ':null}')
             WHERE subject = 'deed' AND notice IN (json_object('barred', $1), json_object('admitted', $1)) AND $1 NOTNULL;
             UPDATE forgotten SET state = 'done' WHERE key = $2;
             INSERT INTO scrubs (since) VALUES ($3)",
        );
        let user = self.user.map(Sql);
        erase.bind(user).bind(&self.key).bind(Sql(self.at)).execute(db).await.map(drop)
    }
}
