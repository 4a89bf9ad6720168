//! Finding games, and setting aside those that cannot be read.

use std::collections::BTreeMap;

use kinaschack_core::game::{
    ChannelId, Corrupt, Game, GameId, GameResult, RungChange, Stored, UserId, WallTime,
};
use serde::Deserialize;
use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection, SqliteExecutor, query, query_scalar};

use super::rows::{LocationRow, PlaceRow};
use super::sql::{Sql, optional, values};
use super::{Store, StoreError};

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
    #[sqlx(flatten)]
    place: PlaceRow,
    table_json: String,
    setup: Option<String>,
    rules: u32,
    #[sqlx(flatten)]
    location: LocationRow,
    is_closed: bool,
    events: Option<String>,
    /// An `Ended` as JSON, once the game is over.
    ended: Option<String>,
}

/// What a game that is over meant for its people.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Ended {
    pub results: Vec<GameResult>,
    pub rung_changes: Vec<RungChange>,
    pub wins: BTreeMap<usize, u32>,
}

/// SQL for the `Ended` of the row of `games`.
macro_rules! ended {
    () => {
        "json_set(coalesce((SELECT json_object(
             'results', json((
                 SELECT json_group_array(json_object(
                     'user', user_id,
                     'rating', iif(rating_after NOTNULL, json_object('before', rating_before, 'after', rating_after), NULL),
                     'earlier_best', iif(moves ISNULL, NULL, (
                         SELECT min(earlier.moves) FROM careers AS all_theirs
                         CROSS JOIN results AS earlier ON earlier.career_id = all_theirs.id
                         CROSS JOIN counted ON counted.id = earlier.entry_id
                         WHERE all_theirs.user_id = careers.user_id AND earlier.entry_id < entry.id AND counted.kind = entry.kind
                     ))
                 )) FROM results CROSS JOIN careers ON careers.id = career_id WHERE entry_id = entry.id AND user_id NOTNULL
             )),
             'rung_changes', json((
                 SELECT json_group_array(json_object('user', user_id, 'before', height_before, 'after', height_after))
                 FROM ladder_steps WHERE entry_id = entry.id
             ))
         ) FROM counted AS entry WHERE entry.game_id = games.id), '{}'), '$.wins', json((
             SELECT json_group_object(CAST(winner AS TEXT), wins) FROM (
                 SELECT value AS winner, count(*) AS wins
                 FROM lineups AS own CROSS JOIN lineups AS met USING (league, members), json_each(met.winners)
                 WHERE own.game_id = games.id AND NOT EXISTS (
                     SELECT 1 FROM ledger WHERE game_id = met.game_id EXCEPT SELECT 1 FROM counted WHERE game_id = met.game_id
                 ) GROUP BY value
             )
         )))"
    };
}

macro_rules! select_game {
    ($condition:literal) => {
        query(concat!(
            "SELECT id, coalesce(channel_id, parent_id) AS channel_id, guild_id, table_json, setup, rules,
                 parent_id, anchor_id, place_state, phase = 'closed' AS is_closed,
                 (SELECT group_concat(event, ' ' ORDER BY seq) FROM events WHERE game_id = id) AS events,
                 CASE WHEN phase NOT IN ('lobby', 'playing') THEN ",
            ended!(),
            " END AS ended FROM games WHERE ",
            $condition
        ))
    };
}

impl Store {
    pub async fn game(&self, channel: ChannelId, which: Which) -> Result<Option<Game>, StoreError> {
        let select = select_game!("id = coalesce(
                (SELECT id FROM games WHERE channel_id = $1 AND phase IN ('lobby', 'playing') AND instr($2, phase)),
                (SELECT id FROM games WHERE channel_id = +$1 AND instr($2, phase) ORDER BY id DESC LIMIT 1)
            )");
        let select = select.bind(Sql(channel)).bind(which.phases());
        let game = select.fetch_optional(&self.readers).await?.map(restore).transpose()?;
        Ok(game.map(|game| self.with_facts_of_people(game)))
    }

    pub async fn game_by_id(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        Ok(read_game(id, &self.readers).await?.map(|game| self.with_facts_of_people(game)))
    }

    /// What is stored about a person holds in all their games: a bar hides the name, and a pause moves the deadline.
    fn with_facts_of_people(&self, mut game: Game) -> Game {
        let place = game.place;
        game.hide_names(|user| self.is_barred(place, user));
        game.set_pauses(|user| self.pauses_of(user));
        game
    }

    /// The number of its events, by which its size in memory goes.
    pub async fn length_of(&self, id: GameId) -> Result<u32, StoreError> {
        let select = query_scalar("SELECT coalesce(max(seq), 0) FROM events WHERE game_id = +$1");
        Ok(select.bind(Sql(id)).fetch_one(&self.readers).await?)
    }

    /// The channels whose queues these games are changed in, in rising order.
    pub async fn channels_of(&self, games: &[GameId]) -> Result<Vec<ChannelId>, StoreError> {
        let select = query_scalar(
            "SELECT DISTINCT coalesce(channel_id, parent_id) FROM games
             WHERE id IN (SELECT value FROM json_each(?)) ORDER BY 1",
        );
        Ok(values(select.bind(json!(games).to_string()).fetch_all(&self.readers).await?))
    }

