//! Running tournaments: their results come from their games, and their tables become games.
//!
//! Each step is stored by itself and can be taken again, so a crash loses and doubles nothing.

use kinaschack_core::game::{
    self, Actor, Awaited, Game, Opening, Options, Place, PlaceEvent, TimeLimit, TournamentId,
    TournamentTable, UserId,
};
use kinaschack_core::rules::Status;
use kinaschack_core::tournament::{
    Action, Change, Denial, NewTable, Notice, Phase, SeatResult, Terms, Tournament,
};

use super::games::none_if_unreadable;
use super::{Failure, Service, Target};
use crate::store::{Batch, Origin, Row, SaveTournament, StoreError, StoredTournament};

/// The request that an action comes from.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub origin: Origin<'a>,
    /// Whether the tournament's channel allows threads now.
    pub has_threads: bool,
}

impl Service {
    /// The channel's latest tournament, or for a table's thread the one that it belongs to.
    pub async fn tournament_at(&self, place: Place) -> Result<StoredTournament, Failure> {
        let own = self.store.latest_tournament(place.channel).await?;
        match own {
            Some(own) if own.state.is_live() => Ok(own),
            own => {
                let of_table = self.tournament_of_table(place).await?;
                let of_table = of_table.filter(|it| own.is_none() || it.state.is_live());
                of_table.or(own).ok_or(Failure::NoTournament)
            }
        }
    }

