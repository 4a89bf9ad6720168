//! Storing a change to a game, with all that follows from it, in one commit.

use std::sync::atomic::Ordering;

use sqlx::{SqliteConnection, query};

use super::results::{self, End};
use super::rows::StoredPhase;
use super::writer::Write;
use super::{Pending, PendingId, Store, StoreError, outbox};
use crate::game::{Change, Due, Game, GameId, GameResult, Place, Time, UserId, Version};

impl Store {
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
        let pending = notices.iter().map(|notice| Pending {
            id: PendingId(self.next_pending.fetch_add(1, Ordering::Relaxed)),
            game: game.id,
            version: game.version(),
            notice: notice.clone(),
            answer_key: answer_key.map(str::to_owned),
        });
        let write = SaveChange {
            id: before.map(|before| before.id),
            place: game.place,
            phase: StoredPhase::of(game.phase()),
            table: serde_json::to_string(&game.stored_table())?,
            setup: game.stored_setup(),
            rules: game.variant().edition.number(),
            due: game.due(),
            people: (!same_people).then(|| people().collect()),
            known,
            events: serde_json::to_string(&events)?,
            pending: pending.collect(),
            end: has_ended.then(|| End {
                place: game.place,
                at,
                kind: game.kind(),
                performances: game.performances(),
            }),
            at,
        };
        self.writer.write(write).await
    }
}

struct SaveChange {
    id: Option<GameId>,
    place: Place,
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
    pub results: Option<Vec<GameResult>>,
}

impl Write for SaveChange {
    type Output = Saved;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Self::Output> {
        let Some(phase) = self.phase else {
            let id = self.id.unwrap_or_default();
            query("DELETE FROM games WHERE id = ?").bind(id.0).execute(db).await?;
            return Ok(Saved { id, pending: Vec::new(), results: None });
        };
        let id = match self.id {
            Some(id) => id,
            None => self.add_row(phase, db).await?,
        };
        self.write_game(id, phase, db).await?;
        self.write_people(id, db).await?;
        for pending in &self.pending {
            outbox::add(self.place, pending, id, db).await?;
        }
        let results = match &self.end {
            Some(end) => Some(follow_end(id, end, db).await?),
            None => None,
        };
        let pending = self.pending.iter().map(|row| Pending { game: id, ..row.clone() }).collect();
        Ok(Saved { id, pending, results })
    }
}

/// Whatever follows a game's end does so here, in its commit, and so exactly once.
async fn follow_end(
    id: GameId,
    end: &End,
    db: &mut SqliteConnection,
) -> sqlx::Result<Vec<GameResult>> {
    results::add(id, end, db).await
}

impl SaveChange {
    async fn add_row(&self, phase: StoredPhase, db: &mut SqliteConnection) -> sqlx::Result<GameId> {
        let added = query(
            "INSERT INTO servers (id) SELECT $1 WHERE $1 IS NOT NULL
             ON CONFLICT DO UPDATE SET left_at = NULL;
             INSERT INTO games (guild_id, channel_id, phase, table_json) VALUES ($1, $2, $3, '')",
        )
        .bind(self.place.guild.map(|guild| guild.0 as i64))
        .bind(self.place.channel.0 as i64)
        .bind(phase);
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
        let seats = query(
            "DELETE FROM seats WHERE game_id = $1;
             INSERT INTO seats SELECT $1, value FROM json_each($2)",
        );
        seats.bind(id.0).bind(serde_json::json!(people).to_string()).execute(db).await.map(drop)
    }
}
