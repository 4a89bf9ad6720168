//! A game's thread, and the message that it hangs on.
//!
//! Each step can be taken again: the post has a nonce, and a message can have only one thread.

use super::sink::failed;
use super::{Outbox, Sink, Undelivered};
use crate::game::{ChannelId, Game, GameId, MessageId, Place, Venue};
use crate::service::{PendingId, Receipt};

impl<S: Sink> Outbox<S> {
    pub(super) async fn tend_anchor(
        &self,
        place: Place,
        rows: Vec<PendingId>,
        game: GameId,
    ) -> Result<(), Undelivered> {
        let service = &self.chat.service;
        // Read again, since an earlier row may have given it its thread.
        let game = service.find_by_id(game).await.map_err(|failure| failed(place, failure))?;
        let view = self.chat.public_view(&game);
        match game.venue {
            Venue::AwaitsThread { anchor, .. } if game.is_live() => {
                let nonce = rows.first().map_or(0, |row| row.0);
                match self.open_thread(place, &game, anchor, nonce).await {
                    Err(Undelivered::Barred | Undelivered::Rejected) => {
                        service
                            .await_channel(game.id)
                            .await
                            .map_err(|error| failed(place, error))?;
                    }
                    opened => opened?,
                }
            }
            Venue::Thread { anchor, .. } => {
                // The game goes on in its thread, also if the anchor has been deleted.
                if self.sink.edit(place, anchor, &view.anchor()).await == Err(Undelivered::Failed) {
                    return Err(Undelivered::Failed);
                }
                if game.is_live() {
                    self.sink.rename_thread(game.place, &view.thread_name()).await;
                }
            }
            _ => {}
        }
        self.mark_told(Receipt::of_rows(place.channel, rows)).await;
        Ok(())
    }

    async fn open_thread(
        &self,
        place: Place,
        game: &Game,
        anchor: Option<MessageId>,
        nonce: i64,
    ) -> Result<(), Undelivered> {
        let (service, view) = (&self.chat.service, self.chat.public_view(game));
        let anchor = match anchor {
            Some(anchor) => anchor,
            None => {
                let anchor = self
                    .sink
                    .post(place, &view.anchor(), nonce)
                    .await?
                    .ok_or(Undelivered::Failed)?;
                service.set_anchor(game.id, anchor).await.map_err(|error| failed(place, error))?;
                anchor
            }
        };
        let opened = self.sink.open_thread(place, anchor, &view.thread_name()).await;
        if opened.is_err_and(|why| why != Undelivered::Failed) {
            let _ = self.sink.edit(place, anchor, &view.no_thread()).await;
        }
        opened?;
        service.place(game, ChannelId(anchor.0)).await.map_err(|error| failed(place, error))
    }
}
