//! How a person has done against the computer. Like their rung, it is the same everywhere.

use kinaschack_core::game::{GameKind, Place, Rung, UserId};
use sqlx::{query_as, query_scalar};

use super::rows::league;
use super::sql::Sql;
use super::{Store, StoreError};

/// The kinds of game that the fewest moves are given for: those played most.
const KINDS: u32 = 3;

#[derive(Default)]
pub struct ComputerRecord {
    /// Before the earliest of the latest adaptive games, and after each of them. Empty before the first.
    pub rungs: Vec<Rung>,
    /// Without help.
    pub wins: u32,
    pub fewest_moves: Vec<(GameKind, u32)>,
    /// Whether any of those games was played in the place's league.
    pub has_played_here: bool,
}

impl Store {
    pub async fn computer_record(
        &self,
        place: Place,
        user: UserId,
        most_games: u32,
    ) -> Result<ComputerRecord, StoreError> {
        let select = query_as(
            "SELECT count(*) FILTER (WHERE is_won), count(*) FILTER (WHERE league = $2) > 0 FROM (
                 SELECT entry_id, max(is_won) AS is_won FROM (
                     SELECT entry_id, outcome = 'won' AS is_won FROM ladder_steps WHERE user_id = $1
                     UNION ALL
                     SELECT entry_id, results.beaten NOTNULL FROM careers CROSS JOIN results ON career_id = careers.id
                     WHERE user_id = $1 AND (results.beaten NOTNULL OR moves NOTNULL)
                 ) GROUP BY entry_id
             ) CROSS JOIN counted ON counted.id = entry_id",
        );
        let (wins, has_played_here) =
            select.bind(Sql(user)).bind(league(place)).fetch_one(&self.readers).await?;

        let select = query_as(
            "SELECT kind, min(moves) FROM careers CROSS JOIN results ON career_id = careers.id
             CROSS JOIN counted ON counted.id = entry_id
             WHERE user_id = ? AND moves NOTNULL GROUP BY kind ORDER BY count(*) DESC, kind LIMIT ?",
        );
        let fewest: Vec<(String, u32)> =
            select.bind(Sql(user)).bind(KINDS).fetch_all(&self.readers).await?;
        let fewest_moves = fewest
            .iter()
            .filter_map(|(kind, moves)| Some((GameKind::read(kind)?, *moves)))
            .collect();

        let select = query_scalar(
            "SELECT height_before FROM ladder_steps CROSS JOIN counted ON counted.id = entry_id
             WHERE user_id = ? ORDER BY entry_id DESC LIMIT ?",
        );
        let before: Vec<i64> =
            select.bind(Sql(user)).bind(most_games).fetch_all(&self.readers).await?;
        let mut rungs: Vec<Rung> = before.into_iter().rev().map(Rung::from).collect();
        let now = self.ladder_position(user).await?;
        if now.games > 0 {
            rungs.push(now.rung());
        }
        Ok(ComputerRecord { rungs, wins, fewest_moves, has_played_here })
    }
}
