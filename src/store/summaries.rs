//! Games for lists, read without their events.

use kinaschack_core::game::{ChannelId, GameId, Summary};
use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, query};

use super::rows::{LocationRow, PlaceRow, StoredPhase};
use super::sql::Sql;
use super::{Store, StoreError};

#[derive(FromRow)]
struct SummaryRow {
    id: Sql<GameId>,
    #[sqlx(flatten)]
    place: PlaceRow,
    #[sqlx(flatten)]
    location: LocationRow,
    phase: StoredPhase,
    table_json: String,
    progress: Option<String>,
}

macro_rules! select_summaries {
    ($rest:literal) => {
        query(concat!(
            "SELECT games.id, coalesce(channel_id, parent_id) AS channel_id, guild_id, parent_id, anchor_id,
                 place_state, phase, table_json, progress FROM ",
            $rest
        ))
    };
}

impl Store {
    /// In the order of `ids`. One that cannot be read is left out: it says so where it is played.
    pub async fn summaries(&self, ids: &[GameId]) -> Result<Vec<Summary>, StoreError> {
        let select =
            select_summaries!("json_each(?) CROSS JOIN games ON games.id = value ORDER BY key");
        let rows = select.bind(json!(ids).to_string()).fetch_all(&self.readers).await?;
        Ok(rows.iter().filter_map(|row| self.summary(row)).collect())
    }

    /// The channel's live game, or else its latest.
    pub async fn latest_summary(&self, channel: ChannelId) -> Result<Option<Summary>, StoreError> {
        let select = select_summaries!(
            "games WHERE id = coalesce(
                 (SELECT id FROM games WHERE channel_id = $1 AND phase IN ('lobby', 'playing')),
                 (SELECT id FROM games WHERE channel_id = $1 AND phase IN ('finished', 'called-off') ORDER BY id DESC)
             )"
        );
        Ok(select
            .bind(Sql(channel))
            .fetch_optional(&self.readers)
            .await?
            .and_then(|row| self.summary(&row)))
    }

    fn summary(&self, row: &SqliteRow) -> Option<Summary> {
        let mut summary = read(row)?;
        summary.table.hide_names(|user| self.is_barred(summary.place, user));
        summary.table.set_pauses(|user| self.pauses_of(user));
        Some(summary)
    }
}

fn read(row: &SqliteRow) -> Option<Summary> {
    let row = SummaryRow::from_row(row).ok()?;
    let progress = row.progress.as_deref().map(serde_json::from_str).transpose().ok()?;
    Some(Summary {
        id: row.id.into(),
        place: row.place.into(),
        location: row.location.try_into().ok()?,
        phase: row.phase.into(),
        table: serde_json::from_str(&row.table_json).ok()?,
        progress: progress.unwrap_or_default(),
    })
}
