//! Storing a change to a game, with all that follows from it, in one commit.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{
    Change, ChannelId, Game, GameId, Location, Notice, Phase, Place, StopReason, Task, Time,
    TournamentId, UserId, Version, WallTime,
};
use serde::Serialize;
use serde_json::json;
use sqlx::{SqliteConnection, query};

use super::games::{self, Ended};
use super::imported_games::importer_of;
use super::ledger::Entry;
use super::lineups::LineupRow;
use super::rows::{StoredPhase, league, name};
use super::sql::Sql;
use super::writer::Write;
use super::{Origin, Row, RowState, Store, StoreError, Subject, outbox};

impl Store {
    /// How a game differs from `before`, which is `None` for a new one. `day` is that of the game's zone.
    pub fn game_change(
        &self,
        before: Option<&Game>,
        Change { game, notices, has_ended }: &Change,
        origin: Option<Origin<'_>>,
        (at, day): (WallTime, Day),
    ) -> Result<SaveChange, StoreError> {
        let known = before.map_or(Version(0), Game::version);
        let events: Vec<_> = game.since(known).iter().map(|line| line.event.to_string()).collect();
        let seats = Seat::all_at(game);
        let has_same_seats = before.is_some_and(|before| Seat::all_at(before) == seats);
        let row = |notice: &Notice| {
            let parent = if notice.is_for_parent() { game.location.parent } else { None };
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
            seats: if has_same_seats { None } else { Some(seats) },
            known,
            events: serde_json::to_string(&events)?,
            rows,
            end: has_ended.then(|| Entry::of(game, at, day)),
            lineup: LineupRow::of(game),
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

/// What is looked up about a person whom a game names.
#[derive(PartialEq, Serialize)]
struct Seat {
    user: UserId,
    is_inviter: bool,
}

impl Seat {
    fn all_at(game: &Game) -> Vec<Self> {
        let table = game.table();
        let keeps_seats = game.phase() == Phase::Lobby && table.by_invitation;
        let seat =
            |user| Self { user, is_inviter: keeps_seats && table.users().next() == Some(user) };
        table.users_named().map(seat).collect()
    }
}

/// The columns that a move leaves as they are, and with them most indexes.
#[derive(PartialEq)]
struct Status {
    phase: StoredPhase,
    channel: Option<ChannelId>,
    location: Location,
    stop_reason: Option<StopReason>,
    setup: Option<String>,
    rules: u32,
}

impl Status {
    fn of(game: &Game) -> Self {
        Self {
            phase: StoredPhase::of(game.phase()),
            channel: game.has_place().then_some(game.place.channel),
            location: game.location,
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
    /// `None` if they are as they were.
    seats: Option<Vec<Seat>>,
    /// The version that is already stored.
    known: Version,
    /// The events after `known`, as a JSON list.
    events: String,
    rows: Vec<Row>,
    end: Option<Entry>,
    lineup: Option<LineupRow>,
    is_resumable: bool,
    resumes: Option<GameId>,
    /// For a new game that is imported, with its size.
    importer: Option<(UserId, u64)>,
    at: WallTime,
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
            query("DELETE FROM games WHERE id = ?").bind(Sql(id)).execute(db).await?;
            return Ok(Saved { rows: Vec::new(), ..saved });
        }
        self.write_events(id, db).await?;
        self.write_seats(id, db).await?;
        for row in &mut saved.rows {
            if let Subject::Game(game, ..) = &mut row.subject {
                *game = id;
            }

            outbox::add(row, self.tournament.as_ref().map(|(id, _)| *id), db).await?;
        }
        if self.earlier_status.as_ref() != Some(&self.status) {
            self.write_status(id, db).await?;
        }
        match &self.lineup {
            Some(lineup) => lineup.add(id, db).await?,
            None if self.status.is_live() => {}
            None => {
                _ = query("DELETE FROM lineups WHERE game_id = ?")
                    .bind(Sql(id))
                    .execute(&mut *db)
                    .await?
            }
        }
        // Whatever follows a game's end does so in its commit, and so exactly once.
        if is_closed || self.end.is_some() {
            query("UPDATE seats SET is_live = 0 WHERE game_id = ?")
                .bind(Sql(id))
                .execute(&mut *db)
                .await?;
        }
        if let Some(end) = &self.end {
            let mark = query(
                "UPDATE games SET ended_on = (SELECT days_run FROM upkeep) WHERE id = $1;
                 UPDATE seats SET is_resumable = 1 WHERE game_id = $1 AND $2",
            );
            mark.bind(Sql(id)).bind(self.is_resumable).execute(&mut *db).await?;
            end.add(id, db).await?;
            saved.ended = Some(games::read_ended(id, db).await?);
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
        .bind(self.place.guild.map(Sql))
        .bind(self.status.phase)
        .bind(self.tournament.as_ref().map(|(id, _)| Sql(*id)))
        .bind(self.tournament.as_ref().map(|(_, table)| table))
        .bind(self.resumes.map(Sql));
        let id = GameId(added.execute(&mut *db).await?.last_insert_rowid());
        if let Some((user, bytes)) = self.importer {
            let insert =
                query("INSERT INTO imported_games (game_id, user_id, bytes) VALUES (?, ?, ?)");
            insert.bind(Sql(id)).bind(Sql(user)).bind(bytes as i64).execute(db).await?;
        }
        Ok(id)
    }

    /// In one call, since each is a trip to the connection's thread. A game that was over already
    /// keeps its task, which may have been done.
    async fn write_events(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let change = query(
            "UPDATE games SET table_json = $2, progress = $3, due_at = $4, task = iif($5, $6, task) WHERE id = $1;
            INSERT INTO events (game_id, seq, event, at) SELECT $1, $7 + key + 1, value, $8 FROM json_each($9)",
        )
        .bind(Sql(id))
        .bind(&self.table)
        .bind(&self.progress)
        .bind(self.alarm.map(Sql))
        .bind(self.earlier_status.as_ref().is_none_or(Status::is_live))
        .bind(name(self.task))
        .bind(Sql(self.known))
        .bind(Sql(self.at))
        .bind(&self.events);
        change.execute(db).await.map(drop)
    }

    /// The game's rows follow it to a new place, and go if it ends without one.
    async fn write_status(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Status { phase, channel, location, stop_reason, setup, rules } = &self.status;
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
        .bind(Sql(id))
        .bind(phase)
        .bind(channel.map(Sql))
        .bind(name(location.state))
        .bind(location.parent.map(Sql))
        .bind(location.anchor.map(Sql))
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
            "INSERT OR REPLACE INTO idle_threads (channel_id, guild_id, since)
             SELECT channel_id, guild_id, $2 FROM games AS ended
             WHERE id = $1 AND channel_id = (SELECT anchor_id FROM games WHERE channel_id = ended.channel_id ORDER BY id)",
        );
        insert.bind(Sql(id)).bind(Sql(self.at)).execute(db).await.map(drop)
    }

    async fn write_seats(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Some(seats) = &self.seats else { return Ok(()) };
        let replace = query(
            "DELETE FROM seats WHERE game_id = $1;
             INSERT INTO seats (game_id, user_id, league, is_live, is_inviter)
             SELECT $1, value ->> 'user', $3, $4, value ->> 'is_inviter' FROM json_each($2)",
        );
        let replace = replace.bind(Sql(id)).bind(json!(seats).to_string()).bind(league(self.place));
        replace.bind(self.status.is_live()).execute(db).await.map(drop)
    }
}
