//! The analyses that have been made, and the finished games from files that can have one.

use kinaschack_core::game::record::Record;
use kinaschack_core::game::{ChannelId, GameId, History, ImportId, Place, UserId, WallTime};
use serde_json::json;
use sqlx::{SqliteConnection, query_scalar};

use super::sql::{Sql, optional};
use super::writer::Write;
use super::{Store, StoreError};

/// Of one person's imports, only the latest are kept.
pub const IMPORTS_KEPT: u32 = 20;

/// What an analysis is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysed {
    Game(GameId),
    Import(ImportId),
}

impl Analysed {
    fn ids(self) -> (Option<GameId>, Option<ImportId>) {
        match self {
            Self::Game(id) => (Some(id), None),
            Self::Import(id) => (None, Some(id)),
        }
    }
}

impl Store {
    pub async fn analysis(&self, of: Analysed) -> Result<Option<String>, StoreError> {
        let (game, import) = of.ids();
        let select =
            query_scalar("SELECT analysis FROM analyses WHERE game_id = ? OR import_id = ?");
        Ok(select.bind(game.map(Sql)).bind(import.map(Sql)).fetch_optional(&self.readers).await?)
    }

    /// Does nothing if the game has been deleted meanwhile.
    pub async fn keep_analysis(&self, of: Analysed, json: String) -> Result<(), StoreError> {
        let (game, import) = of.ids();
        let sql = "INSERT OR REPLACE INTO analyses (game_id, import_id, analysis) SELECT $1, $2, $3
            WHERE EXISTS (SELECT 1 FROM games WHERE id = $1) OR EXISTS (SELECT 1 FROM imports WHERE id = $2)";
        self.writer.execute(sql, vec![json!(game), json!(import), json.into()]).await
    }

    pub async fn add_import(
        &self,
        place: Place,
        user: UserId,
        history: &History,
        at: WallTime,
    ) -> Result<ImportId, StoreError> {
        let record = Record::without_names(history.clone()).to_string();
        self.writer.write(AddImport { place, user, record, at }).await
    }

    /// The record, if it was imported in this channel.
    pub async fn import(
        &self,
        id: ImportId,
        channel: ChannelId,
    ) -> Result<Option<String>, StoreError> {
        let select = query_scalar("SELECT record FROM imports WHERE id = ? AND channel_id = ?");
        Ok(select.bind(Sql(id)).bind(Sql(channel)).fetch_optional(&self.readers).await?)
    }
}

struct AddImport {
    place: Place,
    user: UserId,
    record: String,
    at: WallTime,
}

impl Write for AddImport {
    type Output = ImportId;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<ImportId> {
        let insert = query_scalar(
            "INSERT OR IGNORE INTO servers (id) SELECT $1 WHERE $1 IS NOT NULL;
            INSERT INTO imports (guild_id, channel_id, user_id, at, record, added_on)
            SELECT $1, $2, $3, $4, $5, days_run FROM upkeep RETURNING id;
            DELETE FROM imports WHERE id IN (SELECT id FROM imports WHERE user_id = $3 ORDER BY id DESC LIMIT -1 OFFSET $6)",
        )
        .bind(self.place.guild.map(Sql))
        .bind(Sql(self.place.channel))
        .bind(Sql(self.user))
        .bind(Sql(self.at))
        .bind(&self.record)
        .bind(IMPORTS_KEPT);
        optional(insert.fetch_all(db).await?.pop()).ok_or(sqlx::Error::RowNotFound)
    }
}
