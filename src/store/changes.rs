//! Storing a change to a game, with all that follows from it, in one commit.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{
    Change, ChannelId, Game, GameId, Notice, Place, StopReason, Task, Time, TournamentId, UserId,
    Venue, Version,
};
use serde_json::json;
use sqlx::{SqliteConnection, query};

use super::imported_games::importer_of;
use super::results::{self, End, Ended};
use super::rows::{StoredPhase, league, name};
use super::writer::Write;
use super::{Origin, Row, RowState, Store, StoreError, Subject, outbox};

impl Store {
    /// How a game differs from `before`, which is `None` for a new one. `day` is that of the game's zone.
    pub fn game_change(
        &self,
        before: Option<&Game>,
        Change { game, notices, has_ended }: &Change,
        origin: Option<Origin<'_>>,
        (at, day): (Time, Day),
    ) -> Result<SaveChange, StoreError> {
        let known = before.map_or(Version(0), Game::version);
        let events: Vec<_> = game.since(known).iter().map(|line| line.event.to_string()).collect();
        let people = || game.table().users_named();
        let same_people = before.is_some_and(|it| it.table().users_named().eq(people()));
        let row = |notice: &Notice| {
            let parent = game.venue.parent.filter(|_| notice.is_for_parent());
            let place = Place { channel: parent.unwrap_or(game.place.channel), ..game.place };
            Row {
                state: if game.has_place() || parent.is_some() {
                    RowState::Due
                } else {
                    RowState::Unplaced
                },

                ..self.new_row(place, Subject::Game(game.id, game.version(), notice.clone()))
            }
        };
        let mut rows: Vec<Row> = notices.iter().map(row).collect();
        if let Some(origin) = origin {
            origin.mark(&mut rows);
        }
        let write = SaveChange {
            id: before.map(|before| before.id),
            place: game.place,
            tournament: game
                .table()
                .tournament
                .as_ref()
                .map(|it| (it.id, table_key(it.round, it.table, it.leg))),
            status: Status::of(game),
            earlier_status: before.map(Status::of),
            table: serde_json::to_string(&game.stored_table())?,
            progress: serde_json::to_string(&game.progress())?,
            alarm: game.next_alarm(),
            task: game.task(),
            people: (!same_people).then(|| people().collect()),
            known,
            events: serde_json::to_string(&events)?,
            rows,
            end: has_ended.then(|| End::of(game, at, day)),
            is_resumable: game.table().is_resumable,
            resumes: game.table().resumes,
            importer: if before.is_none() { importer_of(game) } else { None },
            at,
        };
        Ok(write)
    }
}

pub(super) fn table_key(round: usize, table: usize, leg: Option<usize>) -> String {
    leg.map_or_else(|| format!("{round}/{table}"), |leg| format!("{round}/{table}/{leg}"))
}

/// The columns that a move leaves as they are, and with them most indexes.
#[derive(PartialEq)]
struct Status {
    phase: StoredPhase,
    channel: Option<ChannelId>,
    venue: Venue,
    stop_reason: Option<StopReason>,
    setup: Option<String>,
    rules: u32,
}

impl Status {
    fn of(game: &Game) -> Self {
        Self {
            phase: StoredPhase::of(game.phase()),
            channel: game.has_place().then_some(game.place.channel),
            venue: game.venue,
            stop_reason: game.stop_reason(),
            setup: game.stored_setup(),
            rules: game.variant().edition.number(),
        }
    }

    fn is_live(&self) -> bool {
        matches!(self.phase, StoredPhase::Lobby | StoredPhase::Playing)
    }
}

pub struct SaveChange {
    id: Option<GameId>,
    place: Place,
    tournament: Option<(TournamentId, String)>,
    status: Status,
    earlier_status: Option<Status>,
    table: String,
    progress: String,
    alarm: Option<Time>,
    task: Option<Task>,
    /// The people whom the game names, if they have changed.
    people: Option<Vec<UserId>>,
    /// The version that is already stored.
    known: Version,
    /// The events after `known`, as a JSON list.
    events: String,
    rows: Vec<Row>,
    end: Option<End>,
    is_resumable: bool,
    resumes: Option<GameId>,
    /// For a new game that is imported, with its size.
    importer: Option<(UserId, u64)>,
    at: Time,
}

/// What a commit has added to a change.
pub struct Saved {
    pub id: GameId,
    pub rows: Vec<Row>,
    /// The results, if the game has just ended.
    pub ended: Option<Ended>,
}

