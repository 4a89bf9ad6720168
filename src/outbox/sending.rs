//! One message: drawn, sent, and marked as told.

use std::sync::Arc;

use kinaschack_core::game::{MessageId, Place};

use super::route::{Route, Way};
use super::sink::failed;
use super::{Outbox, Rejection, Responder, Sent, Sink, Undelivered};
use crate::chat::views::settings::shortfall;
use crate::chat::{Message, Placement};
use crate::service::lock;
use crate::store::{BoardMessage, Receipt, RowId, Slot};
use crate::text::say;

impl<S: Sink> Outbox<S> {
    pub(super) async fn send(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        row: Option<RowId>,
        mut message: Message,
    ) -> Result<(), Undelivered> {
        let (place, service) = (route.place, &self.chat.service);
        let slot = match message.placement {
            Placement::Slot(slot) | Placement::Settling { slot, .. } => Some(slot),
            Placement::New | Placement::Pressed | Placement::OverProgress => None,
        };
        let mut current = match slot {
            Some(slot) => {
                service.store.message_in(slot).await.map_err(|error| failed(place, error))?
            }
            None => None,
        };
        // A row's id makes its post arrive once. A reply has no row, and is posted once anyway.
        let nonce = row.map_or_else(|| fastrand::i64(0..), |row| row.0);
        let (mut refused, mut may_replace) = (Vec::new(), true);
        let (way, id) = loop {
            let way = match route.way(&message, current, &service.access(place)) {
                Way::Replace if !may_replace => Way::Answer,
                way => way,
            };
            if way == Way::Answer
                && !message.private
                && let Some(key) = route.asker.and_then(|asker| asker.reassign(row))
                && let Err(error) = service.store.assign_answer(place.channel, key, row).await
            {
                tracing::error!(%error, "the database failed");
            }
            let is_file_refused = refused.contains(&Rejection::File);
            let is_edit = matches!(way, Way::Edit(_));
            match self.transmit(route, way, message.clone(), nonce, is_file_refused).await {
                // The message is deleted, or its thread is archived, so a new one takes its place.
                Err(Undelivered::Barred) if is_edit => current = None,
                Err(Undelivered::Barred) if way == Way::Replace => may_replace = false,
                Err(Undelivered::Limited)
                    if is_edit && matches!(message.placement, Placement::Slot(_)) =>
                {
                    current = None;
                }
                Err(Undelivered::Rejected(why)) => {
                    if let Some(rest) = why.remainder(&message).filter(|_| !refused.contains(&why))
                    {
                        refused.push(why);
                        message = rest;
                        continue;
                    }
                    route.asker.inspect(|asker| *lock(&asker.rejection) = Some(why));
                    // Somebody could lose on a clock that they never heard of, so the row is held.
                    if row.is_some() && !message.pings.is_empty() {
                        return Err(Undelivered::Barred);
                    }
                    break (way, None);
                }
                sent => break (way, sent?),
            }
        };
        self.settle(place, row, message, id, way == Way::Replace).await;
        Ok(())
    }

    /// Adds the picture and any notes on permissions, and sends the message.
    async fn transmit(
        &self,
        route: &Route<'_, impl Responder>,
        way: Way,
        mut message: Message,
        nonce: i64,
        is_file_refused: bool,
    ) -> Sent {
        let (place, service, language) = (route.place, &self.chat.service, message.language);
        let access = service.access(place);
        let is_barred = way == Way::Post && !access.may_post();
        if is_barred && (access.is_guest || !route.is_retry) {
            return Err(Undelivered::Barred);
        }
        let unexplained =
            service.unexplained_access(place).filter(|_| message.shows.is_some() && !is_barred);
        let mut notes = Vec::from_iter(unexplained.as_ref().map(|it| shortfall(language, it)));
        let is_hidden = route.asker.is_some_and(|asker| asker.is_hidden) && !message.private;
        notes.extend(is_hidden.then(|| say!(language, "permission-apps")));
        notes.extend(is_file_refused.then(|| say!(language, "refused-picture")));
        let is_answer = matches!(way, Way::Answer | Way::Replace);
        let may_attach = !is_file_refused && (is_answer || access.may_attach());
        self.chat.finish(&mut message, may_attach, &notes).await;
        let id = route.send(way, &message, nonce, &self.sink).await?;
        let noted = match unexplained {
            Some(_) => service.mark_explained(place).await,
            None if is_barred => service.set_access(place, &access.with_posting()).await,
            None => Ok(()),
        };
        if let Err(error) = noted {
            tracing::error!(%error, "the database failed");
        }
        Ok(id)
    }

    /// Marks the row as told, keeps the message's id if it will be edited, and shrinks the board before it.
    pub(super) async fn settle(
        self: &Arc<Self>,
        place: Place,
        row: Option<RowId>,
        Message { shows, placement, .. }: Message,
        id: Option<MessageId>,
        was_pressed: bool,
    ) {
        let board = shows.as_ref().zip(id).map(|(shown, message)| BoardMessage {
            game: shown.game.id,
            message,
            changes: shown.changes.clone(),
            was_pressed,
        });
        let slot = match placement {
            Placement::Slot(Slot::Board(_))
            | Placement::New
            | Placement::Pressed
            | Placement::OverProgress => None,
            Placement::Slot(slot) => Some((slot, id)),
            Placement::Settling { slot, .. } => Some((slot, None)),
        };
        if row.is_none() && board.is_none() && slot.is_none() {
            return;
        }
        let (service, receipt) =
            (&self.chat.service, Receipt { channel: place.channel, row, board, slot });
        let outdated = service.store.mark_told(receipt.clone()).await.unwrap_or_else(|error| {
            tracing::error!(%error, "the database failed");
            lock(&self.unsaved).extend(row.map(|_| Receipt { board: None, ..receipt }));
            None
        });
        let is_tidy = service.access(place).may_edit() && !service.server(place).keep_boards;
        if let Some((outdated, shown)) = outdated.zip(shows).filter(|_| is_tidy) {
            let line = self.chat.public_view(&shown.game).shrunk_board(outdated.changes);
            let outbox = Arc::clone(self);
            tokio::spawn(async move { outbox.sink.shrink(place, outdated.message, &line).await });
        }
    }
}
