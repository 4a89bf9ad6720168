//! Finding, opening and changing games.

use std::sync::Arc;

use super::change::Topic;
use super::{Committed, Failure, Outgoing, Service, StoreError, Target, Which};
use crate::game::{Action, Actor, Change, ChannelId, Denial, Game, GameId, Phase, Time, Version};
use crate::store::{Ended, Saved};

impl Service {
    pub async fn find(&self, channel: ChannelId, which: Which) -> Result<Game, Failure> {
        self.store.game(channel, which).await?.ok_or(Failure::NoGame)
    }

    /// The time by the game's own clock.
    pub fn now_in(&self, game: &Game) -> Time {
        self.clock.now() + -game.paused
    }

    pub async fn find_by_id(&self, id: GameId) -> Result<Game, Failure> {
        self.store.game_by_id(id).await?.ok_or(Failure::NoGame)
    }

    /// The channel's latest game, unless the target is another.
    pub async fn present(&self, target: Target<'_>) -> Result<Game, Failure> {
        let game = self.find(target.place.channel, Which::Latest).await?;
        if target.game.is_some_and(|id| id != game.id) {
            return Err(Failure::denied(Denial::Outdated, &game));
        }
        Ok(game)
    }

    /// Gives the channel the game that `create` makes, unless it has one that is in use. If an
    /// abandoned one is ended to make room, its news comes first.
    pub async fn open(
        &self,
        target @ Target { place, .. }: Target<'_>,
        create: impl FnOnce(Time) -> Result<Change, Denial>,
    ) -> Result<Committed, Failure> {
        let _turn = self.queues.wait(place.channel).await;
        let change = create(self.clock.now()).map_err(|denial| Failure::Denied(denial, None))?;
        let outgoing = self.make_room(target).await?;
        let mut committed = self.commit(None, change, target).await?;
        committed.outgoing.splice(..0, outgoing);
        Ok(committed)
    }

    /// Ends the channel's game if it is abandoned, and fails if it is in use. The caller has the channel's turn.
    pub(super) async fn make_room(&self, target: Target<'_>) -> Result<Vec<Outgoing>, Failure> {
        let latest = self.store.game(target.place.channel, Which::Latest).await;
        match self.or_shelve(latest, true).await?.filter(Game::is_live) {
            Some(live) => {
                Ok(self.apply(&live, &Actor::Bot, Action::GiveWay, None, target).await?.outgoing)
            }
            None => Ok(Vec::new()),
        }
    }

    /// Acts on a game wherever it is. Its channel hears of it through the ticker.
    pub(super) async fn act_by_id(
        &self,
        id: GameId,
        actor: &Actor,
        action: Action,
    ) -> Result<Committed, Failure> {
        let place = self.find_by_id(id).await?.place;
        let _turn = self.queues.wait(place.channel).await;
        self.apply(&self.find_by_id(id).await?, actor, action, None, Target::at(place)).await
    }

    /// Lets the game decide on an action, and stores the change. A denial stores nothing.
    pub async fn act(
        &self,
        target: Target<'_>,
        actor: &Actor,
        action: Action,
        seen: Option<Version>,
    ) -> Result<Committed, Failure> {
        let _turn = self.queues.wait(target.place.channel).await;
        self.apply(&self.present(target).await?, actor, action, seen, target).await
    }

    /// The caller has the channel's turn.
    pub(super) async fn apply(
        &self,
        before: &Game,
        actor: &Actor,
        action: Action,
        seen: Option<Version>,
        target: Target<'_>,
    ) -> Result<Committed, Failure> {
        let change = before.act(actor, action, seen, self.now_in(before));
        let change = change.map_err(|denial| Failure::denied(denial, before))?;
        if change.notices.is_empty() && change.game == *before {
            return Ok(Committed { game: Arc::new(change.game), outgoing: Vec::new() });
        }
        self.commit(Some(before), change, target).await
    }

    pub(super) async fn commit(
        &self,
        before: Option<&Game>,
        mut change: Change,
        target: Target<'_>,
    ) -> Result<Committed, Failure> {
        if before.is_none_or(|before| before.phase() == Phase::Lobby) {
            self.suit_to_people(&mut change).await?;
        }
        let Saved { id, pending, ended } =
            self.store.save(before, &change, target.answer_key, self.clock.wall()).await?;
        change.game.id = id;
        log(&change.game, before.map_or(change.game.version(), Game::version));
        self.workers.note_change();
        if let Some(Ended { results, rung_changes }) = ended {
            (change.game.results, change.game.rung_changes) = (results, rung_changes);
            self.names.expect_careers(&change.game);
        }
        let game = Arc::new(change.game);
        let topic = Topic::Game(Arc::clone(&game));
        let outgoing = pending.into_iter().filter_map(|row| Outgoing::of(row, &topic));
        Ok(Committed { outgoing: outgoing.collect(), game })
    }

    /// Tells a lobby, or a game that is starting, what only the store knows of its people.
    async fn suit_to_people(&self, change: &mut Change) -> Result<(), StoreError> {
        let users: Vec<_> = change.game.table().users().collect();
        let mut climbs = Vec::new();
        for &user in users.iter().filter(|_| change.game.is_adaptive()) {
            climbs.push(self.store.climb(user).await?);
        }
        change.adapt_to(&climbs);
        let is_lobby = change.game.phase() == Phase::Lobby;
        change.note_newcomer(is_lobby && self.store.has_newcomer(&users).await?);
        Ok(())
    }

    /// Treats a game that cannot be read as none, and stops the bot from trying it by itself.
    pub(super) async fn or_shelve(
        &self,
        found: Result<Option<Game>, StoreError>,
        for_good: bool,
    ) -> Result<Option<Game>, StoreError> {
        let Err(error @ StoreError::Unreadable(id, _)) = &found else { return found };
        tracing::error!(%error, "a game is set aside");
        self.store.shelve(*id, for_good).await.map(|()| None)
    }
}

/// One line for each stored change, so that a host can follow a game. It names no person.
fn log(game: &Game, since: Version) {
    let events = || game.since(since).iter().map(|line| line.event.to_string()).collect::<Vec<_>>();
    tracing::info!(
        game = game.id.0,
        channel = game.place.channel.0,
        version = game.version().0,
        phase = ?game.phase(),
        players = game.table().players.len(),
        events = events().join(" "),
        "stored"
    );
}
