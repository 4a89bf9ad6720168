//! What a club remembers: its past tournaments, their podiums, and each period's best.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{Place, TournamentId, UserId, WallTime};

use sqlx::{FromRow, query_as, query_scalar};

use super::rows::league;
use super::sql::{Sql, values};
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
    #[sqlx(try_from = "Sql<TournamentId>")]
    pub id: TournamentId,
    pub title: String,
    #[sqlx(try_from = "Sql<WallTime>")]
    pub opened_at: WallTime,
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
            "SELECT name, half_points, scores.games, scores.wins FROM scores LEFT JOIN careers USING (user_id, league)
             WHERE league = ? AND period = ? ORDER BY half_points DESC, scores.games LIMIT ?",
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
        Ok(select.bind(place.guild.map(Sql)).bind(most).fetch_all(&self.readers).await?)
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
            podiums.bind(Sql(user)).bind(place.guild.map(Sql)).fetch_all(&self.readers).await?;
        let months = query_scalar(
            "SELECT unixepoch(period || '-01') / 86400 FROM scores AS own
             WHERE user_id = $1 AND league = $2 AND $2 != 'direct' AND length(period) = 7 AND period < $3 AND half_points > 0
                 AND (half_points, games) = (
                     SELECT half_points, games FROM scores WHERE league = $2 AND period = own.period
                     ORDER BY half_points DESC, games LIMIT 1
                 )
             ORDER BY period DESC",
        );
        let months = months.bind(Sql(user)).bind(league(place)).bind(Period::Month(today).key());
        Ok(Honours { podiums, months: values(months.fetch_all(&self.readers).await?) })
    }
}
