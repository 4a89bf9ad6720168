//! When the bot has run: game time as it was last saved, the count of its days, and its outages.

use std::ops::Range;

use kinaschack_core::exercise::EXCUSING_OUTAGE;
use kinaschack_core::game::{Scope, Time, WallTime};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::sql::{Sql, optional};
use super::writer::Write;
use super::{Store, StoreError};

impl Store {
    pub async fn game_time(&self, scope: Scope) -> Result<Option<Time>, StoreError> {
        let select = query_scalar("SELECT last_seen - downtime FROM uptime WHERE is_terminal = ?");
        Ok(optional(select.bind(scope == Scope::Terminal).fetch_optional(&self.readers).await?))
    }

    /// The gaps between the bot's runs, by the ordinary clock.
    pub async fn outages(&self) -> Result<Vec<Range<WallTime>>, StoreError> {
        let select = query_as(
            "SELECT * FROM (
                 SELECT max(until) OVER earlier AS down, since AS up FROM runs
                 WINDOW earlier AS (ORDER BY since ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
             ) WHERE up - down >= ?",
        );
        let gaps = select.bind(EXCUSING_OUTAGE).fetch_all(&self.readers).await?;
        Ok(gaps.into_iter().map(|(Sql(down), Sql(up))| down..up).collect())
    }

    /// `wall` is what the ordinary clock shows at the game time `now`.
    pub async fn set_game_time(
        &self,
        scope: Scope,
        now: Time,
        wall: WallTime,
    ) -> Result<(), StoreError> {
        self.writer.write(SaveTime { scope, now, wall }).await
    }
}

struct SaveTime {
    scope: Scope,
    now: Time,
    wall: WallTime,
}

impl Write for SaveTime {
    type Output = ();
    const IS_BOOKKEEPING: bool = true;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        // The one place where the two clocks are compared.
        let downtime = self.wall.0 - self.now.0;
        if self.scope != Scope::Terminal {
            // A new run begins when the two clocks have moved apart since the last save.
            let note_run = query(
                "UPDATE upkeep SET days_run = days_run + 1
                 WHERE $1 / 86400 > (SELECT last_seen / 86400 FROM uptime WHERE NOT is_terminal);
                 INSERT INTO runs (since, until) SELECT $1, $1
                 WHERE NOT EXISTS (SELECT 1 FROM uptime WHERE NOT is_terminal AND abs($2 - downtime) < $3);
                 UPDATE runs SET until = max(until, $1) WHERE id = (SELECT max(id) FROM runs)",
            );
            note_run
                .bind(Sql(self.wall))
                .bind(downtime)
                .bind(EXCUSING_OUTAGE)
                .execute(&mut *db)
                .await?;
        }
        let save = query(
            "INSERT OR REPLACE INTO uptime (is_terminal, last_seen, downtime) VALUES (?, ?, ?)",
        );
        save.bind(self.scope == Scope::Terminal)
            .bind(Sql(self.wall))
            .bind(downtime)
            .execute(db)
            .await?;
        Ok(())
    }
}
