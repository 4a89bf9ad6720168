//! The ledger. A result is entered once, in the commit that ends its game or its tournament.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::rating::Placing;
use kinaschack_core::game::{
    CareerId, Game, GameId, LadderResult, Performance, Place, Rung, TournamentId, WallTime,
};
use kinaschack_core::tournament::Tournament;
use sqlx::{SqliteConnection, query, query_scalar};

use super::rows::{EntryId, league};
use super::sql::Sql;
use super::{Period, careers, ladder, ratings};

/// What the ledger is to keep of a game that has ended.
pub(super) struct Entry {
    place: Place,
    tournament: Option<TournamentId>,
    at: WallTime,
    /// In the place's zone. It decides the month.
    day: Day,
    kind: String,
    performances: Vec<Performance>,
    ladder_results: Vec<LadderResult>,
}

impl Entry {
    pub fn of(game: &Game, at: WallTime, day: Day) -> Self {
        Self {
            place: game.place,
            tournament: game.table().tournament.as_ref().map(|table| table.id),
            at,
            day,
            kind: game.kind().to_string(),
            performances: game.performances(),
            ladder_results: game.ladder_results(),
        }
    }

    /// Enters it, with all that follows.
    pub async fn add(&self, game: GameId, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let Some((entry, careers)) = self.write(game, db).await? else { return Ok(()) };
        ratings::rate_entry(entry, db).await?;
        careers::add_up(&careers, db).await?;
        for result in &self.ladder_results {
            ladder::add_step(entry, result, db).await?;
        }
        Ok(())
    }

    /// Only the facts. `None` if the game counts for nothing.
    pub async fn write(
        &self,
        game: GameId,
        db: &mut SqliteConnection,
    ) -> sqlx::Result<Option<(EntryId, Vec<CareerId>)>> {
        if self.performances.is_empty() && self.ladder_results.is_empty() {
            return Ok(None);
        }
        let insert = query(
            "INSERT INTO ledger (game_id, tournament_id, league, at, month, kind) VALUES (?, ?, ?, ?, ?, ?)",
        )
        .bind(Sql(game))
        .bind(self.tournament.map(Sql))
        .bind(league(self.place))
        .bind(Sql(self.at))
        .bind(Period::Month(self.day).key())
        .bind(&self.kind);
        let entry = EntryId(insert.execute(&mut *db).await?.last_insert_rowid());

        let placings: Vec<Placing> = self.performances.iter().filter_map(|it| it.placing).collect();
        let mut careers = Vec::new();
        for performance in &self.performances {
            let career = match performance.career {
                Some(career) => career,
                None => careers::find_or_add(self.place, performance.person.as_ref(), db).await?,
            };
            let placing = performance.placing;
            query(
                "INSERT INTO results (entry_id, career_id, side, place, half_points, was_helped, is_on_podium, longest_chain, moves, beaten)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            )
            .bind(entry)
            .bind(Sql(career))
            .bind(placing.map(|it| it.side))
            .bind(placing.map(|it| it.place))
            .bind(placing.map_or(0, |it| it.half_points(&placings)))
            .bind(placing.is_some_and(|it| it.was_helped))
            .bind(performance.is_on_podium)
            .bind(performance.longest_chain)
            .bind(performance.moves)
            .bind(performance.beaten.map(|level| Rung::from(level).number()))
            .execute(&mut *db)
            .await?;
            careers.push(career);
        }
        Ok(Some((entry, careers)))
    }
}

/// Does nothing until the tournament is finished, or if its podium is there already.
pub(super) async fn add_podium(
    id: TournamentId,
    place: Place,
    tournament: &Tournament,
    day: Day,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let podium = tournament.podium();
    let is_there = query_scalar("SELECT count(*) > 0 FROM podiums WHERE tournament_id = ?");
    if podium.is_empty() || is_there.bind(Sql(id)).fetch_all(&mut *db).await?.contains(&true) {
        return Ok(());
    }
    for (entrant, rank) in podium {
        let person = tournament.entrants()[entrant].person.as_ref();
        let career = careers::find_or_add(place, person, db).await?;
        query("INSERT INTO podiums (career_id, tournament_id, place, month) VALUES (?, ?, ?, ?)")
            .bind(Sql(career))
            .bind(Sql(id))
            .bind(rank)
            .bind(Period::Month(day).key())
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
