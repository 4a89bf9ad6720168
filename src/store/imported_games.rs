//! How much one person's imported games may take of the disk.

use kinaschack_core::game::{Game, GameId, UserId, Version};
use serde_json::json;
use sqlx::{FromRow, query_as};

use super::sql::Sql;
use super::{Store, StoreError};

/// About a hundred real games. The finished files that are kept for their analysis take less than as much again.
const MOST_BYTES: u64 = 2_500_000;
/// A game's own row and its indexes, and an event's row with its share of an analysis.
const BYTES_OF_A_GAME: u64 = 3_000;
const BYTES_OF_AN_EVENT: u64 = 100;

/// SQL for whether game `game_id` has nobody but the person `$1` at its table.
macro_rules! is_theirs_alone {
    () => {
        "NOT EXISTS (SELECT 1 FROM seats WHERE game_id = imported_games.game_id AND user_id != $1)"
    };
}

#[derive(FromRow)]
struct Imported {
    game_id: Sql<GameId>,
    bytes: u64,
    may_go: bool,
}

/// Who has brought the moves that a new game begins with, and about how many bytes they take.
pub(super) fn importer_of(new: &Game) -> Option<(UserId, u64)> {
    if !new.table().imported {
        return None;
    }
    let events = new.since(Version(0)).iter();
    let bytes: u64 =
        events.map(|line| BYTES_OF_AN_EVENT + line.event.to_string().len() as u64).sum();
    Some((new.table().users().next()?, BYTES_OF_A_GAME + bytes))
}

impl Store {
    /// The importer's earlier games that must go for the new one to fit: the oldest that are over,
    /// and that nobody else sat at. `None` if those are not enough.
    pub async fn games_displaced_by(&self, new: &Game) -> Result<Option<Vec<GameId>>, StoreError> {
        let Some((user, bytes)) = importer_of(new) else { return Ok(Some(Vec::new())) };
        let select = query_as(concat!(
            "SELECT game_id, bytes, phase NOT IN ('lobby', 'playing') AND ",
            is_theirs_alone!(),
            " AS may_go FROM imported_games JOIN games ON id = game_id WHERE user_id = $1 ORDER BY game_id"
        ));
        let earlier: Vec<Imported> = select.bind(Sql(user)).fetch_all(&self.readers).await?;
        let mut total = bytes + earlier.iter().map(|game| game.bytes).sum::<u64>();
        let mut deleted = Vec::new();
        for game in earlier.iter().filter(|game| game.may_go) {
            if total > MOST_BYTES {
                total -= game.bytes;
                deleted.push(game.game_id.into());
            }
        }
        Ok(if total <= MOST_BYTES { Some(deleted) } else { None })
    }

    /// For somebody who is being forgotten, which must not be a way around the limit.
    pub async fn delete_own_imported_games(&self, user: UserId) -> Result<(), StoreError> {
        let sql = concat!(
            "DELETE FROM games WHERE id IN (SELECT game_id FROM imported_games WHERE user_id = $1 AND ",
            is_theirs_alone!(),
            "); DELETE FROM imported_games WHERE user_id = $1"
        );
        self.writer.execute(sql, vec![json!(user)]).await
    }
}
