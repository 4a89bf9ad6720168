//! A game's thread, and the message that it hangs on.
//!
//! Each step can be taken again: the post has a nonce, and a message can have only one thread.

use std::sync::Arc;

use kinaschack_core::game::{
    Awaited, ChannelId, Game, GameId, MessageId, Notice, Place, PlaceEvent, PlaceState,
};

use super::sending::Arrival;
use super::{Asker, Outbox, Sink, Undelivered, Wait, failed};
use crate::chat::Message;
use crate::store::{Row, Subject};
use crate::text::say;

impl<S: Sink> Outbox<S> {
    pub(super) async fn tend_anchor(
        self: &Arc<Self>,
        row: &Row,
        id: GameId,
        asker: Option<&Asker>,
    ) -> Result<(), Undelivered> {
        let place = row.place;
        let service = &self.chat.service;
        let game = service.quarantine_if_corrupt(service.store.game_by_id(id).await, false).await;
        let Some(game) = game.map_err(|error| failed(place, error))? else { return Ok(()) };
        let view = self.chat.public_view(&game);
        if let Subject::Game(.., Notice::NoThread { anchor, why }) = row.subject {
            self.edit_or_post(place, anchor, &view.no_thread(why), row).await?;
        } else if game.is_live() && game.location.state == PlaceState::Waiting(Awaited::Thread) {
            let thread = match self.open_thread(place, &game, row).await {
                Err(Undelivered::Barred | Undelivered::Rejected(_)) => None,
                opened => Some(opened?),
            };
            service.take_thread(id, thread).await.map_err(|it| failed(place, it))?;
            // The terminal's anchor has the link itself.
            if let Some(asker) = asker
                && !place.is_in_terminal()
                && let Ok(game) = service.find_by_id(id).await
                && thread == Some(game.place.channel)
            {
                let view = self.chat.view(asker.language, &game, None);
                asker.amend(view.pointed_to(say!(asker.language, "thread-opened"))).await;
            }
        } else if view.has_ended_unseen() {
            self.edit_or_post(place, game.location.anchor, &view.anchor(), row).await?;
        } else if let Some(anchor) = game.location.anchor {
            // The game goes on in its thread, also if the anchor has been deleted.
            if self.sink.edit(place, anchor, &view.anchor(), Wait::AsNeeded).await
                == Err(Undelivered::Failed)
            {
                return Err(Undelivered::Failed);
            }
            if game.is_live() {
                self.sink.rename_thread(game.place, &view.names().thread_name()).await;
            }
        }
        self.settle(place, Some(row.id), Message::default(), Arrival::default()).await;
        Ok(())
    }

    /// A thread that has a new game stays open, and so does one that Discord refuses to archive.
    pub async fn archive(&self, thread: Place) -> Result<(), Undelivered> {
        let service = &self.chat.service;
        let is_idle =
            service.live_game_in(thread).await.map_err(|it| failed(thread, it))?.is_none();
        if is_idle && self.sink.archive_thread(thread).await == Err(Undelivered::Failed) {
            return Err(Undelivered::Failed);
        }
        service.store.forget_idle_thread(thread.channel).await.map_err(|it| failed(thread, it))
    }

    /// If the bot may neither edit the anchor nor post, the message is dropped: the game's next thread must not wait for it.
    async fn edit_or_post(
        &self,
        place: Place,
        anchor: Option<MessageId>,
        message: &Message,
        row: &Row,
    ) -> Result<(), Undelivered> {
        let mut sent = Err(Undelivered::Barred);
        if let Some(anchor) = anchor {
            sent = self.sink.edit(place, anchor, message, Wait::AsNeeded).await;
        }
        if sent == Err(Undelivered::Barred) {
            sent = self.sink.post(place, message, row.id.0, Wait::AsNeeded).await;
        }
        match sent {
            Err(why @ (Undelivered::Failed | Undelivered::Gone)) => Err(why),
            _ => Ok(()),
        }
    }

    async fn open_thread(
        &self,
        place: Place,
        game: &Game,
        row: &Row,
    ) -> Result<ChannelId, Undelivered> {
        let view = self.chat.public_view(game);
        let anchor = match game.location.anchor {
            Some(anchor) => anchor,
            None => {
                let anchor = self
                    .sink
                    .post(place, &view.anchor(), row.id.0, Wait::AsNeeded)
                    .await?
                    .ok_or(Undelivered::Failed)?;
                let noted = self.chat.service.follow_place(game.id, PlaceEvent::Anchored(anchor));
                noted.await.map(|()| anchor).map_err(|it| failed(place, it))?
            }
        };
        let opened = self.sink.open_thread(place, anchor, &view.names().thread_name()).await;
        opened.map(|()| ChannelId(anchor.0))
    }
}
