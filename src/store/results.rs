//! What each game meant for each of its people.

use sqlx::{SqliteConnection, query_scalar};

use super::careers;
use crate::game::rating::Performance;
use crate::game::{GameId, GameResult, Place, Time};

/// A game's end.
pub(super) struct End {
    pub place: Place,
    pub at: Time,
    pub kind: String,
    pub performances: Vec<Performance>,
}

/// Rates the game, and keeps what came of it.
pub(super) async fn add(
    game: GameId,
    end: &End,
    db: &mut SqliteConnection,
) -> sqlx::Result<Vec<GameResult>> {
    let changes = careers::add_game(end.place, &end.performances, db).await?;
    let mut results = Vec::new();
    for (performance, change) in end.performances.iter().zip(changes) {
        let Some(person) = &performance.person else { continue };
        let rating = performance.place.map(|_| change);
        let insert = query_scalar(
            "INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9,
                 (SELECT min(moves) FROM results WHERE user_id = $2 AND kind = $8))
             RETURNING earlier_best",
        )
        .bind(game.0)
        .bind(person.id.0 as i64)
        .bind(careers::league(end.place))
        .bind(end.at.0)
        .bind(performance.place.map(|place| place as i64))
        .bind(rating.map(|it| it.before))
        .bind(rating.map(|it| it.after))
        .bind(&end.kind)
        .bind(performance.moves);
        let earlier_best = insert.fetch_all(&mut *db).await?.pop().flatten();
        results.push(GameResult { user: person.id, rating, earlier_best });
    }
    Ok(results)
}
