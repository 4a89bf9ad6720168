//! The daily puzzle's results, and each server's list of them.

use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as};

use super::rows::league;
use super::{Store, StoreError};
use crate::exercise::{Day, Solve};
use crate::game::{Name, Person, Place, Time, UserId};

/// Somebody whose streak is alive, with their latest solve.
pub struct Solver {
    pub name: Option<Name>,
    pub latest: Solve,
}

#[derive(FromRow)]
struct SolveRow {
    #[sqlx(default)]
    name: Option<String>,
    day: i64,
    moves: u32,
    streak: u32,
}

impl SolveRow {
    fn solve(&self) -> Solve {
        Solve { day: Day(self.day), moves: self.moves, streak: self.streak }
    }
}

impl Store {
    /// The person's latest on `day` or before it.
    pub async fn latest_solve(&self, user: UserId, day: Day) -> Result<Option<Solve>, StoreError> {
        let select = query_as(
            "SELECT * FROM solves WHERE user_id = ? AND day <= ? ORDER BY day DESC LIMIT 1",
        );
        let row = select.bind(user.0 as i64).bind(day.0).fetch_optional(&self.readers).await?;
        Ok(row.as_ref().map(SolveRow::solve))
    }

    /// Puts the person on the place's list, by the name that they have there now.
    pub async fn list_solver(&self, place: Place, person: &Person) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO solvers VALUES ($1, $2, $3);
                   INSERT OR IGNORE INTO servers (id) SELECT $1 WHERE $1 != -1";
        let name = json!(person.name.as_ref().map(Name::as_str));
        self.writer.execute(sql, vec![league(place).into(), person.id.0.into(), name]).await
    }

    /// The earliest solve first. Outside a server the asker sees nobody else.
    pub async fn solvers(
        &self,
        place: Place,
        asker: UserId,
        today: Day,
    ) -> Result<Vec<Solver>, StoreError> {
        let select = query_as(
            "SELECT name, max(day) AS day, moves, streak FROM solvers CROSS JOIN solves USING (user_id)
             WHERE guild_id = $1 AND ($1 != -1 OR user_id = $2) AND day BETWEEN $3 - 1 AND $3
             GROUP BY user_id ORDER BY at",
        );
        let select = select.bind(league(place)).bind(asker.0 as i64).bind(today.0);
        let rows: Vec<SolveRow> = select.fetch_all(&self.readers).await?;
        let solver = |row: &SolveRow| Solver {
            name: row.name.as_deref().and_then(Name::new),
            latest: row.solve(),
        };
        Ok(rows.iter().map(solver).collect())
    }
}

pub(super) async fn add(
    user: UserId,
    solve: Solve,
    at: Time,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    query("INSERT OR IGNORE INTO solves VALUES (?, ?, ?, ?, ?)")
        .bind(user.0 as i64)
        .bind(solve.day.0)
        .bind(solve.moves)
        .bind(solve.streak)
        .bind(at.0)
        .execute(db)
        .await
        .map(drop)
}
