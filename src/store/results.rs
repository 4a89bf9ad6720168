//! What each game meant for its people: ratings, rungs, records, and the sums for each month and year.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::rating::Performance;
use kinaschack_core::game::{
    Game, GameId, GameResult, LadderPosition, LadderResult, Place, RatingChange, RungChange,
    UserId, WallTime,
};
use sqlx::{SqliteConnection, SqliteExecutor, query, query_as, query_scalar};

use super::rows::league;
use super::sql::Sql;

use super::{Store, StoreError, careers};

/// A game's end.
pub(super) struct End {
    place: Place,
    at: WallTime,
    /// In the place's zone. It decides the month and the year.
    day: Day,
    kind: String,
    performances: Vec<Performance>,
    ladder_results: Vec<LadderResult>,
}

/// What came of it.
pub struct Ended {
    pub results: Vec<GameResult>,
    pub rung_changes: Vec<RungChange>,
}

impl End {
    pub fn of(game: &Game, at: WallTime, day: Day) -> Self {
        Self {
            place: game.place,
            at,
            day,
            kind: game.kind(),
            performances: game.performances(),
            ladder_results: game.ladder_results(),
        }
    }
}

impl Store {
    pub async fn ladder_position(&self, user: UserId) -> Result<LadderPosition, StoreError> {
        Ok(read_ladder(user, &self.readers).await?)
    }
}

/// For a game from before results were kept. It has been rated already.
pub(super) async fn add_without_ratings(
    game: GameId,
    end: &End,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    for performance in &end.performances {
        record(game, end, performance, None, db).await?;
    }
    Ok(())
}

/// Rates the game, and keeps what came of it.
pub(super) async fn add(game: GameId, end: &End, db: &mut SqliteConnection) -> sqlx::Result<Ended> {
    let changes = careers::add_game(end.place, &end.performances, db).await?;
    let mut results = Vec::new();
    for (performance, change) in end.performances.iter().zip(changes) {
        results
            .extend(record(game, end, performance, performance.place.map(|_| change), db).await?);
    }
    Ok(Ended { results, rung_changes: move_on_ladder(game, &end.ladder_results, db).await? })
}

/// Only for somebody who still has a seat, and so has not been forgotten meanwhile.
async fn record(
    game: GameId,
    end: &End,
    performance: &Performance,
    rating: Option<RatingChange>,
    db: &mut SqliteConnection,
) -> sqlx::Result<Option<GameResult>> {
    let Some(person) = &performance.person else { return Ok(None) };
    let insert = query_scalar(
        "INSERT INTO results (game_id, user_id, league, at, place, rating_before, rating_after, kind, moves, earlier_best)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9,
             iif($9, (SELECT min(moves) FROM results WHERE user_id = $2 AND kind = $8), NULL)
         FROM seats WHERE game_id = $1 AND user_id = $2 RETURNING earlier_best;
         INSERT INTO scores (league, period, user_id, half_points, games, wins)
         SELECT $3, strftime(value, $11), $2, $10, 1, $5 = 1
         FROM seats, json_each('[\"%Y-%m\", \"%Y\"]') WHERE game_id = $1 AND user_id = $2 AND $5 IS NOT NULL
         ON CONFLICT DO UPDATE SET half_points = half_points + $10, games = games + 1, wins = wins + ($5 = 1)",
    )
    .bind(Sql(game))
    .bind(Sql(person.id))
    .bind(league(end.place))
    .bind(Sql(end.at))
    .bind(performance.place.map(|place| place as i64))
    .bind(rating.map(|it| it.before))
    .bind(rating.map(|it| it.after))
    .bind(&end.kind)
    .bind(performance.moves)
    .bind(performance.half_points)
    .bind(end.day.to_string());
    let earlier_best = insert.fetch_all(db).await?.pop();
    Ok(earlier_best.map(|earlier_best| GameResult { user: person.id, rating, earlier_best }))
}

/// Part of the commit that ends the game, so that a game counts exactly once.
async fn move_on_ladder(
    game: GameId,
    ladder_results: &[LadderResult],
    db: &mut SqliteConnection,
) -> sqlx::Result<Vec<RungChange>> {
    let mut changes = Vec::new();
    for result in ladder_results {
        let before = read_ladder(result.user, &mut *db).await?;
        let after = result.applied_to(before);
        query(
            "INSERT OR REPLACE INTO climbs (user_id, height, games) VALUES ($1, $2, $3);
             INSERT INTO rung_changes (game_id, user_id, rung_before, rung_after) VALUES ($4, $1, $5, $6)",
        )
        .bind(Sql(result.user))
        .bind(after.height)
        .bind(after.games)
        .bind(Sql(game))
        .bind(before.rung().number())
        .bind(after.rung().number())
        .execute(&mut *db)
        .await?;
        changes.push(RungChange { user: result.user, before: before.rung(), after: after.rung() });
    }
    Ok(changes)
}

async fn read_ladder(user: UserId, db: impl SqliteExecutor<'_>) -> sqlx::Result<LadderPosition> {
    let select = query_as("SELECT height, games FROM climbs WHERE user_id = ?");
    let row = select.bind(Sql(user)).fetch_optional(db).await?;
    Ok(row.map_or_else(LadderPosition::default, |(height, games)| LadderPosition { height, games }))
}
