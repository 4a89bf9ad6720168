//! Games that are opened in one channel, and wait for a thread or for their turn there.

use super::{Committed, Failure, Outgoing, Service, StoreError, Target};
use crate::game::{
    Action, Actor, Change, ChannelId, Denial, Game, GameId, MessageId, Place, Time, UserId,
};

/// How many of a person's games are searched for one that is opened twice.
const RECENT: u32 = 10;

impl Service {
    /// For a game of `host`'s, who may have pressed twice or be the second to ask for a rematch.
    pub async fn open_in_thread(
        &self,
        target: Target<'_>,
        host: UserId,
        create: impl FnOnce(Time) -> Result<Change, Denial>,
    ) -> Result<Committed, Failure> {
        let _turn = self.queues.wait(target.place.channel).await;
        let change = create(self.clock.now()).map_err(|denial| Failure::Denied(denial, None))?;
        let new = change.game.table();
        let is_same = |game: &Game| {
            game.table().seed == new.seed
                || new.rematch_of.is_some_and(|it| game.table().rematch_of == Some(it))
        };
        match self.live_games_of(host, target.place, RECENT).await?.into_iter().find(is_same) {
            Some(game) => Err(Failure::denied(Denial::AlreadyOpened, &game)),
            None => self.open_apart(target, true, |_| Ok(change)).await,
        }
    }

    /// Stores the game that `create` makes. The outbox gives it a thread, or else it waits in line.
    pub(super) async fn open_apart(
        &self,
        target: Target<'_>,
        in_thread: bool,
        create: impl FnOnce(Time) -> Result<Change, Denial>,
    ) -> Result<Committed, Failure> {
        let change = create(self.clock.now()).map_err(|denial| Failure::Denied(denial, None))?;
        let mut change = change.awaiting(in_thread);
        change.game.place.channel = self.store.placeholder_channel();
        self.commit(None, change, Target { answer_key: None, ..target }).await
    }

    pub async fn set_anchor(&self, game: GameId, anchor: MessageId) -> Result<(), StoreError> {
        self.store.set_anchor(game, anchor).await
    }

    /// The game's time begins now.
    pub async fn place(&self, game: &Game, channel: ChannelId) -> Result<(), StoreError> {
        let waited = self.now_in(game) - game.table().opened_at;
        self.store.place(game.id, channel, waited.max(0)).await
    }

    pub async fn await_channel(&self, game: GameId) -> Result<(), StoreError> {
        self.store.await_channel(game).await
    }

    /// Gives the channel to the game that has waited longest for it, if it is free.
    pub async fn admit_next(&self, place: Place) -> Result<Vec<Outgoing>, Failure> {
        let _turn = self.queues.wait(place.channel).await;
        let Some(next) = self.store.next_in_line(place.channel).await? else {
            return Ok(Vec::new());
        };
        let outgoing = match self.make_room(Target::at(place)).await {
            Err(Failure::Denied(Denial::ChannelTaken, _)) => return Ok(Vec::new()),
            ended => ended?,
        };
        if let Some(game) = self.or_shelve(self.store.game_by_id(next).await, true).await? {
            self.place(&game, place.channel).await?;
        }
        Ok(outgoing)
    }

    pub async fn channel_deleted(&self, place: Place) -> Result<(), Failure> {
        match self.act(Target::at(place), &Actor::Bot, Action::LoseChannel, None).await {
            Ok(_) | Err(Failure::NoGame) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// The first game of each of the channel's latest threads.
    pub async fn threads_in(&self, channel: ChannelId, most: u32) -> Result<Vec<Game>, StoreError> {
        self.readable(self.store.threads_in(channel, most).await?).await
    }
}
