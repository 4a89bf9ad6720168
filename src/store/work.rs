//! What the bot has to do by itself.

use kinaschack_core::game::{
    ChannelId, GameId, LONGEST_STOP, Place, PlaceEvent, Scope, StopReason, Time, TournamentId,
};
use serde_json::json;
use sqlx::{FromRow, Row as _, query, query_as};

use super::rows::PlaceRow;
use super::{Queue, Row, Store, StoreError};

/// Time for all to see a result, and to use the commands, which an archived thread does not take.
const ARCHIVED_AFTER: i64 = Time::DAY;

/// A daily post that is due later than this was scheduled under a wrong date.
const LONGEST_DAY: i64 = 26 * Time::HOUR;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Job {
    Tell(Queue),
    Alarm(GameId),
    ComputerMoves(GameId),
    /// The tournament's set time has come, or was thought missed and is still to come.
    Start(TournamentId),
    /// The tournament has new results, or tables without games.
    Advance(TournamentId),
    /// A game waits for its turn in the channel, which is free or else may give way.
    Admit {
        channel: ChannelId,
        is_free: bool,
    },
    DailyPuzzle(ChannelId),
    /// The tournament has for a month been unable to tell of its next round.
    Abandon(TournamentId),
    /// A lobby has closed, and that has been told.
    Discard(GameId),
    /// One of the bot's threads has had its result for a while.
    Archive(ChannelId),
}

#[derive(FromRow)]
struct WorkRow {
    #[sqlx(flatten)]
    place: PlaceRow,
    job: String,
    id: i64,
}

/// SQL for whether a row belongs to the scope in `$1` to `$4`.
macro_rules! in_scope {
    () => {
        "(guild_id IS 0) = $1 AND (coalesce(guild_id, 0) >> 22) % $2 BETWEEN $3 AND $4"
    };
}

/// A query with its scope bound, and `$5` as its next parameter.
macro_rules! scoped {
    ($query:ident, $scope:expr, $($sql:tt)+) => {
        $query(concat!($($sql)+, in_scope!()))
            .bind($scope == Scope::Terminal)
            .bind($scope.shards().total)
            .bind($scope.shards().first)
            .bind($scope.shards().last)
    };
}

