//! Reading and writing games.

use sqlx::{SqliteConnection, query, query_as};

use super::writer::Write;
use super::{Store, StoreError, careers};
use crate::game::rating::Performance;
use crate::game::{ChannelId, Game, GameId, GuildId, Phase, Place, Stored, Time, UserId, Version};

/// One of a channel's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The live one, if there is one, since none can be opened beside it.
    Latest,
    LatestStarted,
    /// The one being played, or else the latest with a result.
    LatestWithStandings,
    LatestOver,
    Exactly(GameId),
}

impl Which {
    /// The lowest and the highest id, and the phases.
    fn filter(self) -> (i64, i64, &'static str) {
        const ANY: &str = "lobby playing finished called-off";
        match self {
            Self::Latest => (0, i64::MAX, ANY),
            Self::LatestStarted => (0, i64::MAX, "playing finished called-off"),
            Self::LatestWithStandings => (0, i64::MAX, "playing finished"),
            Self::LatestOver => (0, i64::MAX, "finished called-off"),
            Self::Exactly(GameId(id)) => (id, id, ANY),
        }
    }
}

type Row = (i64, Option<i64>, String, Option<String>, Option<String>);

impl Store {
    pub async fn game(&self, channel: ChannelId, which: Which) -> Result<Option<Game>, StoreError> {
        let (lowest, highest, phases) = which.filter();
        let row: Option<Row> = query_as(
            "SELECT id, guild_id, table_json, setup,
                    (SELECT group_concat(event, ' ' ORDER BY seq) FROM events WHERE game_id = id)
             FROM games WHERE channel_id = ? AND id BETWEEN ? AND ? AND instr(?, phase)
             ORDER BY id DESC LIMIT 1",
        )
        .bind(channel.0 as i64)
        .bind(lowest)
        .bind(highest)
        .bind(phases)
        .fetch_optional(&self.readers)
        .await?;
        row.map(|row| restore(channel, row)).transpose()
    }

    /// Stores how `game` differs from `before`, which is `None` for a new one.
    pub async fn save(
        &self,
        before: Option<&Game>,
        game: &Game,
        at: Time,
    ) -> Result<GameId, StoreError> {
        let known = before.map_or(Version(0), Game::version);
        let events: Vec<_> = game.since(known).iter().map(|line| line.event.to_string()).collect();
        let same_people = before.is_some_and(|it| it.table().users().eq(game.table().users()));
        let write = SaveGame {
            id: before.map(|before| before.id),
            place: game.place,
            phase: game.phase(),
            table: serde_json::to_string(game.table())?,
            setup: game.stored_setup(),
            due: game.due(),
            people: (!same_people).then(|| game.table().users().collect()),
            performances: if before.is_none_or(Game::is_live) {
                game.performances()
            } else {
                Vec::new()
            },
            known,
            events: serde_json::to_string(&events)?,
            at,
        };
        self.writer.write(write).await
    }
}

pub(super) fn place(channel: i64, guild: Option<i64>) -> Place {
    Place { channel: ChannelId(channel as u64), guild: guild.map(|id| GuildId(id as u64)) }
}

fn restore(channel: ChannelId, (id, guild, table, setup, events): Row) -> Result<Game, StoreError> {
    let events = events.as_deref().unwrap_or_default();
    let stored = Stored { table: &table, setup: setup.as_deref(), events };
    Game::restore(GameId(id), place(channel.0 as i64, guild), &stored)
        .map_err(|why| StoreError::Unreadable(GameId(id), why))
}

struct SaveGame {
    id: Option<GameId>,
    place: Place,
    phase: Phase,
    table: String,
    setup: Option<String>,
    due: Option<Time>,
    /// If they have changed.
    people: Option<Vec<UserId>>,
    /// If the game has just ended.
    performances: Vec<Performance>,
    /// The version that is already stored.
    known: Version,
    /// Those after `known`, as a JSON list.
    events: String,
    at: Time,
}

impl Write for SaveGame {
    type Output = GameId;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<GameId> {
        let phase = match self.phase {
            Phase::Lobby => "lobby",
            Phase::Playing => "playing",
            Phase::Finished => "finished",
            Phase::CalledOff => "called-off",
            Phase::Closed => {
                let id = self.id.unwrap_or_default();
                return query("DELETE FROM games WHERE id = ?")
                    .bind(id.0)
                    .execute(db)
                    .await
                    .map(|_| id);
            }
        };
        let id = match self.id {
            Some(GameId(id)) => id,
            None => self.add_row(phase, db).await?,
        };
        self.write_change(id, phase, db).await?;
        self.write_people(id, db).await?;
        careers::add_game(self.place, &self.performances, db).await?;
        Ok(GameId(id))
    }
}

impl SaveGame {
    async fn add_row(&self, phase: &str, db: &mut SqliteConnection) -> sqlx::Result<i64> {
        let added = query(
            "INSERT INTO servers (id) SELECT $1 WHERE $1 IS NOT NULL
             ON CONFLICT DO UPDATE SET left_at = NULL;
             INSERT INTO games (guild_id, channel_id, phase, table_json) VALUES ($1, $2, $3, '')",
        )
        .bind(self.place.guild.map(|guild| guild.0 as i64))
        .bind(self.place.channel.0 as i64)
        .bind(phase);
        Ok(added.execute(db).await?.last_insert_rowid())
    }

    /// In one call, since each is a trip to the connection's thread. The moves that an imported
    /// lobby comes with are no news.
    async fn write_change(
        &self,
        id: i64,
        phase: &str,
        db: &mut SqliteConnection,
    ) -> sqlx::Result<()> {
        let change = query(
            "UPDATE games SET phase = $2, table_json = $3, setup = $4, due_at = $5 WHERE id = $1;
             INSERT INTO events (game_id, seq, event, at)
             SELECT $1, $6 + key + 1, value, $7 FROM json_each($8);
             INSERT INTO untold SELECT $1, $6 WHERE $8 != '[]' AND $2 != 'lobby'",
        )
        .bind(id)
        .bind(phase)
        .bind(&self.table)
        .bind(&self.setup)
        .bind(self.due.map(|due| due.0))
        .bind(self.known.0)
        .bind(self.at.0)
        .bind(&self.events);
        change.execute(db).await.map(drop)
    }

    async fn write_people(&self, id: i64, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Some(people) = &self.people else { return Ok(()) };
        query("DELETE FROM seats WHERE game_id = ?").bind(id).execute(&mut *db).await?;
        for user in people {
            query("INSERT INTO seats VALUES (?, ?)")
                .bind(id)
                .bind(user.0 as i64)
                .execute(&mut *db)
                .await?;
        }
        Ok(())
    }
}
