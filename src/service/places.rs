//! Games and their places: waiting for a thread or for the channel, and losing it.

use kinaschack_core::game::{
    Action, Actor, Awaited, Change, ChannelId, Denial, GameId, Place, PlaceEvent, StopReason,
    Summary, Time, UserId,
};
use kinaschack_core::tournament;

use super::{Committed, Failure, Service, Target};
use crate::store::Origin;

/// How many of a person's games are searched for one that is opened twice.
const RECENT: u32 = 10;

impl Service {
    /// Opens a game of `host`'s, who may have pressed twice or be the second to ask for a rematch.
    pub async fn open_in_thread(
        &self,
        target: Target<'_>,
        host: UserId,
        create: impl FnOnce(Time) -> Result<Change, Denial>,
    ) -> Result<Committed, Failure> {
        let place = target.place;
        let _turn = self.queues.wait(place.channel).await;
        let change = create(self.time.now()).map_err(|denial| Failure::Denied(denial, None))?;
        let new = change.game.table();
        let is_same = |game: &&Summary| {
            game.table.seed == new.seed
                || new.rematch_of.is_some_and(|it| game.table.rematch_of == Some(it))
        };
        let recent = self.store.live_games_of(host, place, RECENT, false).await?;
        if let Some(same) = self.store.summaries(&recent).await?.iter().find(is_same) {
            return Err(Failure::denied(Denial::AlreadyOpened, &self.find_by_id(same.id).await?));
        }
        self.check_invitations(&change.game).await?;
        self.limits
            .count_thread(host, self.time.now())
            .map_err(|denial| Failure::Denied(denial, None))?;
        // The answer is a private note, so it carries no row.
        let origin = target.origin.map(|origin| Origin { answer_key: None, ..origin });
        let change = change.awaiting(Awaited::Thread, self.time.now());
        self.transaction_for(origin).commit_with(None, change).await
    }

    /// A game that has gone meanwhile, or cannot be read, has no place to follow.
    pub async fn follow_place(&self, id: GameId, event: PlaceEvent) -> Result<(), Failure> {
        match self.act_by_id(id, &Actor::Bot, Action::Place(event)).await {
            Ok(_) | Err(Failure::NoGame) => Ok(()),
            Err(failure) => Err(failure),
        }
    }

    /// Gives a game the thread that was made for it. None, or one that another game has taken
    /// meanwhile, is a refusal.
    pub async fn take_thread(&self, id: GameId, thread: Option<ChannelId>) -> Result<(), Failure> {
        let (_turn, game) = match self.lock_game(id).await {
            Err(Failure::NoGame) => return Ok(()),
            locked => locked?,
        };
        let follow = async |event| {
            self.apply(&game, &Actor::Bot, Action::Place(event), None, None).await.map(drop)
        };
        if let Some(channel) = thread
            && !game.has_place()
        {
            let _turn = self.queues.wait(channel).await;
            if self.occupant_of(Place { channel, ..game.place }).await?.is_none() {
                return follow(PlaceEvent::Placed(channel)).await;
            }
        }
        let is_channel_free = self.occupant_of(game.place).await?.is_none()
            && self.store.next_in_line(game.place.channel).await?.is_none();
        follow(PlaceEvent::ThreadRefused { is_channel_free }).await
    }

    /// Gives the channel to the game that has waited longest for it. Fails while it is in use.
    pub async fn admit_next(&self, place: Place) -> Result<(), Failure> {
        let _turn = self.queues.wait(place.channel).await;
        let Some(next) = self.store.next_in_line(place.channel).await? else {
            return Ok(());
        };
        let next = self.quarantine_if_corrupt(self.store.game_by_id(next).await, true).await?;
        let Some(next) = next else { return Ok(()) };
        let mut transaction = self.transaction();
        self.make_room(&mut transaction, place).await?;
        transaction
            .act(&next, &Actor::Bot, Action::Place(PlaceEvent::Placed(place.channel)))
            .await?;
        transaction.commit().await?;
        Ok(())
    }

    /// For a channel or a thread that has been deleted. `parent` is a public thread's channel.
    pub async fn lose_place(&self, place: Place, parent: Option<ChannelId>) -> Result<(), Failure> {
        let mut transaction = self.transaction();
        let _tournaments_turn = self.tournament_queues.wait(place.channel).await;
        if let Some(mut stored) = self.live_tournament_in(place).await? {
            let notices = self.step(&mut stored, &Actor::Bot, tournament::Action::LoseChannel)?;
            transaction.batch.tournaments.push(self.tournament_change(
                &stored,
                notices,
                Vec::new(),
                None,
            )?);
        }
        let below = self.store.live_games_under(place.channel).await?;
        let own = self.occupant_of(place).await?.map(|game| game.id);
        let all: Vec<GameId> = below.into_iter().chain(own).collect();
        let _turns = self.lock_games(&all).await?;
        for id in all {
            let Some(game) = self.if_readable(id).await? else { continue };
            let event = if Some(id) == own {
                PlaceEvent::Deleted { parent }
            } else {
                PlaceEvent::ParentDeleted
            };
            transaction.act(&game, &Actor::Bot, Action::Place(event)).await?;
        }
        transaction.batch.forget_channel(place.channel);
        transaction.commit().await?;
        Ok(())
    }

    /// Stops or starts the clock of a thread's game.
    pub async fn set_locked(&self, thread: Place, is_locked: bool) -> Result<(), Failure> {
        if self.channel(thread).is_locked == is_locked {
            return Ok(());
        }
        // The mark is there for as long as the clock stands, or an unlocking would be passed over.
        let _turn = self.queues.wait(thread.channel).await;
        let game = self.live_game_in(thread).await?;
        if is_locked && game.is_some() {
            self.change_channel(thread, |it| it.is_locked = true).await?;
        }
        if let Some(game) = game {
            let event = if is_locked { PlaceEvent::Barred } else { PlaceEvent::Reopened };
            let action = Action::Place(event(StopReason::Locked));
            self.apply(&game, &Actor::Bot, action, None, None).await?;
        }
        if !is_locked {
            self.change_channel(thread, |it| it.is_locked = false).await?;
        }
        Ok(())
    }
}
