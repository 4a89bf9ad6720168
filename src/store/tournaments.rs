//! Reading and writing tournaments.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{ChannelId, GameId, Place, TournamentId, UserId, WallTime};
use kinaschack_core::tournament::{NewTable, Notice, Phase, Tournament};
use serde_json::json;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row as _, SqliteConnection, query, query_scalar};

use super::changes::table_key;
use super::rows::{PlaceRow, league};
use super::sql::{Sql, optional, values};
use super::writer::Write;
use super::{Origin, Row, Store, StoreError, Subject, ledger, outbox};

/// A tournament, and where it is held.
#[derive(Clone, Debug)]
pub struct StoredTournament {
    /// Zero until it is stored.
    pub id: TournamentId,
    pub place: Place,
    /// Whether its tables get threads, or else take turns in the channel.
    pub has_threads: bool,
    /// By the ordinary clock.
    pub opened_at: WallTime,
    pub state: Tournament,
}

#[derive(FromRow)]
struct TournamentRow {
    #[sqlx(flatten)]
    place: PlaceRow,
    has_threads: bool,
    opened_at: Sql<WallTime>,
    state: String,
}

impl Store {
    /// The channel's latest tournament, which is the live one if it has one.
    pub async fn latest_tournament(
        &self,
        channel: ChannelId,
    ) -> Result<Option<StoredTournament>, StoreError> {
        let select =
            query("SELECT * FROM tournaments WHERE channel_id = ? ORDER BY id DESC LIMIT 1");
        select
            .bind(Sql(channel))
            .fetch_optional(&self.readers)
            .await?
            .map(|row| self.shown(row))
            .transpose()
    }

    pub async fn tournament(
        &self,
        id: TournamentId,
    ) -> Result<Option<StoredTournament>, StoreError> {
        let select = query("SELECT * FROM tournaments WHERE id = ?").bind(Sql(id));
        select.fetch_optional(&self.readers).await?.map(|row| self.shown(row)).transpose()
    }

    /// Without the names of those who are barred.
    fn shown(&self, row: SqliteRow) -> Result<StoredTournament, StoreError> {
        let mut stored = restore(row)?;
        stored.state.hide_names(|user| self.is_barred(stored.place, user));
        Ok(stored)
    }

    pub async fn channel_of_tournament(
        &self,
        id: TournamentId,
    ) -> Result<Option<ChannelId>, StoreError> {
        let select = query_scalar("SELECT channel_id FROM tournaments WHERE id = ?").bind(Sql(id));
        Ok(optional(select.fetch_optional(&self.readers).await?))
    }

    /// The tournament's games that have ended, and whose results it has yet to take in.
    pub async fn uncounted_games(&self, id: TournamentId) -> Result<Vec<GameId>, StoreError> {
        let select =
            query_scalar("SELECT id FROM games WHERE task = 'counting' AND tournament_id = ?");
        Ok(values(select.bind(Sql(id)).fetch_all(&self.readers).await?))
    }

    /// Every tournament that has the person's id in it.
    pub async fn tournaments_of(&self, user: UserId) -> Result<Vec<TournamentId>, StoreError> {
        let select =
            query_scalar("SELECT tournament_id FROM entrants WHERE user_id = ?").bind(Sql(user));
        Ok(values(select.fetch_all(&self.readers).await?))
    }

    /// The live ones that name the person: in the place's server, or outside one everywhere.
    pub async fn live_tournaments_of(
        &self,
        user: UserId,
        place: Place,
    ) -> Result<Vec<StoredTournament>, StoreError> {
        let select = query(
            "SELECT tournaments.* FROM entrants CROSS JOIN tournaments ON id = tournament_id
             WHERE user_id = ? AND is_live AND ? IN (guild_id, 'direct') ORDER BY id",
        );
        let rows = select.bind(Sql(user)).bind(league(place)).fetch_all(&self.readers).await?;
        // One that cannot be read says so in its own channel.
        Ok(rows.into_iter().filter_map(|row| self.shown(row).ok()).collect())
    }

    pub async fn game_at_table(
        &self,
        id: TournamentId,
        new: &NewTable,
    ) -> Result<Option<GameId>, StoreError> {
        let select =
            query_scalar("SELECT id FROM games WHERE tournament_id = ? AND tournament_table = ?");
        Ok(optional(
            select
                .bind(Sql(id))
                .bind(table_key(new.round, new.table, new.leg))
                .fetch_optional(&self.readers)
                .await?,
        ))
    }

    /// Stops the bot from working on a tournament that cannot be read, and frees its channel. Its
    /// games go on, and its state is left as it is.
    pub async fn set_tournament_aside(&self, id: TournamentId) -> Result<(), StoreError> {
        let sql =
            "UPDATE tournaments SET is_live = 0, needs_games = 0, starts_at = NULL WHERE id = $1;
                   UPDATE games SET task = NULL WHERE task = 'counting' AND tournament_id = $1;
                   DELETE FROM outbox WHERE tournament_id = $1 AND subject = 'tournament'";
        self.writer.execute(sql, vec![json!(id)]).await
    }