    /// When its first event was stored, by the ordinary clock.
    pub async fn began_at(&self, id: GameId) -> Result<Option<WallTime>, StoreError> {
        let select = query_scalar("SELECT at FROM events WHERE game_id = ? ORDER BY seq LIMIT 1");
        Ok(optional(select.bind(Sql(id)).fetch_optional(&self.readers).await?))
    }

    /// The live games that were opened from the channel, and are not played in it.
    pub async fn live_games_under(&self, channel: ChannelId) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT id FROM games INDEXED BY live_games_by_parent WHERE parent_id = ? AND phase IN ('lobby', 'playing') ORDER BY id",
        );
        Ok(values(select.bind(Sql(channel)).fetch_all(&self.readers).await?))
    }

    /// The person's lobbies that keep seats for others, in all servers.
    pub async fn invitations_from(&self, host: UserId) -> Result<usize, StoreError> {
        let select = query_scalar(
            "SELECT count(*) FROM seats INDEXED BY live_seats WHERE user_id = ? AND is_live AND is_inviter",
        );
        let count: u32 = select.bind(Sql(host)).fetch_one(&self.readers).await?;
        Ok(count as usize)
    }

    pub async fn discard_closed_lobby(&self, id: GameId) -> Result<(), StoreError> {
        self.writer
            .execute("DELETE FROM games WHERE id = ? AND phase = 'closed'", vec![json!(id)])
            .await
    }

    /// The game that has waited longest for the channel. A tournament's tables go first.
    pub async fn next_in_line(&self, channel: ChannelId) -> Result<Option<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT id FROM games WHERE task = 'admission' AND parent_id = ? ORDER BY tournament_id ISNULL, id LIMIT 1",
        );
        Ok(optional(select.bind(Sql(channel)).fetch_optional(&self.readers).await?))
    }

    /// The latest games that have had a thread in the channel, oldest first.
    pub async fn threads_in(
        &self,
        channel: ChannelId,
        most: u32,
    ) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT id FROM games WHERE parent_id = ? AND channel_id NOTNULL ORDER BY id DESC LIMIT ?",
        );
        let ids = select.bind(Sql(channel)).bind(most).fetch_all(&self.readers).await?;
        Ok(values(ids).into_iter().rev().collect())
    }

    /// Stops the alarms and messages of a game that cannot be read. With `for_good` it also gives
    /// up its channel. Its moves and its players are left as they are.
    pub async fn quarantine(&self, game: GameId, for_good: bool) -> Result<(), StoreError> {
        let sql = "DELETE FROM outbox WHERE game_id = $1;
            UPDATE seats SET is_live = 0 WHERE game_id = $1;
            UPDATE games SET due_at = NULL, stop_reason = NULL, task = iif(tournament_id NOTNULL, 'counting', NULL),
                phase = iif($2, 'unreadable', phase)
            WHERE id = $1";
        self.writer.execute(sql, vec![json!(game), for_good.into()]).await
    }
}

pub(super) async fn read_game(
    id: GameId,
    db: impl SqliteExecutor<'_>,
) -> Result<Option<Game>, StoreError> {
    let select = select_game!("id = ? AND phase != 'unreadable'").bind(Sql(id));
    select.fetch_optional(db).await?.map(restore).transpose()
}

pub(super) async fn read_ended(id: GameId, db: &mut SqliteConnection) -> sqlx::Result<Ended> {
    let select = query_scalar(concat!("SELECT ", ended!(), " FROM games WHERE id = ?"));
    let found: Option<String> = select.bind(Sql(id)).fetch_all(db).await?.pop();
    let Some(ended) = found else { return Ok(Ended::default()) };
    serde_json::from_str(&ended).map_err(|error| sqlx::Error::Decode(error.into()))
}

fn restore(row: SqliteRow) -> Result<Game, StoreError> {
    let Sql(id) = row.try_get("id")?;
    let row = GameRow::from_row(&row);
    let row = row.map_err(|why| StoreError::Unreadable(id, Corrupt::Table(why.to_string())))?;
    let events = row.events.as_deref().unwrap_or_default();
    let stored =
        Stored { table: &row.table_json, setup: row.setup.as_deref(), events, rules: row.rules };
    let game = Game::restore(id, row.place.into(), &stored);
    let mut game = game.map_err(|why| StoreError::Unreadable(id, why))?;
    if row.is_closed {
        game.restore_closed();
    }
    let damaged =
        |why: serde_json::Error| StoreError::Unreadable(id, Corrupt::Table(why.to_string()));
    game.location = row.location.try_into().map_err(damaged)?;
    if let Some(ended) = &row.ended {
        Ended { results: game.results, rung_changes: game.rung_changes, wins: game.wins } =
            serde_json::from_str(ended).map_err(damaged)?;
    }
    Ok(game)
}
