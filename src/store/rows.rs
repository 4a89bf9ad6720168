//! Columns that several tables share.

use kinaschack_core::game::{ChannelId, GuildId, MessageId, Phase, Place, Venue};
use serde::Serialize;
use sqlx::{FromRow, Type};

#[derive(FromRow)]
pub(super) struct PlaceRow {
    channel_id: u64,
    guild_id: Option<u64>,
}

impl From<PlaceRow> for Place {
    fn from(row: PlaceRow) -> Self {
        Self { channel: ChannelId(row.channel_id), guild: row.guild_id.map(GuildId) }
    }
}

#[derive(FromRow)]
pub(super) struct VenueRow {
    parent_id: Option<u64>,
    anchor_id: Option<u64>,
    place_state: String,
}

impl TryFrom<VenueRow> for Venue {
    type Error = serde_json::Error;

    fn try_from(row: VenueRow) -> Result<Self, Self::Error> {
        Ok(Self {
            state: serde_json::from_value(row.place_state.into())?,
            parent: row.parent_id.map(ChannelId),
            anchor: row.anchor_id.map(MessageId),
        })
    }
}

/// Something's settings, as JSON.
#[derive(FromRow)]
pub struct SettingsRow {
    pub id: u64,
    pub json: String,
}

#[derive(Clone, Copy, PartialEq, Type)]
#[sqlx(rename_all = "kebab-case")]
pub(super) enum StoredPhase {
    Lobby,
    Playing,
    Finished,
    CalledOff,
    Closed,
}

impl StoredPhase {
    pub fn of(phase: Phase) -> Self {
        match phase {
            Phase::Lobby => Self::Lobby,
            Phase::Playing => Self::Playing,
            Phase::Finished => Self::Finished,
            Phase::CalledOff => Self::CalledOff,
            Phase::Closed => Self::Closed,
        }
    }
}

impl From<StoredPhase> for Phase {
    fn from(phase: StoredPhase) -> Self {
        match phase {
            StoredPhase::Lobby => Self::Lobby,
            StoredPhase::Playing => Self::Playing,
            StoredPhase::Finished => Self::Finished,
            StoredPhase::CalledOff => Self::CalledOff,
            StoredPhase::Closed => Self::Closed,
        }
    }
}

/// The name that an enum has in JSON, for a column of its own.
pub(super) fn name(value: impl Serialize) -> Option<String> {
    serde_json::json!(value).as_str().map(str::to_owned)
}

/// What results are counted within: a server, or all direct messages together.
pub(super) fn league(place: Place) -> i64 {
    place.guild.map_or(-1, |guild| guild.0 as i64)
}

/// A query whose SQL ends in `WHERE` or `AND`, and that only finds rows of the scope. Its own parameters begin at `$5`.
macro_rules! scoped {
    ($query:ident, $scope:expr, $sql:literal) => {
        $query(concat!(
            $sql,
            "(guild_id IS 0) = $1 AND (coalesce(guild_id, 0) >> 22) % $2 BETWEEN $3 AND $4"
        ))
        .bind($scope == Scope::Terminal)
        .bind($scope.shards().total)
        .bind($scope.shards().first)
        .bind($scope.shards().last)
    };
}
pub(super) use scoped;