    /// The person cannot be picked out of a state that cannot be read, so all of that goes.
    pub async fn forget_in_unreadable_tournament(
        &self,
        id: TournamentId,
        user: UserId,
    ) -> Result<(), StoreError> {
        self.set_tournament_aside(id).await?;
        let sql = "UPDATE tournaments SET state = '{}' WHERE id = $1;
                   DELETE FROM entrants WHERE tournament_id = $1 AND user_id = $2";
        self.writer.execute(sql, vec![json!(id), json!(user)]).await
    }

    /// `counted` are the games whose results it has taken in.
    pub fn tournament_change(
        &self,
        stored: &StoredTournament,
        notices: Vec<Notice>,
        counted: Vec<GameId>,
        origin: Option<Origin<'_>>,
        today: Day,
    ) -> Result<SaveTournament, StoreError> {
        let row = |notice| self.new_row(stored.place, Subject::Tournament(stored.id, notice));
        let state = serde_json::to_string(&stored.state)?;
        let mut rows: Vec<Row> = notices.into_iter().map(row).collect();
        if let Some(origin) = origin {
            origin.mark(&mut rows);
        }
        Ok(SaveTournament { stored: stored.clone(), state, counted, rows, today })
    }
}

pub(super) fn restore(row: SqliteRow) -> Result<StoredTournament, StoreError> {
    let Sql(id) = row.try_get("id")?;
    let unreadable = |why: String| StoreError::UnreadableTournament(id, why);
    let row = TournamentRow::from_row(&row).map_err(|why| unreadable(why.to_string()))?;
    let state = serde_json::from_str(&row.state).map_err(|why| unreadable(why.to_string()))?;
    Ok(StoredTournament {
        id,
        place: row.place.into(),
        has_threads: row.has_threads,
        opened_at: row.opened_at.into(),
        state,
    })
}

pub struct SaveTournament {
    stored: StoredTournament,
    state: String,
    counted: Vec<GameId>,
    rows: Vec<Row>,
    /// In its place's zone.
    today: Day,
}

impl Write for SaveTournament {
    type Output = Vec<Row>;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Self::Output> {
        let StoredTournament { id, place, has_threads, opened_at, state } = &self.stored;
        let starts_at = if state.phase() == Phase::Entry { state.terms().starts_at } else { None };
        let upsert = query_scalar(
            "INSERT INTO servers (id) SELECT $3 WHERE $3 IS NOT NULL ON CONFLICT DO NOTHING;
             UPDATE games SET task = NULL WHERE id IN (SELECT value FROM json_each($8));
             INSERT INTO tournaments (
                 id, channel_id, guild_id, is_live, has_threads, needs_games, state, title, opened_at, has_begun, starts_at,
                 is_start_missed
             ) VALUES ($1, $2, $3, $4, $5, $6, $7, $9, $10, $11, $12, $13) ON CONFLICT (id) DO UPDATE
             SET is_live = $4, has_threads = $5, needs_games = $6, state = $7, has_begun = $11, starts_at = $12,
                 is_start_missed = $13
             RETURNING id",
        )
.bind(if *id == TournamentId::default() { None } else { Some(Sql(*id)) })
        .bind(Sql(place.channel))
        .bind(place.guild.map(Sql))
        .bind(state.is_live())
        .bind(has_threads)
        .bind(!state.tables_to_start().is_empty())
        .bind(&self.state)
        .bind(json!(self.counted).to_string())
        .bind(state.terms().name.as_str())
        .bind(Sql(*opened_at))
        .bind(!state.rounds().is_empty())
        .bind(starts_at.map(Sql))
        .bind(state.is_start_missed());
        let id = optional(upsert.fetch_all(&mut *db).await?.pop()).unwrap_or(*id);
        let entrants = query(
            "DELETE FROM tournament_bars WHERE tournament_id = $1 AND NOT $3;
             DELETE FROM entrants WHERE tournament_id = $1;
             INSERT OR IGNORE INTO entrants (user_id, tournament_id) SELECT value, $1 FROM json_each($2)",
        );
        entrants
            .bind(Sql(id))
            .bind(json!(state.users_named()).to_string())
            .bind(state.is_live())
            .execute(&mut *db)
            .await?;
        ledger::add_podium(id, *place, state, self.today, db).await?;
        let mut rows = self.rows.clone();
        for row in &mut rows {
            if let Subject::Tournament(tournament, _) = &mut row.subject {
                *tournament = id;
            }
            outbox::add(row, Some(id), db).await?;
        }
        Ok(rows)
    }
}
