//! Ratings and records.

use sqlx::{SqliteConnection, SqliteExecutor, query, query_as};

use super::{Store, StoreError};
use crate::game::rating::{self, Career, Performance};
use crate::game::{Level, Name, Place, UserId};

type Row = (i64, Option<String>, f64, f64, u32, u32, u32, u32, Option<u8>);

impl Store {
    /// The best rated people of a server.
    pub async fn top(&self, place: Place, count: u32) -> Result<Vec<Career>, StoreError> {
        let rows: Vec<Row> = query_as(
            "SELECT user_id, name, skill, uncertainty, games, wins, podiums, longest_chain, beaten
             FROM careers WHERE guild_id = ? AND games > 0
             ORDER BY skill - 3 * uncertainty DESC LIMIT ?",
        )
        .bind(league(place))
        .bind(count)
        .fetch_all(&self.readers)
        .await?;
        Ok(rows.into_iter().map(restore).collect())
    }

    pub async fn career(&self, place: Place, user: UserId) -> Result<Career, StoreError> {
        Ok(read(place, user, &self.readers).await?)
    }
}

/// Part of the commit that ends the game, so that a game counts exactly once.
pub(super) async fn add_game(
    place: Place,
    game: &[Performance],
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let mut careers = Vec::new();
    for performance in game {
        careers.push(read(place, performance.user, &mut *db).await?);
    }
    rating::add_game(&mut careers, game);
    for career in careers {
        query("INSERT OR REPLACE INTO careers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .bind(league(place))
            .bind(career.user.0 as i64)
            .bind(career.name.as_ref().map(Name::as_str))
            .bind(career.skill.rating)
            .bind(career.skill.uncertainty)
            .bind(career.games)
            .bind(career.wins)
            .bind(career.podiums)
            .bind(career.longest_chain)
            .bind(career.beaten.map(|level| level as u8))
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

fn league(place: Place) -> i64 {
    place.guild.map_or(-1, |guild| guild.0 as i64)
}

async fn read(place: Place, user: UserId, db: impl SqliteExecutor<'_>) -> sqlx::Result<Career> {
    let row: Option<Row> = query_as(
        "SELECT user_id, name, skill, uncertainty, games, wins, podiums, longest_chain, beaten
         FROM careers WHERE user_id = ? AND guild_id = ?",
    )
    .bind(user.0 as i64)
    .bind(league(place))
    .fetch_optional(db)
    .await?;
    Ok(row.map_or(Career { user, ..Career::default() }, restore))
}

fn restore(row: Row) -> Career {
    let (user, name, skill, uncertainty, games, wins, podiums, longest_chain, beaten) = row;
    Career {
        user: UserId(user as u64),
        name: name.as_deref().and_then(Name::new),
        skill: (skill, uncertainty).into(),
        games,
        wins,
        podiums,
        longest_chain,
        beaten: beaten.and_then(|index| Level::ALL.get(usize::from(index)).copied()),
    }
}
