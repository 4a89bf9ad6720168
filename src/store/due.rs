//! What is due, as games and tournaments have stored it. The ticker decides what follows.

use kinaschack_core::game::{
    GameId, Place, PlaceEvent, Scope, StopReason, Task, Time, TournamentId, WallTime,
};
use serde_json::json;
use sqlx::{FromRow, query_as};

use super::rows::{PlaceRow, scoped};
use super::sql::{Sql, optional};
use super::{Store, StoreError};

/// Time for all to see a result, and to use the commands, which an archived thread does not take.
const ARCHIVED_AFTER: i64 = Time::DAY;
/// A daily post that is due later than this was scheduled under a wrong date.
const LONGEST_DAY: i64 = 26 * Time::HOUR;

/// A game that has a task.
pub struct GameTask {
    pub id: GameId,
    /// Where it is played, or waits to be.
    pub place: Place,
    pub task: Task,
    pub tournament: Option<TournamentId>,
    /// Whether it was opened from another channel than it is played in.
    pub has_parent: bool,
}

#[derive(FromRow)]
struct TaskRow {
    id: Sql<GameId>,
    #[sqlx(flatten)]
    place: PlaceRow,
    task: String,
    tournament_id: Option<Sql<TournamentId>>,
    has_parent: bool,
}

#[derive(FromRow)]
struct IdRow<Id> {
    id: Id,
    #[sqlx(flatten)]
    place: PlaceRow,
}

fn with_places<Id>(rows: Vec<IdRow<Sql<Id>>>) -> Vec<(Id, Place)> {
    rows.into_iter().map(|IdRow { id: Sql(id), place }| (id, place.into())).collect()
}

fn places(rows: Vec<PlaceRow>) -> Vec<Place> {
    rows.into_iter().map(Place::from).collect()
}

impl Store {
    pub async fn game_tasks(&self, scope: Scope) -> Result<Vec<GameTask>, StoreError> {
        let select = scoped!(query_as, scope,
            "SELECT id, coalesce(channel_id, parent_id) AS channel_id, guild_id, task, tournament_id,
                 parent_id NOTNULL AS has_parent
             FROM games INDEXED BY games_with_tasks WHERE task NOTNULL AND "
        );
        let task = |row: TaskRow| {
            Some(GameTask {
                id: row.id.into(),
                place: row.place.into(),
                task: serde_json::from_value(row.task.into()).ok()?,
                tournament: optional(row.tournament_id),
                has_parent: row.has_parent,
            })
        };
        Ok(select.fetch_all(&self.readers).await?.into_iter().filter_map(task).collect())
    }

    pub async fn alarms_due(
        &self,
        scope: Scope,
        now: Time,
    ) -> Result<Vec<(GameId, Place)>, StoreError> {
        let select = scoped!(
            query_as,
            scope,
            "SELECT id, coalesce(channel_id, parent_id) AS channel_id, guild_id FROM games WHERE due_at <= $5 AND "
        );
        Ok(with_places(select.bind(Sql(now)).fetch_all(&self.readers).await?))
    }

    /// Those whose present round has a table without a game.
    pub async fn tournaments_that_need_games(
        &self,
        scope: Scope,
    ) -> Result<Vec<(TournamentId, Place)>, StoreError> {
        let select = scoped!(
            query_as,
            scope,
            "SELECT id, channel_id, guild_id FROM tournaments WHERE needs_games AND "
        );
        Ok(with_places(select.fetch_all(&self.readers).await?))
    }

    /// Those whose set start has come, or was thought missed and is still to come.
    pub async fn starts_due(
        &self,
        scope: Scope,
        wall: WallTime,
    ) -> Result<Vec<(TournamentId, Place)>, StoreError> {
        let select = scoped!(
            query_as,
            scope,
            "SELECT id, channel_id, guild_id FROM tournaments
             WHERE starts_at NOTNULL AND (starts_at <= $5) != is_start_missed AND "
        );
        Ok(with_places(select.bind(Sql(wall)).fetch_all(&self.readers).await?))
    }

    /// The bot's threads that have had their results for a while, or got them under a wrong date.
    pub async fn threads_to_archive(
        &self,
        scope: Scope,
        wall: WallTime,
    ) -> Result<Vec<Place>, StoreError> {
        let select = scoped!(
            query_as,
            scope,
            "SELECT channel_id, guild_id FROM idle_threads WHERE (since <= $5 - $6 OR since > $5 + $6) AND "
        );
        Ok(places(select.bind(Sql(wall)).bind(ARCHIVED_AFTER).fetch_all(&self.readers).await?))
    }

    pub async fn daily_posts_due(
        &self,
        scope: Scope,
        wall: WallTime,
    ) -> Result<Vec<Place>, StoreError> {
        let select = scoped!(query_as, scope,
            "SELECT channel_id, guild_id FROM puzzle_channels
             WHERE (state = 'due' OR (state = 'scheduled' AND due_at <= $5) OR (state = 'scheduled' AND due_at > $5 + $6))
                 AND (SELECT left_at FROM servers WHERE id = guild_id) ISNULL AND "
        );
        Ok(places(select.bind(Sql(wall)).bind(LONGEST_DAY).fetch_all(&self.readers).await?))
    }

    /// The games whose clocks are to stop or start, now that these shards are `down`: for an outage, a server
    /// that has removed the bot or taken it back, and messages that have got through at last.
    pub async fn clocks_to_set(
        &self,
        scope: Scope,
        down: &[u32],
    ) -> Result<Vec<(GameId, PlaceEvent)>, StoreError> {
        let select = scoped!(query_as, scope,
            "SELECT id, stops, reason FROM (
                SELECT id, guild_id, 1 AS stops, 'outage' AS reason FROM games INDEXED BY one_live_game_per_channel
                WHERE $5 != '[]' AND phase IN ('lobby', 'playing') AND stop_reason ISNULL
                AND (coalesce(guild_id, 0) >> 22) % $2 IN (SELECT value FROM json_each($5))
                UNION ALL SELECT id, guild_id, 0, stop_reason FROM games WHERE stop_reason = 'outage'
                AND (coalesce(guild_id, 0) >> 22) % $2 NOT IN (SELECT value FROM json_each($5))
                 UNION ALL SELECT id, guild_id, 1, 'removed' FROM games INDEXED BY live_games_by_server
                 WHERE guild_id IN (SELECT id FROM servers WHERE left_at NOTNULL) AND phase IN ('lobby', 'playing')
                     AND coalesce(stop_reason, '') NOT IN ('removed', 'locked', 'no-place')
                 UNION ALL SELECT id, guild_id, 0, stop_reason FROM games WHERE stop_reason = 'removed'
                     AND (SELECT left_at FROM servers WHERE id = guild_id) ISNULL
                 UNION ALL SELECT id, guild_id, 0, stop_reason FROM games WHERE stop_reason = 'untold' AND NOT EXISTS (
                     SELECT 1 FROM outbox WHERE state IN ('due', 'held') AND channel_id = games.channel_id
                         AND game_id = games.id AND subject = 'game'
                 )
            ) WHERE "
        );
        let found: Vec<(Sql<GameId>, bool, String)> =
            select.bind(json!(down).to_string()).fetch_all(&self.readers).await?;
        let event = |(Sql(id), stops, reason)| {
            let reason: StopReason = serde_json::from_value(json!(reason))?;
            Ok((id, if stops { PlaceEvent::Barred(reason) } else { PlaceEvent::Reopened(reason) }))
        };
        found.into_iter().map(event).collect()
    }
}
