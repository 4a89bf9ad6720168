//! What is due, as games and tournaments have stored it. The ticker decides what follows.

use kinaschack_core::game::{GameId, Place, Scope, StopReason, Task, Time, TournamentId, WallTime};
use sqlx::{FromRow, query_as, query_scalar};

use super::rows::{PlaceRow, scoped};
use super::sql::{Sql, optional, values};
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

/// A live game, and why its clock stands, if it does.
pub struct GameClock {
    pub id: GameId,
    pub place: Place,
    pub stop_reason: Option<StopReason>,
}

#[derive(FromRow)]
struct ClockRow {
    id: Sql<GameId>,
    #[sqlx(flatten)]
    place: PlaceRow,
    stop_reason: Option<String>,
}

impl From<ClockRow> for GameClock {
    fn from(row: ClockRow) -> Self {
        let stop_reason = row.stop_reason.and_then(|name| serde_json::from_value(name.into()).ok());
        Self { id: row.id.into(), place: row.place.into(), stop_reason }
    }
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

    /// The games whose clocks stand for a reason that passes with no event of its own.
    pub async fn clocks_that_may_start(&self, scope: Scope) -> Result<Vec<GameClock>, StoreError> {
        let select = scoped!(
            query_as,
            scope,
            "SELECT id, coalesce(channel_id, parent_id) AS channel_id, guild_id, stop_reason
             FROM games WHERE stop_reason IN ('outage', 'untold', 'removed') AND "
        );
        Ok(clocks(select.fetch_all(&self.readers).await?))
    }

    pub async fn running_clocks(&self, scope: Scope) -> Result<Vec<GameClock>, StoreError> {
        let select = scoped!(query_as, scope,
            "SELECT id, coalesce(channel_id, parent_id) AS channel_id, guild_id, stop_reason
             FROM games INDEXED BY live_games_by_server WHERE phase IN ('lobby', 'playing') AND stop_reason ISNULL AND "
        );
        Ok(clocks(select.fetch_all(&self.readers).await?))
    }

    /// The clocks of the live games in servers that have removed the bot.
    pub async fn clocks_where_removed(&self, scope: Scope) -> Result<Vec<GameClock>, StoreError> {
        let select = scoped!(query_as, scope,
            "SELECT id, coalesce(channel_id, parent_id) AS channel_id, guild_id, stop_reason
             FROM games INDEXED BY live_games_by_server
             WHERE guild_id IN (SELECT id FROM servers WHERE left_at NOTNULL) AND phase IN ('lobby', 'playing') AND "
        );
        Ok(clocks(select.fetch_all(&self.readers).await?))
    }

    /// The games with a message that has not got through.
    pub async fn untold_games(&self) -> Result<Vec<GameId>, StoreError> {
        let select = query_scalar(
            "SELECT DISTINCT game_id FROM outbox WHERE state IN ('due', 'held') AND subject = 'game' AND game_id NOTNULL",
        );
        Ok(values(select.fetch_all(&self.readers).await?))
    }
}

fn clocks(rows: Vec<ClockRow>) -> Vec<GameClock> {
    rows.into_iter().map(GameClock::from).collect()
}
