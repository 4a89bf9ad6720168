//! Each player's sums: their rating, their records, and their points in each month and year.

use kinaschack_core::game::rating::Rating;
use kinaschack_core::game::{CareerId, Level, Name, Person, Place, Rung, UserId};
use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::rows::league;
use super::sql::{Sql, optional};
use super::{Store, StoreError};

/// One person's results in one server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub name: Option<Name>,
    pub rating: Rating,
    pub wins: u32,
    pub podiums: u32,
    /// In jumps.
    pub longest_chain: u32,
    /// The highest level beaten without help or take-backs.
    pub beaten: Option<Level>,
}

#[derive(FromRow)]
struct CareerRow {
    user_id: Sql<UserId>,
    name: Option<String>,
    rating: i64,
    games: u32,
    wins: u32,
    podiums: u32,
    longest_chain: u32,
    beaten: Option<u32>,
}

impl Store {
    /// The best rated people of a server, with those whose ratings are provisional after the others.
    pub async fn top(&self, place: Place, count: u32) -> Result<Vec<Career>, StoreError> {
        // The 10 is `PROVISIONAL_GAMES`, as the index has it.
        let select = query_as(
            "SELECT * FROM careers WHERE league = ? AND games > 0 AND user_id NOTNULL
             ORDER BY games >= 10 DESC, rating DESC LIMIT ?",
        );
        let select = select.bind(league(place)).bind(count + self.count_barred(place));
        let mut rows: Vec<CareerRow> = select.fetch_all(&self.readers).await?;
        rows.retain(|row| !self.is_barred(place, row.user_id.0));
        Ok(rows.into_iter().take(count as usize).map(Career::from).collect())
    }

    pub async fn career(&self, place: Place, user: UserId) -> Result<Option<Career>, StoreError> {
        let select = query_as("SELECT * FROM careers WHERE user_id = ? AND league = ?");
        let row: Option<CareerRow> =
            select.bind(Sql(user)).bind(league(place)).fetch_optional(&self.readers).await?;
        Ok(row.map(Career::from))
    }

    pub async fn career_id(
        &self,
        place: Place,
        user: UserId,
    ) -> Result<Option<CareerId>, StoreError> {
        let select = query_scalar("SELECT id FROM careers WHERE user_id = ? AND league = ?");
        Ok(optional(
            select.bind(Sql(user)).bind(league(place)).fetch_optional(&self.readers).await?,
        ))
    }

    pub async fn rename(&self, place: Place, user: UserId, name: &Name) -> Result<(), StoreError> {
        let sql = "UPDATE careers SET name = ? WHERE user_id = ? AND league = ?";
        self.writer
            .execute(sql, vec![name.as_str().into(), json!(user), league(place).into()])
            .await
    }
}

/// Somebody who was forgotten before they had a career gets a nameless one.
pub(super) async fn find_or_add(
    place: Place,
    person: Option<&Person>,
    db: &mut SqliteConnection,
) -> sqlx::Result<CareerId> {
    // A career's name follows its person, so it is never older than the one at the table.
    let upsert = query_scalar(
        "INSERT INTO careers (league, user_id, name) VALUES ($1, $2, $3)
         ON CONFLICT DO UPDATE SET name = coalesce(name, $3) RETURNING id",
    )
    .bind(league(place))
    .bind(person.map(|it| Sql(it.id)))
    .bind(person.and_then(|it| it.name.as_ref()).map(Name::as_str));
    optional(upsert.fetch_all(db).await?.pop()).ok_or(sqlx::Error::RowNotFound)
}

/// Works out these careers' sums anew, from their results that count.
pub(super) async fn add_up(careers: &[CareerId], db: &mut SqliteConnection) -> sqlx::Result<()> {
    let update = query(
        "UPDATE careers SET (games, wins, podiums, longest_chain, beaten) = (
             SELECT count(place), count(*) FILTER (WHERE place = 1), count(*) FILTER (WHERE is_on_podium),
                 coalesce(max(longest_chain), 0), max(beaten)
             FROM results CROSS JOIN counted ON counted.id = entry_id WHERE career_id = careers.id
         ), rating = coalesce((
             SELECT rating_after FROM results WHERE career_id = careers.id AND rating_after NOTNULL ORDER BY entry_id DESC
         ), $2)
         WHERE id IN (SELECT value FROM json_each($1));

         DELETE FROM scores WHERE career_id IN (SELECT value FROM json_each($1));
         INSERT INTO scores (league, period, career_id, half_points, games, wins)
         SELECT league, month, career_id, sum(half_points), count(*), count(*) FILTER (WHERE place = 1)
         FROM results CROSS JOIN counted ON counted.id = entry_id
         WHERE career_id IN (SELECT value FROM json_each($1)) AND place NOTNULL GROUP BY career_id, month;
         INSERT INTO scores (league, period, career_id, half_points, games, wins)
         SELECT league, substr(period, 1, 4) AS year, career_id, sum(half_points), sum(games), sum(wins) FROM scores
         WHERE career_id IN (SELECT value FROM json_each($1)) GROUP BY career_id, year",
    );
    let update = update.bind(json!(careers).to_string()).bind(Rating::default().number);
    update.execute(db).await.map(drop)
}

impl From<CareerRow> for Career {
    fn from(row: CareerRow) -> Self {
        let is_beaten = |&level: &Level| Some(Rung::from(level).number()) <= row.beaten;
        Self {
            name: row.name.as_deref().and_then(Name::new),
            rating: Rating { number: row.rating, games: row.games },
            wins: row.wins,
            podiums: row.podiums,
            longest_chain: row.longest_chain,
            beaten: Level::ALL.into_iter().rfind(is_beaten),
        }
    }
}
