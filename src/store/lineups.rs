//! Who met in each finished game.

use kinaschack_core::game::{Game, GameId};
use serde_json::json;
use sqlx::{SqliteConnection, query};

use super::rows::{League, league};
use super::sql::Sql;

pub(super) struct LineupRow {
    league: League,
    members: String,
    winners: String,
}

impl LineupRow {
    pub fn of(game: &Game) -> Option<Self> {
        let lineup = game.lineup()?;
        let members = Vec::from_iter(lineup.members.iter().map(|(member, _)| member));
        Some(Self {
            league: league(game.place),
            members: json!(members).to_string(),
            winners: json!(lineup.winners).to_string(),
        })
    }

    pub async fn add(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let insert = query(
            "INSERT OR IGNORE INTO lineups (game_id, league, members, winners) VALUES (?, ?, ?, ?)",
        );
        insert
            .bind(Sql(id))
            .bind(self.league)
            .bind(&self.members)
            .bind(&self.winners)
            .execute(db)
            .await
            .map(drop)
    }
}
