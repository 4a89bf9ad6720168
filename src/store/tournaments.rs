//! Reading and writing tournaments.

use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::changes::table_key;
use super::rows::PlaceRow;
use super::writer::Write;
use super::{Pending, Store, StoreError, Subject, outbox};
use crate::game::{ChannelId, GameId, Place, TournamentId, UserId};
use crate::tournament::{Notice, Tournament};

/// A tournament, and where it is held.
#[derive(Clone, Debug)]
pub struct Hosted {
    /// Zero until it is stored.
    pub id: TournamentId,
    pub place: Place,
    /// Whether its tables get threads, or else take turns in the channel.
    pub has_threads: bool,
    /// How many reasons to look at its games there were when it was read.
    pub due: i64,
    pub state: Tournament,
}

#[derive(FromRow)]
struct TournamentRow {
    id: i64,
    #[sqlx(flatten)]
    place: PlaceRow,
    has_threads: bool,
    due: i64,
    state: String,
}

impl Store {
    /// The live one, if the channel has one.
    pub async fn latest_tournament(
        &self,
        channel: ChannelId,
    ) -> Result<Option<Hosted>, StoreError> {
        let select =
            query_as("SELECT * FROM tournaments WHERE channel_id = ? ORDER BY id DESC LIMIT 1");
        select.bind(channel.0 as i64).fetch_optional(&self.readers).await?.map(restore).transpose()
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Hosted>, StoreError> {
        let select = query_as("SELECT * FROM tournaments WHERE id = ?").bind(id.0);
        select.fetch_optional(&self.readers).await?.map(restore).transpose()
    }

    pub async fn due_tournaments(&self, channel: ChannelId) -> Result<Vec<Hosted>, StoreError> {
        let select = query_as("SELECT * FROM tournaments WHERE due > 0 AND channel_id = ?");
        select
            .bind(channel.0 as i64)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(restore)
            .collect()
    }

    /// Every tournament that has the person's id in it.
    pub async fn tournaments_of(&self, user: UserId) -> Result<Vec<TournamentId>, StoreError> {
        let select = query_scalar("SELECT tournament_id FROM entrants WHERE user_id = ?")
            .bind(user.0 as i64);
        Ok(select.fetch_all(&self.readers).await?.into_iter().map(TournamentId).collect())
    }

    pub async fn game_at_table(
        &self,
        id: TournamentId,
        round: usize,
        table: usize,
    ) -> Result<Option<GameId>, StoreError> {
        let select =
            query_scalar("SELECT id FROM games WHERE tournament_id = ? AND tournament_table = ?");
        Ok(select
            .bind(id.0)
            .bind(table_key(round, table))
            .fetch_optional(&self.readers)
            .await?
            .map(GameId))
    }

    /// `due` is added to the stored count, which games that end may raise meanwhile. Returns the
    /// tournament's id, and the rows that were added to the outbox.
    pub async fn save_tournament(
        &self,
        hosted: &Hosted,
        notices: Vec<Notice>,
        due: i64,
        answer_key: Option<&str>,
    ) -> Result<(TournamentId, Vec<Pending>), StoreError> {
        let row = |notice| {
            self.new_row(hosted.place.channel, Subject::Tournament(hosted.id, notice), answer_key)
        };
        let (state, pending) =
            (serde_json::to_string(&hosted.state)?, notices.into_iter().map(row).collect());
        self.writer.write(Save { hosted: hosted.clone(), state, due, pending }).await
    }
}

fn restore(row: TournamentRow) -> Result<Hosted, StoreError> {
    let TournamentRow { id, place, has_threads, due, state } = row;
    Ok(Hosted {
        id: TournamentId(id),
        place: place.into(),
        has_threads,
        due,
        state: serde_json::from_str(&state)?,
    })
}

struct Save {
    hosted: Hosted,
    state: String,
    due: i64,
    pending: Vec<Pending>,
}

impl Write for Save {
    type Output = (TournamentId, Vec<Pending>);

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Self::Output> {
        let Hosted { id, place, has_threads, state, .. } = &self.hosted;
        let upsert = query_scalar(
            "INSERT INTO servers (id) SELECT $3 WHERE $3 IS NOT NULL ON CONFLICT DO NOTHING;
             INSERT INTO tournaments VALUES (nullif($1, 0), $2, $3, $4, $5, 0, NULL, $7)
             ON CONFLICT (id) DO UPDATE SET is_live = $4, has_threads = $5, due = due + $6, state = $7
             RETURNING id",
        )
        .bind(id.0)
        .bind(place.channel.0 as i64)
        .bind(place.guild.map(|guild| guild.0 as i64))
        .bind(state.is_live())
        .bind(has_threads)
        .bind(self.due)
        .bind(&self.state);
        let id = upsert.fetch_all(&mut *db).await?.pop().map_or(*id, TournamentId);
        let entrants = query(
            "DELETE FROM entrants WHERE tournament_id = $1;
             INSERT INTO entrants SELECT value, $1 FROM json_each($2)",
        );
        entrants.bind(id.0).bind(json!(state.users_named()).to_string()).execute(&mut *db).await?;
        let mut pending = self.pending.clone();
        for row in &mut pending {
            if let Subject::Tournament(tournament, _) = &mut row.subject {
                *tournament = id;
            }
            outbox::add(row, db).await?;
        }
        Ok((id, pending))
    }
}
