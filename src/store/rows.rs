//! Columns that several tables share.

use sqlx::{FromRow, Type};

use crate::game::{ChannelId, GuildId, Phase, Place};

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

/// Something's settings, as JSON.
#[derive(FromRow)]
pub struct SettingsRow {
    pub id: u64,
    pub json: String,
}

#[derive(Clone, Copy, Type)]
#[sqlx(rename_all = "kebab-case")]
pub(super) enum StoredPhase {
    Lobby,
    Playing,
    Finished,
    CalledOff,
}

impl StoredPhase {
    /// `None` for a lobby that has closed, which is not kept.
    pub fn of(phase: Phase) -> Option<Self> {
        match phase {
            Phase::Lobby => Some(Self::Lobby),
            Phase::Playing => Some(Self::Playing),
            Phase::Finished => Some(Self::Finished),
            Phase::CalledOff => Some(Self::CalledOff),
            Phase::Closed => None,
        }
    }
}

/// What a game that has no place yet is waiting for.
#[derive(Clone, Copy, Type)]
#[sqlx(rename_all = "kebab-case")]
pub(super) enum Awaited {
    Thread,
    Channel,
}

/// What results are counted within: a server, or all direct messages together.
pub(super) fn league(place: Place) -> i64 {
    place.guild.map_or(-1, |guild| guild.0 as i64)
}

/// SQL for when game `$1` is no longer played: its seats are not live, and its tournament is due.
macro_rules! release_game {
    () => {
        "UPDATE seats SET is_live = 0 WHERE game_id = $1;
         UPDATE tournaments SET due = due + 1 WHERE id = (SELECT tournament_id FROM games WHERE id = $1);"
    };
}
pub(super) use release_game;
