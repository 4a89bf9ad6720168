//! Games and their places: waiting for a thread or for the channel, and losing it.

use super::{Committed, Failure, Service, Target};
use crate::game::{
    Action, Actor, Awaited, Change, Denial, Game, GameId, Place, PlaceEvent, Time, UserId,
};
use crate::store::Row;

/// How many of a person's games are searched for one that is opened twice.
const RECENT: u32 = 10;

impl Service {
    /// Opens a game of `host`'s, who may have pressed twice or be the second to ask for a rematch.
    pub async fn open_in_thread(
        &self,
        place: Place,
        host: UserId,
        create: impl FnOnce(Time) -> Result<Change, Denial>,
    ) -> Result<Committed, Failure> {
        let _turn = self.queues.wait(place.channel).await;
        let change = create(self.time.now()).map_err(|denial| Failure::Denied(denial, None))?;
        let new = change.game.table();
        let is_same = |game: &Game| {
            game.table().seed == new.seed
                || new.rematch_of.is_some_and(|it| game.table().rematch_of == Some(it))
        };
        match self.live_games_of(host, place, RECENT).await?.into_iter().find(is_same) {
            Some(game) => Err(Failure::denied(Denial::AlreadyOpened, &game)),
            None => self.open_unplaced(change, Awaited::Thread).await,
        }
    }

    /// Stores a new game, which the ticker or the outbox then gives its place.
    pub(super) async fn open_unplaced(
        &self,
        change: Change,
        awaited: Awaited,
    ) -> Result<Committed, Failure> {
        self.commit(None, change.awaiting(awaited, self.time.now()), None).await
    }

    /// A game that has gone meanwhile, or cannot be read, has no place to follow.
    pub async fn follow_place(&self, id: GameId, event: PlaceEvent) -> Result<(), Failure> {
        match self.act_by_id(id, &Actor::Bot, Action::Place(event)).await {
            Ok(_) | Err(Failure::NoGame) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// Gives the channel to the game that has waited longest for it. Fails while it is in use.
    pub async fn admit_next(&self, place: Place) -> Result<Vec<Row>, Failure> {
        let _turn = self.queues.wait(place.channel).await;
        let Some(next) = self.store.next_in_line(place.channel).await? else {
            return Ok(Vec::new());
        };
        let next = self.quarantine_if_corrupt(self.store.game_by_id(next).await, true).await?;
        let Some(next) = next else { return Ok(Vec::new()) };
        let rows = self.make_room(Target::at(place), Action::GiveWay).await?;
        self.apply(
            &next,
            &Actor::Bot,
            Action::Place(PlaceEvent::Placed(place.channel)),
            None,
            None,
        )
        .await?;
        Ok(rows)
    }

    pub async fn channel_deleted(&self, place: Place) -> Result<(), Failure> {
        match self
            .act(Target::at(place), &Actor::Bot, Action::Place(PlaceEvent::Deleted), None)
            .await
        {
            Ok(_) | Err(Failure::NoGame) => Ok(()),
            Err(failure) => Err(failure),
        }
    }
}
