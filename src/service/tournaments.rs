//! Running tournaments: their results come from their games, and their tables become games.
//!
//! Each step is stored by itself and can be taken again, and a tournament stays due until the last
//! one, so a crash loses and doubles nothing.

use std::sync::Arc;

use super::change::Topic;
use super::{Failure, Hosted, Outgoing, Service, StoreError, Target};
use crate::game::{
    self, Actor, Game, Opening, Options, Place, TimeLimit, TournamentId, TournamentTable,
};
use crate::rules::Status;
use crate::tournament::{
    Action, Change, Denial, NewTable, Notice, Phase, Plan, SeatResult, Tournament,
};

impl Service {
    /// The channel's latest, or for a table's thread the one that it belongs to.
    pub async fn tournament_at(&self, place: Place) -> Result<Hosted, Failure> {
        if let Some(hosted) = self.store.latest_tournament(place.channel).await? {
            return Ok(hosted);
        }
        let game = self.store.game(place.channel, super::Which::Latest).await?;
        let id = game.and_then(|game| Some(game.table().tournament.as_ref()?.id));
        self.tournament(id.ok_or(Failure::NoTournament)?).await
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Hosted, Failure> {
        self.store.tournament(id).await?.ok_or(Failure::NoTournament)
    }

    pub async fn open_tournament(
        &self,
        target: Target<'_>,
        plan: Plan,
        organiser: game::Person,
        has_threads: bool,
    ) -> Result<Vec<Outgoing>, Failure> {
        let (place, mut outgoing) = (target.place, Vec::new());
        let _turn = self.tournament_queues.wait(place.channel).await;
        if let Some(mut live) =
            self.store.latest_tournament(place.channel).await?.filter(|it| it.state.is_live())
        {
            let notices = self.step(&mut live, &Actor::Bot, Action::GiveWay)?;
            outgoing = self.save(&mut live, notices, 0, None).await?;
        }
        let Change { tournament: state, notices } =
            Tournament::open(plan, organiser, fastrand::u64(..), self.clock.now());
        let mut hosted = Hosted { id: TournamentId::default(), place, has_threads, due: 0, state };
        outgoing.extend(self.save(&mut hosted, notices, 0, target.answer_key).await?);
        Ok(outgoing)
    }

    /// `has_threads` is what the asker's channel allows now, if that is the tournament's.
    pub async fn act_in_tournament(
        &self,
        id: TournamentId,
        actor: &Actor,
        action: Action,
        has_threads: Option<bool>,
    ) -> Result<Vec<Outgoing>, Failure> {
        let _turn = self.tournament_queues.wait(self.tournament(id).await?.place.channel).await;
        let mut hosted = self.tournament(id).await?;
        let mut outgoing = self.catch_up(&mut hosted).await?;
        hosted.has_threads = has_threads.unwrap_or(hosted.has_threads);
        let leaver = actor.person().filter(|_| action == Action::Leave);
        let running = hosted.state.running_games();
        let notices = self.step(&mut hosted, actor, action)?;
        // First, so that nobody is left at a table of a tournament that they have left. A cancelled
        // one's games are played out, or a losing organiser could call their own off.
        for game in self.readable(running).await? {
            if leaver.is_some_and(|person| game.seat_of(person.id).is_ok()) {
                self.act_by_id(game.id, actor, game::Action::Resign).await?;
            } else if hosted.state.phase() == Phase::Cancelled && game.venue.is_awaited() {
                self.act_by_id(game.id, &Actor::Bot, game::Action::LoseChannel).await?;
            }
        }
        outgoing.extend(self.save(&mut hosted, notices, 1, None).await?);
        Ok(outgoing)
    }

    /// Takes in new results and starts the tables that are next.
    pub async fn advance_tournament(&self, place: Place) -> Result<Vec<Outgoing>, Failure> {
        let _turn = self.tournament_queues.wait(place.channel).await;
        let mut outgoing = Vec::new();
        for mut hosted in self.store.due_tournaments(place.channel).await? {
            outgoing.extend(self.catch_up(&mut hosted).await?);
        }
        Ok(outgoing)
    }

    async fn catch_up(&self, hosted: &mut Hosted) -> Result<Vec<Outgoing>, Failure> {
        if hosted.due == 0 {
            return Ok(Vec::new());
        }
        let mut notices = Vec::new();
        for id in hosted.state.running_games() {
            let seats = match self.if_readable(id).await? {
                Some(game) if game.is_live() => continue,
                Some(game) => seat_results(&game),
                None => draw_at(&hosted.state, id),
            };
            // A tournament that has been cancelled takes no more results.
            notices.extend(
                self.step(hosted, &Actor::Bot, Action::Result { game: id, seats })
                    .unwrap_or_default(),
            );
        }
        // A round is announced before its tables.
        let outgoing = self.save(hosted, notices, 0, None).await?;
        let mut due = -std::mem::take(&mut hosted.due);
        for table in hosted.state.tables_to_start() {
            let game = match self.store.game_at_table(hosted.id, table.round, table.table).await? {
                // From before a crash. It may have ended since, so it is looked at once more.
                Some(game) => {
                    due += 1;
                    game
                }
                None => self.start_table(hosted, &table).await?,
            };
            self.step(hosted, &Actor::Bot, Action::Seated { table: table.table, game })?;
        }
        self.save(hosted, Vec::new(), due, None).await?;
        Ok(outgoing)
    }

    async fn start_table(&self, hosted: &Hosted, new: &NewTable) -> Result<game::GameId, Failure> {
        let (plan, (first, others)) =
            (hosted.state.plan(), new.players.split_first().ok_or(Failure::Broken)?);
        let clock = Some(TimeLimit::Seconds(plan.seconds_per_move));
        // Every place counts, so the table plays on after its winner.
        let options = Options { clock, play_on: Some(true), ..self.server(hosted.place).defaults };
        let opening = Opening::new(hosted.place, first.clone(), options);
        let table = TournamentTable {
            id: hosted.id,
            name: plan.name.clone(),
            round: new.round,
            table: new.table,
        };
        let create = |now| Game::in_tournament(opening, others, table, now);
        Ok(self.open_apart(Target::at(hosted.place), hosted.has_threads, create).await?.game.id)
    }

    fn step(
        &self,
        hosted: &mut Hosted,
        actor: &Actor,
        action: Action,
    ) -> Result<Vec<Notice>, Denial> {
        let Change { tournament, mut notices } =
            hosted.state.act(actor, action, self.clock.now())?;
        if hosted.state.phase() == Phase::Entry && tournament.phase() != Phase::Entry {
            // The entry's message loses its buttons.
            notices.insert(0, Notice::EntryChanged);
        }
        hosted.state = tournament;
        Ok(notices)
    }

    async fn save(
        &self,
        hosted: &mut Hosted,
        notices: Vec<Notice>,
        due: i64,
        answer_key: Option<&str>,
    ) -> Result<Vec<Outgoing>, StoreError> {
        let (id, rows) = self.store.save_tournament(hosted, notices, due, answer_key).await?;
        hosted.id = id;
        let topic = Topic::Tournament(Arc::new(hosted.clone()));
        Ok(rows.into_iter().filter_map(|row| Outgoing::of(row, &topic)).collect())
    }
}

/// In the order that the players were seated.
fn seat_results(game: &Game) -> Vec<SeatResult> {
    let standings = game.race().map(|race| race.standings()).unwrap_or_default();
    let result = |player: &game::Player| {
        let row = standings.iter().find(|row| Some(row.seat) == player.point)?;
        Some(SeatResult {
            place: row.place,
            gave_up: row.status == Status::Resigned,
            was_dropped: game.was_dropped(row.seat),
            steps_left: if let Status::OnTheWay { remaining, .. } = row.status {
                remaining
            } else {
                0
            },
        })
    };
    game.table().players.iter().filter_map(result).collect()
}

/// For a game that cannot be read, which must stop nobody.
fn draw_at(tournament: &Tournament, game: game::GameId) -> Vec<SeatResult> {
    let tables = tournament.rounds().iter().flat_map(|round| &round.tables);
    let seats = tables.filter(|table| table.game == Some(game)).flat_map(|table| &table.entrants);
    seats
        .map(|_| SeatResult { place: 1, gave_up: false, was_dropped: false, steps_left: 0 })
        .collect()
}
