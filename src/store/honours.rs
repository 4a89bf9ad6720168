//! What a club remembers: its past tournaments, their podiums, and each period's best.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{Place, TournamentId, UserId};
use serde_json::json;
use sqlx::{FromRow, query_as, query_scalar};

use super::rows::league;
use super::{Store, StoreError};

/// The month or the year that a day is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Month(Day),
    Year(Day),
}

/// One person's results in one period.
#[derive(FromRow)]
pub struct Score {
    pub name: Option<String>,
    pub half_points: u32,
    pub games: u32,
    pub wins: u32,
}

/// A tournament in a list, read without its state.
#[derive(FromRow)]
pub struct ListedTournament {
    pub id: i64,
    pub title: String,
    pub opened_at: i64,
}

/// One person's, in one server. The latest first.
pub struct Honours {
    /// Each tournament's name, and the place.
    pub podiums: Vec<(String, u32)>,
    /// The first day of each month that they have won.
    pub months: Vec<Day>,
}

impl Period {
    /// `2027-01` or `2027`
    fn key(self) -> String {
        match self {
            Self::Month(day) => format!("{}-{:02}", day.year(), day.month()),
            Self::Year(day) => day.year().to_string(),
        }
    }
}

impl Score {
    /// More points are better, and then fewer games.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        (self.half_points, other.games) > (other.half_points, self.games)
    }
}

impl Store {
    /// The best first.
    pub async fn scores(
        &self,
        place: Place,
        period: Period,
        most: u32,
    ) -> Result<Vec<Score>, StoreError> {
        let select = query_as(
            "SELECT name, half_points, scores.games, scores.wins FROM scores LEFT JOIN careers USING (user_id, guild_id)
             WHERE guild_id = ? AND period = ? ORDER BY half_points DESC, scores.games LIMIT ?",
        );
        Ok(select
            .bind(league(place))
            .bind(period.key())
            .bind(most)
            .fetch_all(&self.readers)
            .await?)
    }

    /// The server's tournaments that have begun, the latest first.
    pub async fn past_tournaments(
        &self,
        place: Place,
        most: u32,
    ) -> Result<Vec<ListedTournament>, StoreError> {
        let select = query_as(
            "SELECT id, title, opened_at FROM tournaments WHERE has_begun AND guild_id = ? ORDER BY id DESC LIMIT ?",
        );
        Ok(select.bind(league(place)).bind(most).fetch_all(&self.readers).await?)
    }

    /// The month that `today` is in has no winner yet.
    pub async fn honours(
        &self,
        place: Place,
        user: UserId,
        today: Day,
    ) -> Result<Honours, StoreError> {
        let podiums = query_as(
            "SELECT title, place FROM entrants CROSS JOIN tournaments ON id = tournament_id
             WHERE user_id = ? AND place NOTNULL AND guild_id = ? ORDER BY tournament_id DESC",
        );
        let podiums =
            podiums.bind(user.0 as i64).bind(league(place)).fetch_all(&self.readers).await?;
        let months = query_scalar(
            "SELECT unixepoch(period || '-01') / 86400 FROM scores AS own
             WHERE user_id = $1 AND guild_id = $2 AND $2 != -1 AND length(period) = 7 AND period < $3 AND half_points > 0
                 AND (half_points, games) = (
                     SELECT half_points, games FROM scores WHERE guild_id = $2 AND period = own.period
                     ORDER BY half_points DESC, games LIMIT 1
                 )
             ORDER BY period DESC",
        );
        let months =
            months.bind(user.0 as i64).bind(league(place)).bind(Period::Month(today).key());
        Ok(Honours {
            podiums,
            months: months.fetch_all(&self.readers).await?.into_iter().map(Day).collect(),
        })
    }

    /// Tournaments that ended before podiums were kept.
    pub async fn without_podiums(&self, most: u32) -> Result<Vec<TournamentId>, StoreError> {
        let select =
            query_scalar("SELECT id FROM tournaments WHERE needs_podium LIMIT ?").bind(most);
        Ok(select.fetch_all(&self.readers).await?.into_iter().map(TournamentId).collect())
    }

    pub async fn add_podium(
        &self,
        id: TournamentId,
        podium: &[(UserId, u32)],
    ) -> Result<(), StoreError> {
        let sql = "UPDATE tournaments SET needs_podium = 0 WHERE id = $1;
                   UPDATE entrants SET place = value ->> 1 FROM json_each($2) WHERE tournament_id = $1 AND user_id = value ->> 0";
        self.writer.execute(sql, vec![id.0.into(), json!(podium)]).await
    }
}
