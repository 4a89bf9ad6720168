//! A game's thread, and the message that it hangs on.
//!
//! Each step can be taken again: the post has a nonce, and a message can have only one thread.

use std::sync::Arc;

use super::route::Route;
use super::sink::failed;
use super::{Outbox, Responder, Sink, Undelivered};
use crate::chat::Message;
use crate::game::{Awaited, ChannelId, Game, GameId, Place, PlaceEvent, PlaceState};
use crate::store::Row;

impl<S: Sink> Outbox<S> {
    pub(super) async fn tend_anchor(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        row: &Row,
        id: GameId,
    ) -> Result<(), Undelivered> {
        let (place, service) = (route.place, &self.chat.service);
        let game = service.quarantine_if_corrupt(service.store.game_by_id(id).await, false).await;
        let Some(game) = game.map_err(|error| failed(place, error))? else { return Ok(()) };
        let view = self.chat.public_view(&game);
        if game.is_live() && game.venue.state == PlaceState::Waiting(Awaited::Thread) {
            let event = match self.open_thread(place, &game, row).await {
                Err(Undelivered::Barred | Undelivered::Rejected) => PlaceEvent::ThreadRefused,
                opened => PlaceEvent::Placed(opened?),
            };
            service.follow_place(id, event).await.map_err(|it| failed(place, it))?;
        } else if let Some(anchor) = game.venue.anchor {
            // The game goes on in its thread, also if the anchor has been deleted.
            if self.sink.edit(place, anchor, &view.anchor()).await == Err(Undelivered::Failed) {
                return Err(Undelivered::Failed);
            }
            if game.is_live() {
                self.sink.rename_thread(game.place, &view.thread_name()).await;
            }
        }
        self.settle(place, Some(row.id), Message::default(), None, false).await;
        Ok(())
    }

    async fn open_thread(
        &self,
        place: Place,
        game: &Game,
        row: &Row,
    ) -> Result<ChannelId, Undelivered> {
        let view = self.chat.public_view(game);
        let anchor = match game.venue.anchor {
            Some(anchor) => anchor,
            None => {
                let anchor = self
                    .sink
                    .post(place, &view.anchor(), row.id.0)
                    .await?
                    .ok_or(Undelivered::Failed)?;
                let noted = self.chat.service.follow_place(game.id, PlaceEvent::Anchored(anchor));
                noted.await.map(|()| anchor).map_err(|it| failed(place, it))?
            }
        };
        let opened = self.sink.open_thread(place, anchor, &view.thread_name()).await;
        if opened.is_err_and(|why| why != Undelivered::Failed) {
            let _ = self.sink.edit(place, anchor, &view.no_thread()).await;
        }
        opened.map(|()| ChannelId(anchor.0))
    }
}
