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
    user_id: Option<Sql<UserId>>,
    /// Such a person is not shown, and keeps their place, since a bar awards nothing.
    #[sqlx(skip)]
    pub is_barred: bool,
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
    pub(super) fn key(self) -> String {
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

/// SQL for whether the row of `tournaments` has had four entrants who each played a rated game that counts.
macro_rules! gives_titles {
    () => {
        "(SELECT count(DISTINCT career_id) >= 4 FROM counted CROSS JOIN results ON entry_id = counted.id
          WHERE counted.tournament_id = tournaments.id AND results.place NOTNULL)"
    };
}

impl Store {
    pub async fn gives_titles(&self, id: TournamentId) -> Result<bool, StoreError> {
        let select = query_scalar(concat!(
            "SELECT count(*) > 0 FROM tournaments WHERE id = ? AND ",
            gives_titles!()
        ));
        Ok(select.bind(Sql(id)).fetch_one(&self.readers).await?)
    }

    /// The best first.
    pub async fn scores(
        &self,
        place: Place,
        period: Period,
        most: u32,
    ) -> Result<Vec<Score>, StoreError> {
        let select = query_as(
            "SELECT user_id, name, half_points, scores.games, scores.wins FROM scores CROSS JOIN careers ON id = career_id
             WHERE scores.league = ? AND period = ? ORDER BY half_points DESC, scores.games LIMIT ?",
        );
        let select = select.bind(league(place)).bind(period.key()).bind(most);
        let mut scores: Vec<Score> = select.fetch_all(&self.readers).await?;
        for score in &mut scores {
            score.is_barred = score.user_id.is_some_and(|Sql(user)| self.is_barred(place, user));
        }
        Ok(scores)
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
            concat!(
                "SELECT title, place FROM careers CROSS JOIN podiums ON career_id = careers.id
                 CROSS JOIN tournaments ON tournaments.id = tournament_id WHERE user_id = ? AND league = ? AND ",
                gives_titles!(),
                " ORDER BY tournament_id DESC"
            ));
        let podiums = podiums.bind(Sql(user)).bind(league(place)).fetch_all(&self.readers).await?;
        let months = query_scalar(
            "SELECT unixepoch(period || '-01') / 86400 FROM scores AS own
             WHERE career_id = (SELECT id FROM careers WHERE user_id = $1 AND league = $2)
                 AND $2 != 'direct' AND length(period) = 7 AND period < $3 AND half_points > 0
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
