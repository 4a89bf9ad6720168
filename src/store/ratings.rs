//! Ratings, which follow from the ledger game by game.
//!
//! Each result has the rating that it led to, so any stretch of the ledger can be rated anew from
//! the results before it.

use std::collections::HashMap;

use kinaschack_core::game::CareerId;
use kinaschack_core::game::rating::{self, Placing, Rating};
use serde_json::{Value, json};
use sqlx::{FromRow, SqliteConnection, query, query_as};

use super::rows::EntryId;
use super::sql::Sql;

/// The new ratings of some games that follow each other in one league.
pub(super) struct Stretch {
    /// `None` if it has no game.
    pub last: Option<EntryId>,
    /// A list for each result: its entry, its career, the ratings before and after, and the games after.
    results: Vec<Value>,
}

#[derive(FromRow)]
struct ResultRow {
    entry_id: EntryId,
    career_id: Sql<CareerId>,
    side: u32,
    place: u32,
    was_helped: bool,
    /// As of the career's latest rated game before the stretch, if it has had one.
    rating: Option<i64>,
    games: Option<u32>,
}

/// Rates the next `most` games that count, from `first` on in its league.
pub(super) async fn work_out(
    first: EntryId,
    most: u32,
    db: &mut SqliteConnection,
) -> sqlx::Result<Stretch> {
    let select = query_as(
        "SELECT own.entry_id, own.career_id, own.side, own.place, own.was_helped,
             earlier.rating_after AS rating, earlier.games_after AS games
         FROM (
             SELECT id FROM counted WHERE league = (SELECT league FROM ledger WHERE id = $1) AND id >= $1
                 AND EXISTS (SELECT 1 FROM results WHERE entry_id = id AND place NOTNULL)
             ORDER BY id LIMIT $2
         ) CROSS JOIN results AS own ON own.entry_id = id
         LEFT JOIN results AS earlier ON earlier.career_id = own.career_id AND earlier.entry_id = (
             SELECT entry_id FROM results WHERE career_id = own.career_id AND entry_id < $1 AND rating_after NOTNULL
             ORDER BY entry_id DESC LIMIT 1
         )
         WHERE own.place NOTNULL ORDER BY own.entry_id",
    );
    let rows: Vec<ResultRow> = select.bind(first).bind(most).fetch_all(db).await?;

    let mut ratings: HashMap<CareerId, Rating> = HashMap::new();
    let mut results = Vec::new();
    for game in rows.chunk_by(|one, next| one.entry_id == next.entry_id) {
        let placings: Vec<Placing> = game.iter().map(ResultRow::placing).collect();
        let so_far =
            |row: &ResultRow| ratings.get(&row.career_id.0).copied().unwrap_or(row.rating());
        let before: Vec<Rating> = game.iter().map(so_far).collect();
        for ((row, before), after) in game.iter().zip(&before).zip(rating::rate(&placings, &before))
        {
            let career = row.career_id.0;
            ratings.insert(career, after);
            results.push(json!([row.entry_id.0, career, before.number, after.number, after.games]));
        }
    }
    Ok(Stretch { last: rows.last().map(|row| row.entry_id), results })
}

impl ResultRow {
    fn placing(&self) -> Placing {
        Placing { side: self.side, place: self.place, was_helped: self.was_helped }
    }

    fn rating(&self) -> Rating {
        match (self.rating, self.games) {
            (Some(number), Some(games)) => Rating { number, games },
            _ => Rating::default(),
        }
    }
}

impl Stretch {
    /// A career takes its rating from its latest rated game.
    pub async fn write(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let update = query(
            "UPDATE results SET rating_before = value ->> 2, rating_after = value ->> 3, games_after = value ->> 4
             FROM json_each($1) WHERE entry_id = value ->> 0 AND career_id = value ->> 1;
             UPDATE careers SET rating = value ->> 3 FROM json_each($1)
             WHERE careers.id = value ->> 1 AND NOT EXISTS (
                 SELECT 1 FROM results WHERE career_id = careers.id AND entry_id > value ->> 0 AND rating_after NOTNULL
             )",
        );
        update.bind(json!(self.results).to_string()).execute(db).await.map(drop)
    }
}

/// For the latest game of its league.
pub(super) async fn rate_entry(entry: EntryId, db: &mut SqliteConnection) -> sqlx::Result<()> {
    work_out(entry, 1, db).await?.write(db).await
}
