//! Finding games.

use sqlx::{FromRow, query_as};

use super::rows::{Awaited, PlaceRow};
use super::{Store, StoreError};
use crate::game::{ChannelId, Game, GameId, MessageId, Stored, Venue};

/// One of a channel's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The live one, if there is one, since none can be opened beside it.
    Latest,
    LatestStarted,
    /// The one being played, or else the latest with a result.
    LatestWithStandings,
    LatestOver,
}

impl Which {
    fn phases(self) -> &'static str {
        match self {
            Self::Latest => "lobby playing finished called-off",
            Self::LatestStarted => "playing finished called-off",
            Self::LatestWithStandings => "playing finished",
            Self::LatestOver => "finished called-off",
        }
    }
}

#[derive(FromRow)]
struct GameRow {
    id: i64,
    #[sqlx(flatten)]
    place: PlaceRow,
    table_json: String,
    setup: Option<String>,
    rules: u32,
    paused: i64,
    parent_id: Option<u64>,
    anchor_id: Option<u64>,
    awaits: Option<Awaited>,
    events: Option<String>,
    /// These two are JSON, once the game is over.
    results: Option<String>,
    rung_changes: Option<String>,
}

macro_rules! select_game {
    ($condition:literal) => {
        query_as(concat!(
            "SELECT id, channel_id, guild_id, table_json, setup, rules, paused, parent_id, anchor_id, awaits,
             (SELECT group_concat(event, ' ' ORDER BY seq) FROM events WHERE game_id = id) AS events,
             CASE WHEN phase NOT IN ('lobby', 'playing') THEN (
                 SELECT json_group_array(json_object(
                     'user', user_id, 'earlier_best', earlier_best, 'rating',
                     iif(rating_after IS NOT NULL, json_object('before', rating_before, 'after', rating_after), NULL)
                 )) FROM results WHERE game_id = id
             ) END AS results,
                    CASE WHEN phase = 'finished' THEN (
                        SELECT json_group_array(json_object(
                            'user', user_id, 'before', rung_before, 'after', rung_after
                        )) FROM rung_changes WHERE game_id = id
                    ) END AS rung_changes
             FROM games WHERE ",
            $condition
        ))
    };
}

impl Store {
    pub async fn game(&self, channel: ChannelId, which: Which) -> Result<Option<Game>, StoreError> {
        let select = select_game!("id = coalesce(
                (SELECT id FROM games WHERE channel_id = $1 AND phase IN ('lobby', 'playing') AND instr($2, phase)),
                (SELECT id FROM games WHERE channel_id = $1 AND instr($2, phase) ORDER BY id DESC LIMIT 1)
            )");
        let select = select.bind(channel.0 as i64).bind(which.phases());
        select.fetch_optional(&self.readers).await?.map(restore).transpose()
    }

    pub async fn game_by_id(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        let select = select_game!("id = ? AND phase != 'unreadable'").bind(id.0);
        select.fetch_optional(&self.readers).await?.map(restore).transpose()
    }

    /// Moves every deadline of one shard's games.
    pub async fn pause(&self, shard: u32, total: u32, seconds: i64) -> Result<(), StoreError> {
        let sql = "UPDATE games INDEXED BY one_live_game_per_channel
             SET paused = paused + $1, due_at = iif(due_at = 0, 0, due_at + $1)
             WHERE phase IN ('lobby', 'playing') AND guild_id IS NOT 0
                 AND (coalesce(guild_id, 0) >> 22) % $2 = $3";
        self.writer.execute(sql, vec![seconds.into(), total.into(), shard.into()]).await
    }
}

fn restore(row: GameRow) -> Result<Game, StoreError> {
    let (id, events) = (GameId(row.id), row.events.as_deref().unwrap_or_default());
    let stored =
        Stored { table: &row.table_json, setup: row.setup.as_deref(), events, rules: row.rules };
    let game = Game::restore(id, row.place.into(), &stored);
    let mut game = game.map_err(|why| StoreError::Unreadable(id, why))?;
    game.paused = row.paused;
    game.venue = match (row.parent_id.map(ChannelId), row.anchor_id.map(MessageId), row.awaits) {
        (Some(parent), anchor, Some(Awaited::Thread)) => Venue::AwaitsThread { parent, anchor },
        (Some(parent), _, Some(Awaited::Channel)) => Venue::AwaitsChannel { parent },
        (Some(parent), Some(anchor), None) => Venue::Thread { parent, anchor },
        _ => Venue::Channel,
    };
    game.results = row.results.as_deref().map_or(Ok(Vec::new()), serde_json::from_str)?;
    game.rung_changes = row.rung_changes.as_deref().map_or(Ok(Vec::new()), serde_json::from_str)?;
    Ok(game)
}