impl Store {
    /// The computers' moves, a round's tables and the next game in a channel wait until what came
    /// before them there has been told.
    pub async fn work(
        &self,
        scope: Scope,
        now: Time,
        wall: Time,
    ) -> Result<Vec<(Job, Place)>, StoreError> {
        let select = scoped!(query_as, scope,
            "SELECT * FROM (
                SELECT channel_id, guild_id, 'computers' AS job, id FROM games WHERE due_at = 0 AND NOT EXISTS (
                    SELECT 1 FROM outbox WHERE state = 'due' AND channel_id = games.channel_id AND game_id = games.id
                )
                UNION ALL SELECT coalesce(channel_id, parent_id), guild_id, 'alarm', id FROM games WHERE due_at BETWEEN 1 AND $5
                UNION ALL SELECT channel_id, guild_id, 'advance', id FROM tournaments
                WHERE id IN (SELECT tournament_id FROM games WHERE is_uncounted AND (parent_id NOTNULL OR NOT EXISTS (
                    SELECT 1 FROM outbox WHERE state = 'due' AND channel_id = games.channel_id AND game_id = games.id
                )))
                UNION ALL SELECT channel_id, guild_id, 'advance', id FROM tournaments WHERE needs_games AND NOT EXISTS (
                    SELECT 1 FROM outbox WHERE state IN ('due', 'held') AND channel_id = tournaments.channel_id
                    AND tournament_id = tournaments.id AND game_id ISNULL
                )
                UNION ALL SELECT channel_id, guild_id, 'start', id FROM tournaments
                WHERE starts_at NOTNULL AND (starts_at <= $6) != is_start_missed
                UNION ALL SELECT DISTINCT parent_id, guild_id, iif(EXISTS (
                    SELECT 1 FROM games WHERE channel_id = waiting.parent_id AND phase IN ('lobby', 'playing')
                ), 'taken', 'free'), 0 FROM games AS waiting
                WHERE place_state = 'channel' AND phase IN ('lobby', 'playing') AND NOT EXISTS (
                    SELECT 1 FROM outbox WHERE state = 'due' AND channel_id = waiting.parent_id AND NOT is_anchor
                )
                UNION ALL SELECT channel_id, guild_id, 'abandon', id FROM tournaments WHERE needs_games AND EXISTS (
                     SELECT 1 FROM outbox WHERE state = 'held' AND tournament_id = tournaments.id
                         AND game_id ISNULL AND held_since <= $5 - $7
                 )
                 UNION ALL SELECT coalesce(channel_id, parent_id), guild_id, 'discard', id FROM games
                 WHERE phase = 'closed' AND NOT EXISTS (
                     SELECT 1 FROM outbox WHERE state = 'due' AND channel_id IN (games.channel_id, parent_id)
                         AND game_id = games.id
                 )
                 UNION ALL SELECT channel_id, guild_id, 'archive', 0 FROM idle_threads WHERE since NOT BETWEEN $6 - $8 + 1 AND $6 + $8
                 UNION ALL SELECT channel_id, guild_id, 'puzzle', 0 FROM puzzle_channels
                WHERE is_on AND due_at NOT BETWEEN $6 + 1 AND $6 + $9 AND (SELECT left_at FROM servers WHERE id = guild_id) IS NULL
            ) WHERE "
        );
        let select = select
            .bind(now.0)
            .bind(wall.0)
            .bind(LONGEST_STOP)
            .bind(ARCHIVED_AFTER)
            .bind(LONGEST_DAY);
        let found: Vec<WorkRow> = select.fetch_all(&self.readers).await?;
        let job = |WorkRow { place, job, id }| {
            let place @ Place { channel, .. } = place.into();
            let job = match job.as_str() {
                "computers" => Job::ComputerMoves(GameId(id)),
                "alarm" => Job::Alarm(GameId(id)),
                "start" => Job::Start(TournamentId(id)),
                "advance" => Job::Advance(TournamentId(id)),
                "abandon" => Job::Abandon(TournamentId(id)),
                "discard" => Job::Discard(GameId(id)),
                "archive" => Job::Archive(channel),
                "puzzle" => Job::DailyPuzzle(channel),
                line => Job::Admit { channel, is_free: line == "free" },
            };
            (job, place)
        };
        let mut jobs: Vec<_> = found.into_iter().map(job).collect();
        let select = scoped!(query, scope,
            "SELECT * FROM (
                SELECT *, min(id) FROM outbox WHERE state = 'due' GROUP BY channel_id, game_id, is_anchor, tournament_id
                UNION ALL SELECT *, id FROM outbox WHERE retry_at <= $5
            ) WHERE "
        );
        for oldest in select.bind(now.0).fetch_all(&self.readers).await? {
            match Row::read(&oldest) {
                Ok(row) if self.claims.borrow().contains(&row.id) => {}
                Ok(row) => jobs.push((Job::Tell(row.queue()), row.place)),
                Err(why) => self.drop_unreadable_row(oldest.try_get("id")?, &why).await?,
            }
        }
        jobs.sort_by_key(|(job, _)| *job);
        Ok(jobs)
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
                         AND game_id = games.id AND NOT is_anchor
                 )
            ) WHERE "
        );
        let found: Vec<(i64, bool, String)> =
            select.bind(json!(down).to_string()).fetch_all(&self.readers).await?;
        let event = |(id, stops, reason)| {
            let reason: StopReason = serde_json::from_value(json!(reason))?;
            Ok((
                GameId(id),
                if stops { PlaceEvent::Barred(reason) } else { PlaceEvent::Reopened(reason) },
            ))
        };
        found.into_iter().map(event).collect()
    }
}
