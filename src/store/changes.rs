//! Storing a change to a game, with all that follows from it, in one commit.

use std::sync::atomic::Ordering;

use sqlx::{SqliteConnection, query};

use super::results::{self, End, Ended};
use super::rows::{Awaited, StoredPhase, league, release_game};
use super::writer::Write;
use super::{Pending, Store, StoreError, Subject, outbox};
use crate::game::{
    Change, ChannelId, Due, Game, GameId, Notice, Place, Time, TournamentId, UserId, Venue, Version,
};

/// Above every id that Discord gives before 2049.
const NO_CHANNEL_YET: u64 = 1 << 62;

impl Store {
    /// For a game that awaits its place. No other game has it.
    pub fn placeholder_channel(&self) -> ChannelId {
        ChannelId(NO_CHANNEL_YET | self.next_pending.fetch_add(1, Ordering::Relaxed) as u64)
    }

    /// Stores how a game differs from `before`, which is `None` for a new one.
    pub async fn save(
        &self,
        before: Option<&Game>,
        Change { game, notices, has_ended }: &Change,
        answer_key: Option<&str>,
        at: Time,
    ) -> Result<Saved, StoreError> {
        let known = before.map_or(Version(0), Game::version);
        let events: Vec<_> = game.since(known).iter().map(|line| line.event.to_string()).collect();
        let people = || game.table().users_named();
        let same_people = before.is_some_and(|it| it.table().users_named().eq(people()));
        let row = |notice: &Notice| {
            let parent = game.venue.parent().filter(|_| *notice == Notice::Anchor);
            let subject = Subject::Game(game.id, game.version(), notice.clone());
            self.new_row(parent.unwrap_or(game.place.channel), subject, answer_key)
        };
        let pending = notices.iter().map(row);
        let write = SaveChange {
            id: before.map(|before| before.id),
            place: game.place,
            venue: game.venue,
            tournament: game
                .table()
                .tournament
                .as_ref()
                .map(|it| (it.id, table_key(it.round, it.table))),
            phase: StoredPhase::of(game.phase()),
            table: serde_json::to_string(&game.stored_table())?,
            setup: game.stored_setup(),
            rules: game.variant().edition.number(),
            due: game.due(),
            people: (!same_people).then(|| people().collect()),
            known,
            events: serde_json::to_string(&events)?,
            pending: pending.collect(),
            end: has_ended.then(|| End::of(game, at)),
            at,
        };
        self.writer.write(write).await
    }
}

pub(super) fn table_key(round: usize, table: usize) -> String {
    format!("{round}/{table}")
}

struct SaveChange {
    id: Option<GameId>,
    place: Place,
    venue: Venue,
    tournament: Option<(TournamentId, String)>,
    phase: Option<StoredPhase>,
    table: String,
    setup: Option<String>,
    rules: u32,
    due: Option<Due>,
    /// If they have changed.
    people: Option<Vec<UserId>>,
    /// The version that is already stored.
    known: Version,
    /// Those after `known`, as a JSON list.
    events: String,
    pending: Vec<Pending>,
    end: Option<End>,
    at: Time,
}

/// What a commit has added to a change.
pub struct Saved {
    pub id: GameId,
    pub pending: Vec<Pending>,
    /// If the game has just ended.
    pub ended: Option<Ended>,
}

impl Write for SaveChange {
    type Output = Saved;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Self::Output> {
        let Some(phase) = self.phase else {
            let id = self.id.unwrap_or_default();
            query("DELETE FROM games WHERE id = ?").bind(id.0).execute(db).await?;
            return Ok(Saved { id, pending: Vec::new(), ended: None });
        };
        let id = match self.id {
            Some(id) => id,
            None => self.add_row(phase, db).await?,
        };
        self.write_game(id, phase, db).await?;
        self.write_people(id, db).await?;
        let mut pending = self.pending.clone();
        for row in &mut pending {
            if let Subject::Game(game, ..) = &mut row.subject {
                *game = id;
            }
            outbox::add(row, db).await?;
        }
        let ended = match &self.end {
            Some(end) => Some(follow_end(id, end, db).await?),
            None => None,
        };
        Ok(Saved { id, pending, ended })
    }
}

/// Whatever follows a game's end does so here, in its commit, and so exactly once.
async fn follow_end(id: GameId, end: &End, db: &mut SqliteConnection) -> sqlx::Result<Ended> {
    query(release_game!()).bind(id.0).execute(&mut *db).await?;
    results::add(id, end, db).await
}

impl SaveChange {
    async fn add_row(&self, phase: StoredPhase, db: &mut SqliteConnection) -> sqlx::Result<GameId> {
        let added = query(
            "INSERT INTO servers (id) SELECT $1 WHERE $1 IS NOT NULL
             ON CONFLICT DO UPDATE SET left_at = NULL;
             INSERT INTO games (guild_id, channel_id, phase, table_json, parent_id, awaits, tournament_id, tournament_table)
             VALUES ($1, $2, $3, '', $4, $5, $6, $7)",
        )
        .bind(self.place.guild.map(|guild| guild.0 as i64))
        .bind(self.place.channel.0 as i64)
        .bind(phase)
        .bind(self.venue.parent().map(|parent| parent.0 as i64))
        .bind(match self.venue {
            Venue::AwaitsThread { .. } => Some(Awaited::Thread),
            Venue::AwaitsChannel { .. } => Some(Awaited::Channel),
            Venue::Channel | Venue::Thread { .. } => None,
        })
        .bind(self.tournament.as_ref().map(|(id, _)| id.0))
        .bind(self.tournament.as_ref().map(|(_, table)| table));
        Ok(GameId(added.execute(db).await?.last_insert_rowid()))
    }

    /// In one call, since each is a trip to the connection's thread. A computer is due at time zero.
    async fn write_game(
        &self,
        id: GameId,
        phase: StoredPhase,
        db: &mut SqliteConnection,
    ) -> sqlx::Result<()> {
        let change = query(
            "UPDATE games SET phase = $2, table_json = $3, setup = $4, rules = $5,
                 due_at = iif($6 = 0, 0, $6 + paused) WHERE id = $1;
             INSERT INTO events (game_id, seq, event, at)
             SELECT $1, $7 + key + 1, value, $8 FROM json_each($9)",
        )
        .bind(id.0)
        .bind(phase)
        .bind(&self.table)
        .bind(&self.setup)
        .bind(self.rules)
        .bind(self.due.map(|due| if let Due::Alarm(time) = due { time.0 } else { 0 }))
        .bind(self.known.0)
        .bind(self.at.0)
        .bind(&self.events);
        change.execute(db).await.map(drop)
    }

    async fn write_people(&self, id: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Some(people) = &self.people else { return Ok(()) };
        let is_live = matches!(self.phase, Some(StoredPhase::Lobby | StoredPhase::Playing));
        let seats = query(
            "DELETE FROM seats WHERE game_id = $1;
             INSERT INTO seats SELECT $1, value, $3, $4 FROM json_each($2)",
        );
        seats
            .bind(id.0)
            .bind(serde_json::json!(people).to_string())
            .bind(league(self.place))
            .bind(is_live)
            .execute(db)
            .await
            .map(drop)
    }
}
