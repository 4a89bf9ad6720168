//! What is stored but not yet told, and what the clock says is due.

use std::sync::Arc;

use super::change::Topic;
use super::{BoardMessage, Failure, Job, Outgoing, Receipt, Service, Slot, StoreError, Target};
use crate::exercise::PuzzleId;
use crate::game::{Action, Actor, ChannelId, Game, MessageId, Place};
use crate::store::Subject;

impl Service {
    pub async fn work(&self) -> Result<Vec<(Place, Job)>, StoreError> {
        self.store.work(self.scope(), self.clock.now(), self.today()).await
    }

    /// All that the channel has yet to hear, oldest first. The games of `known` need not be read again.
    pub async fn pending(
        &self,
        channel: ChannelId,
        known: &[Outgoing],
    ) -> Result<Vec<Outgoing>, StoreError> {
        let mut outgoing: Vec<Outgoing> = Vec::new();
        for row in self.store.pending(channel).await? {
            let topic = match row.subject {
                Subject::Game(id, version, _) => {
                    let games = known.iter().chain(&outgoing).filter_map(Outgoing::game);
                    let is_recent = |it: &&Arc<Game>| it.id == id && it.version() >= version;
                    // A game's place may have changed with no new version.
                    match games.filter(|it| !it.venue.is_awaited()).rfind(is_recent) {
                        Some(game) => Some(Topic::Game(Arc::clone(game))),
                        None => {
                            let game =
                                self.or_shelve(self.store.game_by_id(id).await, false).await?;
                            game.map(|it| Topic::Game(it.into()))
                        }
                    }
                }
                Subject::Tournament(id, _) => {
                    self.store.tournament(id).await?.map(|it| Topic::Tournament(it.into()))
                }
                Subject::Puzzle(_, day) => self
                    .store
                    .puzzle(PuzzleId::Daily(day))
                    .await?
                    .map(|it| Topic::Puzzle(it.into())),
            };
            outgoing.extend(topic.and_then(|topic| Outgoing::of(row, &topic)));
        }
        Ok(outgoing)
    }

    /// Sends due reminders to the outbox, and lets deadlines pass.
    pub async fn check_clock(&self, place: Place) -> Result<Vec<Outgoing>, Failure> {
        match self.act(Target::at(place), &Actor::Bot, Action::CheckClock, None).await {
            Ok(committed) => Ok(committed.outgoing),
            Err(Failure::NoGame) => Ok(Vec::new()),
            Err(Failure::Store(error)) => {
                Ok(self.or_shelve(Err(error), false).await.map(|_| vec![])?)
            }
            Err(failure) => Err(failure),
        }
    }

    pub async fn message_in(&self, slot: Slot) -> Result<Option<MessageId>, StoreError> {
        self.store.message_in(slot).await
    }

    /// Returns the board that is now outdated, if any.
    pub async fn mark_told(&self, receipt: Receipt) -> Result<Option<BoardMessage>, StoreError> {
        self.store.mark_told(receipt).await
    }

    /// Lets what the channel has yet to hear wait for the next answer there.
    pub async fn hold(&self, channel: ChannelId) -> Result<(), StoreError> {
        self.store.hold(channel).await
    }
}
