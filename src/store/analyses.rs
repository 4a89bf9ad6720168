//! The analyses that have been made, and the finished games from files that can have one.

use kinaschack_core::game::record::Record;
use kinaschack_core::game::{ChannelId, GameId, History, ImportId, Place, Time, UserId};
use serde_json::json;
use sqlx::{SqliteConnection, query_scalar};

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
    fn ids(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Game(id) => (Some(id.0), None),
            Self::Import(id) => (None, Some(id.0)),
        }
    }
}

impl Store {
    pub async fn analysis(&self, of: Analysed) -> Result<Option<String>, StoreError> {
        let (game, import) = of.ids();
        let select =
            query_scalar("SELECT analysis FROM analyses WHERE game_id = ? OR import_id = ?");
        Ok(select.bind(game).bind(import).fetch_optional(&self.readers).await?)
    }

    /// Does nothing if the game has been deleted meanwhile.
    pub async fn keep_analysis(&self, of: Analysed, json: String) -> Result<(), StoreError> {
        let (game, import) = of.ids();
        let sql = "INSERT OR REPLACE INTO analyses SELECT $1, $2, $3
            WHERE EXISTS (SELECT 1 FROM games WHERE id = $1) OR EXISTS (SELECT 1 FROM imports WHERE id = $2)";
        self.writer.execute(sql, vec![json!(game), json!(import), json.into()]).await
    }

    pub async fn add_import(
        &self,
        place: Place,
        user: UserId,
        history: &History,
        at: Time,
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
        Ok(select.bind(id.0).bind(channel.0 as i64).fetch_optional(&self.readers).await?)
    }
}

struct AddImport {
    place: Place,
    user: UserId,
    record: String,
    at: Time,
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
        .bind(self.place.guild.map(|guild| guild.0 as i64))
        .bind(self.place.channel.0 as i64)
        .bind(self.user.0 as i64)
        .bind(self.at.0)
        .bind(&self.record)
        .bind(IMPORTS_KEPT);
        insert.fetch_all(db).await?.pop().map(ImportId).ok_or(sqlx::Error::RowNotFound)
    }
}
