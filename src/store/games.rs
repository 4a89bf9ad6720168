//! Reading and writing games.

use sqlx::{SqliteConnection, query, query_as};

use super::{Store, StoreError, Write};
use crate::game::{ChannelId, Game, GameId, GuildId, Phase, Place, Stored, Time, Version};

/// One of a channel's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The live one, if there is one, since none can be opened beside it.
    Latest,
    LatestStarted,
    /// The one being played, or else the latest with a result.
    LatestWithStandings,
}

impl Which {
    fn phases(self) -> &'static str {
        match self {
            Self::Latest => "lobby playing finished called-off",
            Self::LatestStarted => "playing finished called-off",
            Self::LatestWithStandings => "playing finished",
        }
    }
}

type Row = (i64, Option<i64>, String, Option<String>, Option<String>);

impl Store {
    pub async fn game(&self, channel: ChannelId, which: Which) -> Result<Option<Game>, StoreError> {
        let row: Option<Row> = query_as(
            "SELECT id, guild_id, table_json, setup,
                    (SELECT group_concat(event, ' ' ORDER BY seq) FROM events WHERE game_id = id)
             FROM games WHERE channel_id = ? AND instr(?, phase) ORDER BY id DESC LIMIT 1",
        )
        .bind(channel.0 as i64)
        .bind(which.phases())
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
        let write = GameWrite {
            id: before.map(|before| before.id),
            place: game.place,
            phase: game.phase(),
            table: serde_json::to_string(game.table())
                .map_err(|e| StoreError::Other(e.to_string()))?,
            setup: game.stored_setup(),
            known,
            events: game.since(known).iter().map(|line| line.event.to_string()).collect(),
            at,
        };
        self.writer.write(Write::Game(write)).await.map(GameId)
    }
}

fn restore(channel: ChannelId, (id, guild, table, setup, events): Row) -> Result<Game, StoreError> {
    let place = Place { channel, guild: guild.map(|id| GuildId(id as u64)) };
    let events = events.as_deref().unwrap_or_default();
    let stored = Stored { table: &table, setup: setup.as_deref(), events };
    Game::restore(GameId(id), place, &stored).map_err(|why| StoreError::Unreadable(GameId(id), why))
}

pub(super) struct GameWrite {
    id: Option<GameId>,
    place: Place,
    phase: Phase,
    table: String,
    setup: Option<String>,
    /// The version that is already stored.
    known: Version,
    events: Vec<String>,
    at: Time,
}

impl GameWrite {
    pub async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<i64> {
        let phase = match self.phase {
            Phase::Lobby => "lobby",
            Phase::Playing => "playing",
            Phase::Finished => "finished",
            Phase::CalledOff => "called-off",
            Phase::Closed => {
                let delete = query("DELETE FROM games WHERE id = ?").bind(self.id.map(|id| id.0));
                return delete.execute(db).await.map(|_| self.id.unwrap_or_default().0);
            }
        };
        let written = query(
            "INSERT INTO games (id, channel_id, guild_id, phase, table_json, setup)
             VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE
             SET phase = excluded.phase, table_json = excluded.table_json, setup = excluded.setup",
        )
        .bind(self.id.map(|id| id.0))
        .bind(self.place.channel.0 as i64)
        .bind(self.place.guild.map(|guild| guild.0 as i64))
        .bind(phase)
        .bind(&self.table)
        .bind(&self.setup)
        .execute(&mut *db)
        .await?;
        let id = self.id.map_or(written.last_insert_rowid(), |id| id.0);
        for (seq, event) in (self.known.0 + 1..).zip(&self.events) {
            query("INSERT INTO events (game_id, seq, event, at) VALUES (?, ?, ?, ?)")
                .bind(id)
                .bind(seq)
                .bind(event)
                .bind(self.at.0)
                .execute(&mut *db)
                .await?;
        }
        Ok(id)
    }
}
