//! Finding, opening and changing games.

use std::sync::Arc;

use kinaschack_core::game::{
    Action, Actor, Change, ChannelId, Denial, Game, GameId, History, Limited, Phase, Place,
    Summary, Time, UserId, Version,
};

use super::limits::OPEN_INVITATIONS;
use super::queues::QueueGuard;
use super::transaction::{Committed, Transaction};
use super::{Failure, Service};
use crate::store::{Origin, StoreError, Which};

/// The game that an action is meant for.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a> {
    pub place: Place,
    /// The game of a pressed button. No other is touched.
    pub game: Option<GameId>,
    pub origin: Option<Origin<'a>>,
}

impl Target<'_> {
    /// The channel's latest game, for what nobody has asked for.
    pub const fn at(place: Place) -> Self {
        Self { place, game: None, origin: None }
    }
}

impl Service {
    pub async fn find(&self, channel: ChannelId, which: Which) -> Result<Game, Failure> {
        self.store.game(channel, which).await?.ok_or(Failure::NoGame)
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

    /// A game that cannot be read counts as none. It says so where it is played.
    pub(super) async fn if_readable(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        none_if_unreadable(self.store.game_by_id(id).await)
    }

    /// The person's games in the place's server, or outside one everywhere. Those that have begun come first.
    pub async fn live_games_of(
        &self,
        user: UserId,
        place: Place,
        most: u32,
    ) -> Result<Vec<Summary>, StoreError> {
        let ids = self.store.live_games_of(user, place, most, true).await?;
        let mut games = self.store.summaries(&ids).await?;
        games.retain(|game| game.is_live() && game.table.player(user).is_some());
        Ok(games)
    }

    /// Whether the record goes on from a rated game that the person is playing, in any server.
    pub async fn continues_a_rated_game(
        &self,
        user: UserId,
        record: &History,
    ) -> Result<bool, StoreError> {
        let under_way = self.store.summaries(&self.store.games_under_way(user).await?).await?;
        for summary in
            under_way.iter().filter(|it| !it.table.imported && it.table.people().count() > 1)
        {
            let game = self.if_readable(summary.id).await?;
            if game.is_some_and(|game| game.can_be_rated() && game.is_continued_by(record)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Gives the channel the game that `create` makes, unless it has one that is in use. If an
    /// abandoned one is ended to make room, its news comes first.
    pub async fn open(
        &self,
        target: Target<'_>,
        create: impl FnOnce(Time) -> Result<Change, Denial>,
    ) -> Result<Committed, Failure> {
        let _turn = self.queues.wait(target.place.channel).await;
        let change = create(self.time.now()).map_err(|denial| Failure::Denied(denial, None))?;
        if let Some(next) = self.store.next_in_line(target.place.channel).await? {
            // The channel is that game's as soon as it is free.
            let holder = self.live_game_in(target.place).await?;
            let holder = holder.or(self.if_readable(next).await?);
            return Err(Failure::Denied(Denial::ChannelTaken, holder.map(Box::new)));
        }
        self.check_invitations(&change.game).await?;
        let mut transaction = self.transaction_for(target.origin);
        self.make_room(&mut transaction, target.place).await?;
        transaction.commit_with(None, change).await
    }

    pub(super) async fn check_invitations(&self, new: &Game) -> Result<(), Failure> {
        let host = if new.lapses_at().is_some() { new.table().users().next() } else { None };
        match host {
            Some(host) if self.store.invitations_from(host).await? >= OPEN_INVITATIONS => {
                Err(Failure::Denied(Denial::TooMany(Limited::Invitations, OPEN_INVITATIONS), None))
            }
            _ => Ok(()),
        }
    }

    /// One that cannot be read counts as none.
    pub async fn live_game_in(&self, place: Place) -> Result<Option<Game>, StoreError> {
        Ok(none_if_unreadable(self.store.game(place.channel, Which::Latest).await)?
            .filter(Game::is_live))
    }

    /// The live game that stands in a new one's way. One that cannot be read gives up the channel for good.
    pub(super) async fn occupant_of(&self, place: Place) -> Result<Option<Game>, StoreError> {
        let latest = self.store.game(place.channel, Which::Latest).await;
        Ok(self.quarantine_if_corrupt(latest, true).await?.filter(Game::is_live))
    }

    /// Asks the channel's game to give way, and fails if it is in use. The caller has the channel's turn.
    pub(super) async fn make_room(
        &self,
        transaction: &mut Transaction<'_>,
        place: Place,
    ) -> Result<(), Failure> {
        if let Some(live) = self.occupant_of(place).await? {
            transaction.act(&live, &Actor::Bot, Action::GiveWay).await?;
        }
        Ok(())
    }

    /// A game wherever it is, with its channel's turn.
    pub(super) async fn lock_game(&self, id: GameId) -> Result<(QueueGuard<'_>, Game), Failure> {
        let read = async || {
            self.quarantine_if_corrupt(self.store.game_by_id(id).await, false)
                .await?
                .ok_or(Failure::NoGame)
        };
        let mut channel = read().await?.place.channel;
        loop {
            let turn = self.queues.wait(channel).await;
            let game = read().await?;
            if std::mem::replace(&mut channel, game.place.channel) == game.place.channel {
                return Ok((turn, game));
            }
        }
    }

    /// Acts on a game wherever it is. If the rows are dropped, its channel hears through the ticker.
    pub async fn act_by_id(
        &self,
        id: GameId,
        actor: &Actor,
        action: Action,
    ) -> Result<Committed, Failure> {
        let (_turn, game) = self.lock_game(id).await?;
        self.apply(&game, actor, action, None, None).await
    }

    /// Stores the game also if no alarm goes off, since the time of its next may have moved.
    pub async fn check_clock(&self, id: GameId) -> Result<(), Failure> {
        let (_turn, game) = self.lock_game(id).await?;
        let change = game.act(&Actor::Bot, Action::CheckClock, None, self.time.now());
        let change = change.map_err(|denial| Failure::denied(denial, &game))?;
        self.transaction().commit_with(Some(&game), change).await.map(drop)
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
        let game = self.present(target).await?;
        self.apply(&game, actor, action, seen, target.origin).await
    }

    /// The caller has the channel's turn.
    pub(super) async fn apply(
        &self,
        before: &Game,
        actor: &Actor,
        action: Action,
        seen: Option<Version>,
        origin: Option<Origin<'_>>,
    ) -> Result<Committed, Failure> {
        let change = before.act(actor, action, seen, self.time.now());
        let change = change.map_err(|denial| Failure::denied(denial, before))?;
        if !change.differs_from(before) {
            return Ok(Committed { game: Arc::new(change.game), rows: Vec::new() });
        }
        self.transaction_for(origin).commit_with(Some(before), change).await
    }

    /// Tells a lobby, or a game that is starting, what only the store knows of its people.
    pub(super) async fn load_lobby_facts(&self, change: &mut Change) -> Result<(), StoreError> {
        let users: Vec<_> = change.game.table().users().collect();
        let mut positions = Vec::new();
        if change.game.is_adaptive() {
            for &user in &users {
                positions.push(self.store.ladder_position(user).await?);
            }
        }
        change.adapt_to(&positions);
        let is_lobby = change.game.phase() == Phase::Lobby;
        change.note_newcomer(is_lobby && self.store.has_newcomer(&users).await?);
        Ok(())
    }

    /// Treats a game that cannot be read as none, and stops the bot from trying it by itself.
    pub async fn quarantine_if_corrupt(
        &self,
        found: Result<Option<Game>, StoreError>,
        for_good: bool,
    ) -> Result<Option<Game>, StoreError> {
        let Err(error @ StoreError::Unreadable(id, _)) = &found else { return found };
        tracing::error!(%error, "a game is set aside");
        self.store.quarantine(*id, for_good).await.map(|()| None)
    }
}

/// For a reader that a damaged row must not stop. The damage is reported where the game or the tournament is played.
pub(super) fn none_if_unreadable<T>(
    found: Result<Option<T>, StoreError>,
) -> Result<Option<T>, StoreError> {
    match found {
        Err(StoreError::Unreadable(..) | StoreError::UnreadableTournament(..)) => Ok(None),
        found => found,
    }
}
