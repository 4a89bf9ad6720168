//! Ratings and records.

use kinaschack_core::game::rating::{self, Career, Performance, Skill};
use kinaschack_core::game::{Level, Name, Place, RatingChange, UserId};
use serde_json::json;
use sqlx::{FromRow, SqliteConnection, SqliteExecutor, query, query_as};

use super::rows::league;
use super::sql::Sql;
use super::{Store, StoreError};

#[derive(FromRow)]
struct CareerRow {
    user_id: Sql<UserId>,
    name: Option<String>,
    skill: f64,
    uncertainty: f64,
    games: u32,
    wins: u32,
    podiums: u32,
    longest_chain: u32,
    beaten: Option<String>,
}

impl Store {
    /// The best rated people of a server.
    pub async fn top(&self, place: Place, count: u32) -> Result<Vec<Career>, StoreError> {
        let rows: Vec<CareerRow> = query_as(
            "SELECT * FROM careers WHERE league = ? AND games > 0
             ORDER BY skill - 3 * uncertainty DESC LIMIT ?",
        )
        .bind(league(place))
        .bind(count)
        .fetch_all(&self.readers)
        .await?;
        Ok(rows.into_iter().map(Career::from).collect())
    }

    pub async fn career(&self, place: Place, user: UserId) -> Result<Option<Career>, StoreError> {
        Ok(read(place, user, &self.readers).await?)
    }

    pub async fn rename(&self, place: Place, user: UserId, name: &Name) -> Result<(), StoreError> {
        let sql = "UPDATE careers SET name = ? WHERE user_id = ? AND league = ?";
        self.writer
            .execute(sql, vec![name.as_str().into(), json!(user), league(place).into()])
            .await
    }
}

/// Part of the commit that ends the game, so that a game counts exactly once. Returns each
/// performance's rating before and after.
pub(super) async fn add_game(
    place: Place,
    game: &[Performance],
    db: &mut SqliteConnection,
) -> sqlx::Result<Vec<RatingChange>> {
    let mut careers = Vec::new();
    for performance in game {
        let mut career = Career::default();
        if let Some(person) = &performance.person {
            career.user = person.id;
            career = read(place, person.id, &mut *db).await?.unwrap_or(career);
        }
        careers.push(career);
    }
    let before: Vec<i64> = careers.iter().map(Career::rating).collect();
    rating::add_game(&mut careers, game);
    for (career, _) in careers.iter().zip(game).filter(|(_, it)| it.person.is_some()) {
        query("INSERT OR REPLACE INTO careers (league, user_id, name, skill, uncertainty, games, wins, podiums, longest_chain, beaten)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .bind(league(place))
            .bind(Sql(career.user))
            .bind(career.name.as_ref().map(Name::as_str))
            .bind(career.skill.mean)
            .bind(career.skill.uncertainty)
            .bind(career.games)
            .bind(career.wins)
            .bind(career.podiums)
            .bind(career.longest_chain)
            .bind(career.beaten.map(Level::name))
            .execute(&mut *db)
            .await?;
    }
    Ok(before
        .into_iter()
        .zip(&careers)
        .map(|(before, it)| RatingChange { before, after: it.rating() })
        .collect())
}

async fn read(
    place: Place,
    user: UserId,
    db: impl SqliteExecutor<'_>,
) -> sqlx::Result<Option<Career>> {
    let row: Option<CareerRow> = query_as("SELECT * FROM careers WHERE user_id = ? AND league = ?")
        .bind(Sql(user))
        .bind(league(place))
        .fetch_optional(db)
        .await?;
    Ok(row.map(Career::from))
}

impl From<CareerRow> for Career {
    fn from(row: CareerRow) -> Self {
        Self {
            user: row.user_id.into(),
            name: row.name.as_deref().and_then(Name::new),
            skill: Skill { mean: row.skill, uncertainty: row.uncertainty },
            games: row.games,
            wins: row.wins,
            podiums: row.podiums,
            longest_chain: row.longest_chain,
            beaten: row.beaten.as_deref().and_then(Level::named),
        }
    }
}
