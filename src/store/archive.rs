//! Looking back: lists of games, and of results.

use kinaschack_core::game::{GameId, Place, Table, UserId, WallTime};
use sqlx::{FromRow, query_as, query_scalar};

use super::rows::league;
use super::sql::{Sql, values};
use super::{Store, StoreError};

/// A game in a list, read without replaying it.
pub struct Listed {
    pub id: GameId,
    pub is_over: bool,
    /// The time of its latest event.
    pub at: WallTime,
    pub table: Table,
}

#[derive(FromRow)]
struct ListedRow {
    id: Sql<GameId>,
    is_over: bool,
    at: Option<Sql<WallTime>>,
    table_json: String,
}

/// One rated game of one person's. One that has just been put back in the ledger has no ratings yet.
#[derive(FromRow)]
pub struct PastResult {
    #[sqlx(try_from = "Sql<GameId>")]
    pub game_id: GameId,
    #[sqlx(try_from = "Sql<WallTime>")]
    pub at: WallTime,
    pub place: u32,
    pub people: u32,
    pub rating_before: Option<i32>,
    pub rating_after: Option<i32>,
}

/// How often one person has come before, level with and behind another.
#[derive(FromRow)]
pub struct HeadToHead {
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

impl Store {
    /// The person's live games in a server, or outside one all of them. The latest first.
    pub async fn live_games_of(
        &self,
        user: UserId,
        place: Place,
        most: u32,
        begun_first: bool,
    ) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT game_id FROM seats INDEXED BY live_seats WHERE user_id = $1 AND is_live AND $3 IN (league, 'direct')
             ORDER BY $4 AND (SELECT phase = 'lobby' FROM games WHERE id = game_id), game_id DESC LIMIT $2",
        );
        let select = select.bind(Sql(user)).bind(most).bind(league(place)).bind(begun_first);
        Ok(values(select.fetch_all(&self.readers).await?))
    }

    /// The person's solo games that had to give way, in a server or outside one everywhere. The latest first.
    pub async fn resumable_games(
        &self,
        user: UserId,
        place: Place,
        most: u32,
    ) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT game_id FROM seats INDEXED BY resumable_seats
             WHERE user_id = ? AND is_resumable AND ? IN (league, 'direct') ORDER BY game_id DESC LIMIT ?",
        );
        let select = select.bind(Sql(user)).bind(league(place)).bind(most);
        Ok(values(select.fetch_all(&self.readers).await?))
    }

    pub async fn is_resumable(&self, game: GameId) -> Result<bool, StoreError> {
        let select =
            query_scalar("SELECT count(*) > 0 FROM seats WHERE game_id = ? AND is_resumable");
        Ok(select.bind(Sql(game)).fetch_one(&self.readers).await?)
    }

    /// The games that have begun in the channel and its threads, and the person's own in its server,
    /// or outside one all of them: the latest `most` of each kind, the latest first.
    pub async fn archive(
        &self,
        user: UserId,
        place: Place,
        most: u32,
    ) -> Result<Vec<Listed>, StoreError> {
        let select = query_as(
            "SELECT id, phase != 'playing' AS is_over, table_json,
                 (SELECT at FROM events WHERE game_id = id ORDER BY seq DESC LIMIT 1) AS at
             FROM games WHERE phase IN ('playing', 'finished', 'called-off') AND id IN (
                 SELECT * FROM (SELECT id FROM games WHERE channel_id = $2 ORDER BY id DESC LIMIT $4)
                 UNION ALL SELECT * FROM (SELECT id FROM games WHERE parent_id = $2 ORDER BY id DESC LIMIT $4)
                 UNION ALL SELECT * FROM (
                     SELECT game_id FROM seats WHERE $3 != 'direct' AND user_id = $1 AND league = $3
                     ORDER BY game_id DESC LIMIT $4
                 )
                 UNION ALL SELECT * FROM (
                     SELECT game_id FROM seats INDEXED BY seats_by_user WHERE $3 = 'direct' AND user_id = $1
                     ORDER BY game_id DESC LIMIT $4
                 )
             ) ORDER BY id DESC",
        );
        let select = select.bind(Sql(user)).bind(Sql(place.channel)).bind(league(place)).bind(most);
        let rows: Vec<ListedRow> = select.fetch_all(&self.readers).await?;
        // A game that cannot be read says so where it is played.
        let listed = |ListedRow { id, is_over, at, table_json }| {
            let mut table: Table = serde_json::from_str(&table_json).ok()?;
            table.hide_names(|user| self.is_barred(place, user));
            Some(Listed { id: id.into(), is_over, at: at?.into(), table })
        };
        Ok(rows.into_iter().filter_map(listed).collect())
    }

    /// The latest first.
    pub async fn past_results(
        &self,
        place: Place,
        user: UserId,
        most: u32,
    ) -> Result<Vec<PastResult>, StoreError> {
        let select = query_as(
            "SELECT game_id, at, place, rating_before, rating_after,
                 max(place, (SELECT count(DISTINCT side) FROM results WHERE entry_id = own.entry_id)) AS people
             FROM results AS own CROSS JOIN counted ON counted.id = entry_id
             WHERE career_id = (SELECT id FROM careers WHERE user_id = ? AND league = ?) AND place NOTNULL
             ORDER BY entry_id DESC LIMIT ?",
        );
        Ok(select.bind(Sql(user)).bind(league(place)).bind(most).fetch_all(&self.readers).await?)
    }

    pub async fn head_to_head(
        &self,
        place: Place,
        user: UserId,
        other: UserId,
    ) -> Result<HeadToHead, StoreError> {
        let select = query_as(
            "SELECT count(*) FILTER (WHERE own.place < other.place) AS ahead,
                 count(*) FILTER (WHERE own.place = other.place) AS level,
                 count(*) FILTER (WHERE own.place > other.place) AS behind
             FROM results AS own CROSS JOIN results AS other USING (entry_id) CROSS JOIN counted ON counted.id = entry_id
             WHERE own.career_id = (SELECT id FROM careers WHERE user_id = $1 AND league = $2)
                 AND other.career_id = (SELECT id FROM careers WHERE user_id = $3 AND league = $2)
                 AND ($2 != 'direct' OR (SELECT channel_id FROM games WHERE id = game_id) = $4)",
        );
        Ok(select
            .bind(Sql(user))
            .bind(league(place))
            .bind(Sql(other))
            .bind(Sql(place.channel))
            .fetch_one(&self.readers)
            .await?)
    }

    /// The person's rated games in this one channel.
    pub async fn rated_games_in(&self, place: Place, user: UserId) -> Result<u32, StoreError> {
        let select = query_scalar(
            "SELECT count(*) FROM games CROSS JOIN counted ON game_id = games.id
             CROSS JOIN results ON entry_id = counted.id CROSS JOIN careers ON careers.id = career_id
             WHERE channel_id = ? AND user_id = ? AND place NOTNULL",
        );
        Ok(select.bind(Sql(place.channel)).bind(Sql(user)).fetch_one(&self.readers).await?)
    }
}
