//! When the process last ran, and for how long it has been down in all.

use sqlx::{SqliteConnection, query, query_as};

use super::writer::Write;
use super::{Store, StoreError};
use crate::game::{Scope, Time};

#[derive(Clone, Copy, Debug)]
pub struct Uptime {
    pub last_seen: Time,
    /// In seconds.
    pub downtime: i64,
}

impl Store {
    pub async fn uptime(&self, scope: Scope) -> Result<Option<Uptime>, StoreError> {
        let row = query_as("SELECT last_seen, downtime FROM uptime WHERE is_terminal = ?")
            .bind(scope == Scope::Terminal)
            .fetch_optional(&self.readers)
            .await?;
        Ok(row.map(|(last_seen, downtime)| Uptime { last_seen: Time(last_seen), downtime }))
    }

    pub async fn set_uptime(&self, scope: Scope, uptime: Uptime) -> Result<(), StoreError> {
        self.writer.write(SetUptime(scope, uptime)).await
    }
}

struct SetUptime(Scope, Uptime);

impl Write for SetUptime {
    type Output = ();

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Self(scope, uptime) = self;
        let upsert =
            query("INSERT OR REPLACE INTO uptime VALUES (?, ?, ?)").bind(*scope == Scope::Terminal);
        upsert.bind(uptime.last_seen.0).bind(uptime.downtime).execute(db).await.map(drop)
    }
}
