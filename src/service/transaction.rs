//! One commit, of any number of games and tournaments. A request that fails has changed nothing.

use std::sync::Arc;

use kinaschack_core::game::{
    Action, Actor, Change, ChannelId, Denial, Game, GameId, GuildId, Phase, UserId, Version,
};

use super::queues::QueueGuard;
use super::{Failure, Service};
use crate::store::{Batch, Ended, Origin, Row, StoreError, Written};

/// A change that is safely stored.
pub struct Committed {
    pub game: Arc<Game>,
    pub rows: Vec<Row>,
}

/// Changes that are decided but not yet stored. The caller has the turn of each game's channel.
pub(super) struct Transaction<'a> {
    service: &'a Service,
    origin: Option<Origin<'a>>,
    pub batch: Batch,
    games: Vec<GameChange>,
}

/// What is still needed of a game when its change has been stored. It is not the game itself,
/// since a transaction may have many.
struct GameChange {
    channel: ChannelId,
    guild: Option<GuildId>,
    version: Version,
    phase: Phase,
    players: usize,
    users: Vec<UserId>,
    events: String,
}

impl Service {
    pub(super) fn transaction(&self) -> Transaction<'_> {
        self.transaction_for(None)
    }

    pub(super) fn transaction_for<'a>(&'a self, origin: Option<Origin<'a>>) -> Transaction<'a> {
        Transaction { service: self, origin, batch: Batch::default(), games: Vec::new() }
    }

    /// The turns of all these games' channels. They are taken in rising order, so that two callers
    /// never wait for each other.
    pub(super) async fn lock_games(
        &self,
        ids: &[GameId],
    ) -> Result<Vec<QueueGuard<'_>>, StoreError> {
        loop {
            let channels = self.store.channels_of(ids).await?;
            let mut turns = Vec::new();
            for &channel in &channels {
                turns.push(self.queues.wait(channel).await);
            }
            // A game may have got its thread meanwhile.
            if self.store.channels_of(ids).await? == channels {
                return Ok(turns);
            }
        }
    }
}

impl Transaction<'_> {
    /// Lets the game decide on an action, and returns it as it will be.
    pub async fn act(
        &mut self,
        before: &Game,
        actor: &Actor,
        action: Action,
    ) -> Result<Game, Failure> {
        let change = before.act(actor, action, None, self.service.time.now());
        let mut change = change.map_err(|denial| Failure::denied(denial, before))?;
        if change.differs_from(before) {
            self.add(Some(before), &mut change).await?;
        }
        Ok(change.game)
    }

    async fn add(&mut self, before: Option<&Game>, change: &mut Change) -> Result<(), StoreError> {
        let service = self.service;
        if before.is_none_or(|before| before.phase() == Phase::Lobby) {
            service.load_lobby_facts(change).await?;
        }
        let game = &change.game;
        let when = (service.time.wall(), service.today(game.place));
        self.batch.games.push(service.store.game_change(before, change, self.origin, when)?);
        // One row is expected to go by the first answer.
        if let Some(origin) = self.origin.as_mut()
            && !change.notices.is_empty()
        {
            origin.answer_key = None;
        }
        let new_events = game.since(before.unwrap_or(game).version());
        let events: Vec<String> = new_events.iter().map(|line| line.event.to_string()).collect();
        self.games.push(GameChange {
            channel: game.place.channel,
            guild: game.place.guild,
            version: game.version(),
            phase: game.phase(),
            players: game.table().players.len(),
            users: game.table().users().collect(),
            events: events.join(" "),
        });
        Ok(())
    }

    pub async fn commit(self) -> Result<Written, StoreError> {
        let written = self.service.store.write(self.batch).await?;
        for (change, saved) in self.games.iter().zip(&written.games) {
            // One line for each stored change, so that a host can follow a game. It names no person.
            tracing::info!(
                game = saved.id.0,
                channel = change.channel.0,
                version = change.version.0,
                phase = ?change.phase,
                players = change.players,
                events = change.events,
                "stored"
            );
            self.service.workers.note_change();
            if saved.ended.is_some() {
                self.service.names.expect_careers(change.guild, &change.users);
            }
        }
        Ok(written)
    }

    /// Commits with one last change, whose game is returned. The rows are those of all the games.
    pub async fn commit_with(
        mut self,
        before: Option<&Game>,
        mut change: Change,
    ) -> Result<Committed, Failure> {
        let service = self.service;
        let table = change.game.table();
        let is_newly_seated = |user| before.is_none_or(|it| it.table().player(user).is_none());
        if table
            .users()
            .any(|user| is_newly_seated(user) && service.store.is_barred(change.game.place, user))
        {
            return Err(Failure::Barred);
        }
        // Held until the commit, since two channels may copy a game at the same time.
        let mut _only_copy = None;
        if before.is_none() && (table.imported || table.resumes.is_some()) {
            _only_copy = Some(service.copying_a_game.lock().await);
            if let Some(original) = table.resumes
                && !service.store.is_resumable(original).await?
            {
                return Err(Failure::Denied(Denial::NotResumable, None));
            }
            let displaced = service.store.games_displaced_by(&change.game).await?;
            self.batch.delete_games(&displaced.ok_or(Failure::NoRoomForImport)?);
        }
        self.add(before, &mut change).await?;
        let mut written = self.commit().await?.games;
        let rows = written.iter_mut().flat_map(|saved| saved.rows.drain(..)).collect();
        let saved = written.pop().ok_or(Failure::Broken)?;
        let mut game = change.game;
        game.id = saved.id;
        if let Some(Ended { results, rung_changes, wins }) = saved.ended {
            game.results = results;
            game.rung_changes = rung_changes;
            game.wins = wins;
        }
        Ok(Committed { game: Arc::new(game), rows })
    }
}
