//! The core's ids and times in SQL, where each is an integer.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{
    CareerId, ChannelId, GameId, GuildId, ImportId, MessageId, Time, TournamentId, UserId, Version,
    WallTime,
};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteTypeInfo, SqliteValueRef};
use sqlx::{Database, Decode, Encode, Sqlite, Type};

/// A parameter or a column of type `T`. The core knows nothing of sqlx, so its types are wrapped.
#[derive(Clone, Copy)]
pub(super) struct Sql<T>(pub T);

/// The values of a query with one column.
pub(super) fn values<T>(column: Vec<Sql<T>>) -> Vec<T> {
    column.into_iter().map(|Sql(value)| value).collect()
}

/// The value of a column that may be NULL, or of a query that may find nothing.
pub(super) fn optional<T>(column: Option<Sql<T>>) -> Option<T> {
    column.map(|Sql(value)| value)
}

pub(super) type Arguments = <Sqlite as Database>::ArgumentBuffer;

macro_rules! integers {
    ($($type:ident),+) => {$(
        impl Type<Sqlite> for Sql<$type> {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }

            fn compatible(other: &SqliteTypeInfo) -> bool {
                <i64 as Type<Sqlite>>::compatible(other)
            }
        }

        impl Encode<'_, Sqlite> for Sql<$type> {
            fn encode_by_ref(&self, arguments: &mut Arguments) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(i64::try_from(self.0.0)?, arguments)
            }
        }

        impl Decode<'_, Sqlite> for Sql<$type> {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                Ok(Self($type(<i64 as Decode<Sqlite>>::decode(value)?.try_into()?)))
            }
        }

        impl From<Sql<$type>> for $type {
            fn from(Sql(value): Sql<$type>) -> Self {
                value
            }
        }
    )+};
}

integers!(CareerId, ChannelId, GameId, GuildId, ImportId, MessageId, TournamentId, UserId);
integers!(Day, Time, Version, WallTime);
