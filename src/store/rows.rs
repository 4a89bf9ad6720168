//! Columns that several tables share.

use kinaschack_core::game::{ChannelId, GuildId, Location, MessageId, Phase, Place};
use serde::Serialize;
use serde_json::{Value, json};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::SqliteTypeInfo;
use sqlx::{Encode, FromRow, Sqlite, Type};

use super::sql::{Arguments, Sql, optional};

#[derive(FromRow)]
pub(super) struct PlaceRow {
    channel_id: Sql<ChannelId>,
    guild_id: Option<Sql<GuildId>>,
}

impl From<PlaceRow> for Place {
    fn from(row: PlaceRow) -> Self {
        Self { channel: row.channel_id.into(), guild: optional(row.guild_id) }
    }
}

#[derive(FromRow)]
pub(super) struct LocationRow {
    parent_id: Option<Sql<ChannelId>>,
    anchor_id: Option<Sql<MessageId>>,
    place_state: String,
}

impl TryFrom<LocationRow> for Location {
    type Error = serde_json::Error;

    fn try_from(row: LocationRow) -> Result<Self, Self::Error> {
        Ok(Self {
            state: serde_json::from_value(row.place_state.into())?,
            parent: optional(row.parent_id),
            anchor: optional(row.anchor_id),
        })
    }
}

/// One game in the ledger. A later game has a higher id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Type)]
#[sqlx(transparent)]
pub(super) struct EntryId(pub i64);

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
    json!(value).as_str().map(str::to_owned)
}

/// What results are counted within. Its columns hold a server's id, or `direct`.
#[derive(Clone, Copy)]
pub(super) enum League {
    Server(GuildId),
    /// All direct messages together.
    Direct,
}

pub(super) fn league(place: Place) -> League {
    place.guild.map_or(League::Direct, League::Server)
}

impl Type<Sqlite> for League {
    fn type_info() -> SqliteTypeInfo {
        <i64 as Type<Sqlite>>::type_info()
    }
}

impl Encode<'_, Sqlite> for League {
    fn encode_by_ref(&self, arguments: &mut Arguments) -> Result<IsNull, BoxDynError> {
        match *self {
            Self::Server(guild) => Sql(guild).encode(arguments),
            Self::Direct => Encode::<Sqlite>::encode("direct", arguments),
        }
    }
}

impl From<League> for Value {
    fn from(league: League) -> Self {
        match league {
            League::Server(guild) => json!(guild),
            League::Direct => json!("direct"),
        }
    }
}

/// The terminal is stored as one more server, `Place::TERMINAL`, whose id is one that Discord never gives.
/// Direct messages have no server, and Discord sends them on the first shard.
///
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