impl Write for SaveChange {
    type Output = Saved;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Self::Output> {
        let id = match self.id {
            Some(id) => id,
            None => self.add_game(db).await?,
        };
        let mut saved = Saved { id, rows: self.rows.clone(), ended: None };
        // A lobby that closes with something to tell is discarded once it is told.
        let is_closed = self.status.phase == StoredPhase::Closed;
        if is_closed || self.end.is_some() {
            self.note_idle_thread(id, db).await?;
        }
        if is_closed && self.rows.is_empty() {
            query("DELETE FROM games WHERE id = ?").bind(id.0).execute(db).await?;
            return Ok(Saved { rows: Vec::new(), ..saved });
        }
        self.write_events(id, db).await?;
        self.write_people(id, db).await?;
        for row in &mut saved.rows {
            if let Subject::Game(game, ..) = &mut row.subject {
                *game = id;
            }

            outbox::add(row, self.tournament.as_ref().map(|(id, _)| *id), db).await?;
        }
        if self.earlier_status.as_ref() != Some(&self.status) {
            self.write_status(id, db).await?;
        }
        // Whatever follows a game's end does so in its commit, and so exactly once.
        if is_closed || self.end.is_some() {
            query("UPDATE seats SET is_live = 0 WHERE game_id = ?")
                .bind(id.0)
                .execute(&mut *db)
                .await?;
        }
        if let Some(end) = &self.end {
            let mark = query(
                "UPDATE games SET ended_on = (SELECT days_run FROM upkeep) WHERE id = $1;
                 UPDATE seats SET is_resumable = 1 WHERE game_id = $1 AND $2",
            );
            mark.bind(id.0).bind(self.is_resumable).execute(&mut *db).await?;
            saved.ended = Some(results::add(id, end, db).await?);
        }
        Ok(saved)
    }
}

impl SaveChange {
    async fn add_game(&self, db: &mut SqliteConnection) -> sqlx::Result<GameId> {
        let added = query(
            "INSERT OR IGNORE INTO servers (id) SELECT $1 WHERE $1 IS NOT NULL;
            UPDATE seats SET is_resumable = 0 WHERE game_id = $5;
            INSERT INTO games (guild_id, phase, table_json, tournament_id, tournament_table) VALUES ($1, $2, '', $3, $4)",
        )
        .bind(self.place.guild.map(|guild| guild.0 as i64))
        .bind(self.status.phase)
        .bind(self.tournament.as_ref().map(|(id, _)| id.0))
        .bind(self.tournament.as_ref().map(|(_, table)| table))
        .bind(self.resumes.map(|id| id.0));
        let id = added.execute(&mut *db).await?.last_insert_rowid();
        if let Some((user, bytes)) = self.importer {
            let insert =
                query("INSERT INTO imported_games (game_id, user_id, bytes) VALUES (?, ?, ?)");
            insert.bind(id).bind(user.0 as i64).bind(bytes as i64).execute(db).await?;
        }
        Ok(GameId(id))
    }

    /// In one call, since each is a trip to the connection's thread. A game that was over already
    /// keeps its task, which may have been done.
    async fn write_events(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let change = query(
            "UPDATE games SET table_json = $2, progress = $3, due_at = $4, task = iif($5, $6, task) WHERE id = $1;
            INSERT INTO events (game_id, seq, event, at) SELECT $1, $7 + key + 1, value, $8 FROM json_each($9)",
        )
        .bind(id.0)
        .bind(&self.table)
        .bind(&self.progress)
        .bind(self.alarm.map(|time| time.0))
        .bind(self.earlier_status.as_ref().is_none_or(Status::is_live))
        .bind(name(self.task))
        .bind(self.known.0)
        .bind(self.at.0)
        .bind(&self.events);
        change.execute(db).await.map(drop)
    }

    /// The game's rows follow it to a new place, and go if it ends without one.
    async fn write_status(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Status { phase, channel, venue, stop_reason, setup, rules } = &self.status;
        let has_moved = self.earlier_status.as_ref().is_some_and(|it| it.channel != *channel);
        let change = query(
            "UPDATE games SET phase = $2, channel_id = $3, place_state = $4, parent_id = $5, anchor_id = $6,
                stop_reason = $7, setup = $8, rules = $9 WHERE id = $1;
            UPDATE outbox SET state = iif($3 ISNULL, 'unplaced', 'due'), channel_id = coalesce($3, $5),
                held_since = NULL, retry_at = NULL WHERE $10 AND game_id = $1 AND subject = 'game';
            UPDATE games SET board_id = NULL WHERE $10 AND id = $1;
             DELETE FROM questions WHERE $10 AND game_id = $1;
             DELETE FROM outbox WHERE $11 AND state = 'unplaced' AND channel_id = $5 AND game_id = $1",
        )
        .bind(id.0)
        .bind(phase)
        .bind(channel.map(|id| id.0 as i64))
        .bind(name(venue.state))
        .bind(venue.parent.map(|id| id.0 as i64))
        .bind(venue.anchor.map(|id| id.0 as i64))
        .bind(name(stop_reason))
        .bind(setup)
        .bind(rules)
        .bind(has_moved)
        .bind(!self.status.is_live());
        change.execute(db).await.map(drop)
    }

    /// A thread is the bot's own if its first game has it for an anchor.
    async fn note_idle_thread(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let insert = query(
            "INSERT OR REPLACE INTO idle_threads SELECT channel_id, guild_id, $2 FROM games AS ended
             WHERE id = $1 AND channel_id = (SELECT anchor_id FROM games WHERE channel_id = ended.channel_id ORDER BY id)",
        );
        insert.bind(id.0).bind(self.at.0).execute(db).await.map(drop)
    }

    async fn write_people(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Some(people) = &self.people else { return Ok(()) };
        let seats = query(
            "DELETE FROM seats WHERE game_id = $1;
            INSERT INTO seats (game_id, user_id, guild_id, is_live) SELECT $1, value, $3, $4 FROM json_each($2)",
        );
        let seats = seats.bind(id.0).bind(json!(people).to_string()).bind(league(self.place));
        seats.bind(self.status.is_live()).execute(db).await.map(drop)
    }
}
