//! Taking games out of the ledger and putting them back.
//!
//! Their own people's sums change in the same commit. The later ratings of the whole server are
//! worked out anew in short steps afterwards, so that no move waits for them.

use kinaschack_core::game::{CareerId, ChannelId, GuildId, Place, Scope};
use serde_json::json;
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::ratings::{self, Stretch};
use super::rows::{EntryId, PlaceRow, league, scoped};
use super::sql::{Sql, optional, values};
use super::writer::Write;
use super::{Contest, Store, StoreError, careers, ladder};

/// Writing so many games' ratings takes about as long as storing a move.
const GAMES_IN_A_STEP: u32 = 50;

/// A game or a tournament that a moderator can strike.
pub struct Strikable {
    pub is_struck: bool,
    /// Whether it is a game whose tournament is struck.
    pub is_struck_with_tournament: bool,
    /// Where it was played, or the channel of that thread.
    pub channel: Option<ChannelId>,
}

pub(super) struct Strike {
    pub contest: Contest,
    pub is_struck: bool,
    pub asked_in: Place,
}

impl Store {
    /// `None` unless the place's server has such a tournament, or such a game in its ledger.
    pub async fn strikable(
        &self,
        contest: Contest,
        place: Place,
    ) -> Result<Option<Strikable>, StoreError> {
        let select = match contest {
            Contest::Game(id) => query_as(
                "SELECT is_struck, (SELECT count(*) > 0 FROM tournaments WHERE id = ledger.tournament_id AND is_struck),
                     (SELECT coalesce(parent_id, channel_id) FROM games WHERE id = game_id)
                 FROM ledger WHERE game_id = ? AND league = ?",
            )
            .bind(Sql(id)),
            Contest::Tournament(id) => {
                query_as("SELECT is_struck, false, channel_id FROM tournaments WHERE id = ? AND guild_id = ?").bind(Sql(id))
            }
        };
        let found = select.bind(league(place)).fetch_optional(&self.readers).await?;
        Ok(found.map(|(is_struck, is_struck_with_tournament, channel)| Strikable {
            is_struck,
            is_struck_with_tournament,
            channel: optional(channel),
        }))
    }

    pub async fn recounts_due(&self, scope: Scope) -> Result<Vec<Place>, StoreError> {
        let select = scoped!(query_as, scope, "SELECT channel_id, guild_id FROM recounts WHERE ");
        let rows: Vec<PlaceRow> = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(Place::from).collect())
    }

    /// Takes one step of the server's recount, and returns whether there was any to take.
    pub async fn recount(&self, guild: GuildId) -> Result<bool, StoreError> {
        let mut db = self.readers.acquire().await?;
        let select = query_as("SELECT next_entry, changes FROM recounts WHERE guild_id = ?");
        let Some((first, changes)) = select.bind(Sql(guild)).fetch_all(&mut *db).await?.pop()
        else {
            return Ok(false);
        };
        let stretch = ratings::work_out(first, GAMES_IN_A_STEP, &mut db).await?;
        drop(db);
        self.writer.write(RecountStep { guild, changes, stretch }).await.map(|()| true)
    }
}

impl Strike {
    pub async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let mark = match self.contest {
            Contest::Game(id) => {
                query_scalar("UPDATE ledger SET is_struck = $2 WHERE game_id = $1 RETURNING id")
                    .bind(Sql(id))
            }
            Contest::Tournament(id) => query_scalar(
                "UPDATE tournaments SET is_struck = $2 WHERE id = $1;
                 SELECT id FROM ledger WHERE tournament_id = $1 ORDER BY id",
            )
            .bind(Sql(id)),
        };
        let entries: Vec<i64> = mark.bind(self.is_struck).fetch_all(&mut *db).await?;
        let Some(&first) = entries.first() else { return Ok(()) };

        let clear = query_scalar(
            "UPDATE results SET rating_before = NULL, rating_after = NULL, games_after = NULL
             WHERE entry_id IN (SELECT value FROM json_each(?)) RETURNING career_id",
        );
        let careers: Vec<CareerId> =
            values(clear.bind(json!(entries).to_string()).fetch_all(&mut *db).await?);
        careers::add_up(&careers, db).await?;
        // Only a game against computers has steps, and no tournament has those.
        ladder::retake_steps_from(EntryId(first), db).await?;

        let recount = query(
            "INSERT INTO recounts (guild_id, channel_id, next_entry) VALUES ($1, $2, $3)
             ON CONFLICT DO UPDATE SET channel_id = $2, next_entry = min(next_entry, $3), changes = changes + 1",
        );
        let Place { channel, guild } = self.asked_in;
        recount.bind(guild.map(Sql)).bind(Sql(channel)).bind(first).execute(db).await.map(drop)
    }
}

struct RecountStep {
    guild: GuildId,
    /// As it was when the stretch was worked out.
    changes: i64,
    stretch: Stretch,
}

impl Write for RecountStep {
    type Output = ();

    /// A game that has ended since the stretch was read keeps the recount going.
    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let go_on = query_scalar(
            "UPDATE recounts SET next_entry = coalesce((
                 SELECT min(id) FROM ledger WHERE league = $1 AND id > $3
             ), $3, next_entry) WHERE guild_id = $1 AND changes = $2 RETURNING next_entry",
        );
        let go_on = go_on.bind(Sql(self.guild)).bind(self.changes).bind(self.stretch.last);
        let Some::<EntryId>(next) = go_on.fetch_all(&mut *db).await?.pop() else { return Ok(()) };
        self.stretch.write(db).await?;
        let finish = query(
            "DELETE FROM recounts WHERE guild_id = $1 AND NOT EXISTS (
                 SELECT 1 FROM counted CROSS JOIN results ON entry_id = id
                 WHERE league = $1 AND id >= $2 AND id IS NOT $3 AND place NOTNULL
             )",
        );
        finish.bind(Sql(self.guild)).bind(next).bind(self.stretch.last).execute(db).await.map(drop)
    }
}