    /// The tournament whose table is the channel's latest game.
    async fn tournament_of_table(&self, place: Place) -> Result<Option<StoredTournament>, Failure> {
        let game = self.store.latest_summary(place.channel).await?;
        let Some(id) = game.and_then(|game| Some(game.table.tournament?.id)) else {
            return Ok(None);
        };
        Ok(none_if_unreadable(self.store.tournament(id).await)?)
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<StoredTournament, Failure> {
        self.store.tournament(id).await?.ok_or(Failure::NoTournament)
    }

    pub async fn open_tournament(
        &self,
        target: Target<'_>,
        terms: Terms,
        organiser: game::Person,
        seed: u64,
        has_threads: bool,
    ) -> Result<Vec<Row>, Failure> {
        let place = target.place;
        let _turn = self.tournament_queues.wait(place.channel).await;
        if self.tournament_of_table(place).await?.is_some_and(|it| it.state.is_live()) {
            return Err(Denial::ChannelTaken.into());
        }
        let mut batch = Batch::default();
        if let Some(mut live) = self.live_tournament_in(place).await? {
            let notices = self.step(&mut live, &Actor::Bot, Action::GiveWay)?;
            batch.tournaments.push(self.tournament_change(&live, notices, Vec::new(), None)?);
        }
        let Change { tournament: state, notices } =
            Tournament::open(terms, organiser, seed, self.time.now());
        let stored = StoredTournament {
            id: TournamentId::default(),
            place,
            has_threads,
            opened_at: self.time.wall(),
            state,
        };
        batch.tournaments.push(self.tournament_change(
            &stored,
            notices,
            Vec::new(),
            target.origin,
        )?);
        Ok(self.store.write(batch).await?.other_rows)
    }

    /// For somebody who needs the channel. One that cannot be read gives it up.
    pub(super) async fn live_tournament_in(
        &self,
        place: Place,
    ) -> Result<Option<StoredTournament>, StoreError> {
        let latest = self.store.latest_tournament(place.channel).await;
        Ok(self.set_aside_if_unreadable(latest).await?.filter(|it| it.state.is_live()))
    }

    /// Treats a tournament that cannot be read as none, and stops the bot from trying it by itself.
    pub async fn set_aside_if_unreadable(
        &self,
        found: Result<Option<StoredTournament>, StoreError>,
    ) -> Result<Option<StoredTournament>, StoreError> {
        let Err(error @ StoreError::UnreadableTournament(id, _)) = &found else { return found };
        tracing::error!(%error, "a tournament is set aside");
        self.store.set_tournament_aside(*id).await.map(|()| None)
    }

    pub(super) fn tournament_change(
        &self,
        stored: &StoredTournament,
        notices: Vec<Notice>,
        counted: Vec<game::GameId>,
        origin: Option<Origin<'_>>,
    ) -> Result<SaveTournament, StoreError> {
        self.store.tournament_change(stored, notices, counted, origin, self.today(stored.place))
    }

    async fn save_tournament(
        &self,
        stored: &StoredTournament,
        notices: Vec<Notice>,
        counted: Vec<game::GameId>,
    ) -> Result<Vec<Row>, Failure> {
        let mut batch = Batch::default();
        batch.tournaments.push(self.tournament_change(stored, notices, counted, None)?);
        Ok(self.store.write(batch).await?.other_rows)
    }

    /// The entrants' ratings as they are now, which seed them.
    pub async fn ratings(&self, stored: &StoredTournament) -> Result<Vec<(UserId, i64)>, Failure> {
        let mut ratings = Vec::new();
        for user in stored.state.users_named() {
            ratings.push((user, self.career(stored.place, user).await?.rating.number));
        }
        Ok(ratings)
    }

    pub async fn check_start(&self, id: TournamentId) -> Result<(), Failure> {
        let found = self.set_aside_if_unreadable(self.store.tournament(id).await).await?;
        let Some(stored) = found else { return Ok(()) };
        let ratings = self.ratings(&stored).await?;
        let check = Action::CheckStart(self.time.wall(), ratings);
        self.act_in_tournament(id, &Actor::Bot, check, None).await.map(drop)
    }

    pub async fn act_in_tournament(
        &self,
        id: TournamentId,
        actor: &Actor,
        action: Action,
        asked: Option<Asked<'_>>,
    ) -> Result<Vec<Row>, Failure> {
        let _turn = self.tournament_queues.wait(self.tournament(id).await?.place.channel).await;
        let mut stored = self.tournament(id).await?;
        let mut rows = self.take_in_results(&mut stored).await?;
        stored.has_threads = asked.map_or(stored.has_threads, |it| it.has_threads);
        let leaver = match action {
            Action::Leave => actor.person().map(|person| (person.id, actor, game::Action::Resign)),
            Action::Remove(user) => Some((user, &Actor::Bot, game::Action::Expel(user))),
            _ => None,
        };
        let mut transaction = self.transaction();
        match (&action, actor.person()) {
            (Action::Enter, Some(person)) if self.store.is_kept_out_of(id, person.id).await? => {
                return Err(Denial::Barred.into());
            }
            (Action::Forget, Some(person)) if stored.state.is_closed_to(person.id) => {
                transaction.batch.keep_out_of_tournament(id, person.id);
            }
            _ => {}
        }
        let running = stored.state.running_games();
        let notices = self.step(&mut stored, actor, action)?;
        // A cancelled one's games are played out, or a losing organiser could call their own off.
        let is_cancelled = stored.state.phase() == Phase::Cancelled;
        let affected = if leaver.is_some() || is_cancelled { running } else { Vec::new() };
        let _turns = self.lock_games(&affected).await?;
        for id in affected {
            let Some(game) = self.if_readable(id).await? else { continue };
            if let Some((_, actor, exit)) = leaver.as_ref().filter(|it| game.seat_of(it.0).is_ok())
            {
                transaction.act(&game, actor, exit.clone()).await?;
            } else if is_cancelled && !game.has_place() {
                transaction
                    .act(&game, &Actor::Bot, game::Action::Place(PlaceEvent::Withdrawn))
                    .await?;
            }
        }
        let origin = asked.map(|it| it.origin);
        transaction.batch.tournaments.push(self.tournament_change(
            &stored,
            notices,
            Vec::new(),
            origin,
        )?);
        rows.extend(transaction.commit().await?.other_rows);
        Ok(rows)
    }

    /// Takes in new results, or else starts the tables that have no games. So a round is told
    /// before its tables start.
    pub async fn advance_tournament(&self, id: TournamentId) -> Result<(), Failure> {
        let Some(channel) = self.store.channel_of_tournament(id).await? else { return Ok(()) };
        let _turn = self.tournament_queues.wait(channel).await;
        let found = self.set_aside_if_unreadable(self.store.tournament(id).await).await?;
        let Some(mut stored) = found else { return Ok(()) };
        if !self.take_in_results(&mut stored).await?.is_empty() {
            return Ok(());
        }
        for table in stored.state.tables_to_start() {
            let game = self.start_table(&stored, &table).await?;
            self.step(&mut stored, &Actor::Bot, Action::Seated { table: table.table, game })?;
        }
        self.save_tournament(&stored, Vec::new(), Vec::new()).await.map(drop)
    }

    pub(super) async fn take_in_results(
        &self,
        stored: &mut StoredTournament,
    ) -> Result<Vec<Row>, Failure> {
        // A crash can come between a table's game and the note of it.
        for new in stored.state.tables_to_start() {
            if let Some(game) = self.store.game_at_table(stored.id, &new).await? {
                self.step(stored, &Actor::Bot, Action::Seated { table: new.table, game })?;
            }
        }
        let ended = self.store.uncounted_games(stored.id).await?;
        let mut notices = Vec::new();
        for &game in &ended {
            let action = match self.if_readable(game).await? {
                Some(ended) if ended.is_void() => Action::Void(game),
                Some(ended) => Action::Result { game, seats: seat_results(&ended) },
                None => Action::Result { game, seats: draw_at(&stored.state, game) },
            };
            notices.extend(self.step(stored, &Actor::Bot, action)?);
        }
        if ended.is_empty() {
            Ok(Vec::new())
        } else {
            self.save_tournament(stored, notices, ended).await
        }
    }

    async fn start_table(
        &self,
        stored: &StoredTournament,
        new: &NewTable,
    ) -> Result<game::GameId, Failure> {
        let terms = stored.state.terms();
        let (first, others) = new.players.split_first().ok_or(Failure::Broken)?;
        let clock = Some(TimeLimit::Seconds(terms.seconds_per_move));
        // Every place counts, so the table plays on after its winner.
        let options = Options { clock, play_on: Some(true), ..terms.rules };
        let opening = Opening::new(stored.place, first.clone(), options);
        let table = TournamentTable {
            id: stored.id,
            name: terms.name.clone(),
            round: new.round,
            table: new.table,
            leg: new.leg,
            is_final: new.is_final,
            began_at: stored.state.began_at(),
        };
        let change = Game::in_tournament(opening, others, table, self.time.now());
        let change = change.map_err(|denial| Failure::Denied(denial, None))?;
        let awaited = if stored.has_threads { Awaited::Thread } else { Awaited::Channel };
        Ok(self
            .transaction()
            .commit_with(None, change.awaiting(awaited, self.time.now()))
            .await?
            .game
            .id)
    }

    pub(super) fn step(
        &self,
        stored: &mut StoredTournament,
        actor: &Actor,
        action: Action,
    ) -> Result<Vec<Notice>, Denial> {
        let Change { tournament, notices } = stored.state.act(actor, action, self.time.now())?;
        stored.state = tournament;
        Ok(notices)
    }
}

/// The seats' results, in the order that the players were seated.
fn seat_results(game: &Game) -> Vec<SeatResult> {
    let standings = game.race().map(|race| race.standings()).unwrap_or_default();
    let result = |player: &game::Player| {
        let row = standings.iter().find(|row| Some(row.seat) == player.point)?;
        Some(SeatResult {
            place: row.place,
            gave_up: row.status == Status::Resigned,
            was_dropped: game.was_dropped(row.seat),
            has_moved: game.history().is_some_and(|it| it.last_move_of(row.seat).is_some()),
            steps_left: if let Status::OnTheWay { remaining, .. } = row.status {
                remaining
            } else {
                0
            },
        })
    };
    game.table().players.iter().filter_map(result).collect()
}

/// The result of a game that cannot be read, which must stop nobody.
fn draw_at(tournament: &Tournament, game: game::GameId) -> Vec<SeatResult> {
    let tables = tournament.rounds().iter().flat_map(|round| &round.tables);
    let seats = tables.filter(|table| table.game == Some(game)).flat_map(|table| &table.entrants);
    seats
        .map(|_| SeatResult {
            place: 1,
            gave_up: false,
            was_dropped: false,
            has_moved: true,
            steps_left: 0,
        })
        .collect()
}
