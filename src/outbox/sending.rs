//! One message: drawn, sent, and marked as told.

use std::sync::Arc;

use super::route::{Route, Way};
use super::sink::failed;
use super::{Outbox, Responder, Sent, Sink, Undelivered};
use crate::chat::views::access::shortfall;
use crate::chat::{Message, Placement};
use crate::game::{ChannelId, MessageId, Place};
use crate::service::{BoardMessage, PendingId, Receipt, Slot, lock};
use crate::text::say;

impl<S: Sink> Outbox<S> {
    pub(super) async fn send(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        rows: Vec<PendingId>,
        message: Message,
    ) -> Result<(), Undelivered> {
        let (place, service) = (route.claim.place, &self.chat.service);
        let slot = match message.placement {
            Placement::Slot(slot) | Placement::Settling { slot, .. } => Some(slot),
            Placement::New | Placement::Pressed => None,
        };
        let mut current = match slot {
            Some(slot) => service.message_in(slot).await.map_err(|error| failed(place, error))?,
            None => None,
        };
        // A row's id makes its post arrive once. A reply has no row, and is posted once anyway.
        let nonce = rows.last().map_or_else(|| fastrand::i64(0..), |row| row.0);
        let (way, id) = loop {
            let way = route.way(&message, current, &service.access(place), &self.sink);
            match self.transmit(route, way, message.clone(), nonce).await {
                // Somebody has deleted the message, so a new one takes its place.
                Err(Undelivered::Barred) if matches!(way, Way::Edit(_)) => current = None,
                Err(Undelivered::Rejected) => break (way, None),
                sent => break (way, sent?),
            }
        };
        self.settle(place, rows, message, id, way).await;
        Ok(())
    }

    /// Adds the picture and any notes on permissions, and sends the message.
    async fn transmit(
        &self,
        route: &Route<'_, impl Responder>,
        way: Way,
        mut message: Message,
        nonce: i64,
    ) -> Sent {
        let (place, service, language) = (route.claim.place, &self.chat.service, message.language);
        let access = service.access(place);
        if way == Way::Post && !access.may_post() {
            return Err(Undelivered::Barred);
        }
        let unexplained = service.unexplained_access(place).filter(|_| message.shows.is_some());
        let mut notes = Vec::from_iter(unexplained.as_ref().map(|it| shortfall(language, it)));
        let is_hidden =
            route.asker.as_ref().is_some_and(|asker| asker.is_hidden) && !message.private;
        notes.extend(is_hidden.then(|| say!(language, "permission-apps")));
        let may_attach = matches!(way, Way::Answer | Way::Replace) || access.may_attach();
        self.chat.finish(&mut message, may_attach, &notes).await;
        let id = route.send(way, &message, nonce, &self.sink).await?;
        if unexplained.is_some()
            && let Err(error) = service.mark_explained(place).await
        {
            tracing::error!(%error, "the database failed");
        }
        Ok(id)
    }

    /// Marks the rows as told, keeps the message's id if it will be edited, and shrinks the board before it.
    async fn settle(
        self: &Arc<Self>,
        place: Place,
        rows: Vec<PendingId>,
        Message { shows, placement, .. }: Message,
        id: Option<MessageId>,
        way: Way,
    ) {
        let board = shows.as_ref().zip(id).map(|(shown, message)| BoardMessage {
            game: shown.game.id,
            message,
            changes: shown.changes.clone(),
            was_pressed: way == Way::Replace,
        });
        let receipt = Receipt { board, ..receipt(place.channel, rows, placement, id) };
        if receipt.rows.is_empty() && receipt.board.is_none() && receipt.slot.is_none() {
            return;
        }
        let outdated = self.mark_told(receipt).await;
        let service = &self.chat.service;
        let is_tidy = service.access(place).may_edit() && !service.server(place).keep_boards;
        if let Some((outdated, shown)) = outdated.zip(shows).filter(|_| is_tidy) {
            let line = self.chat.public_view(&shown.game).shrunk_board(outdated.changes);
            let outbox = Arc::clone(self);
            tokio::spawn(async move { outbox.sink.shrink(place, outdated.message, &line).await });
        }
    }

    pub(super) async fn mark_told(&self, receipt: Receipt) -> Option<BoardMessage> {
        let marked = self.chat.service.mark_told(receipt.clone()).await;
        marked.unwrap_or_else(|error| {
            tracing::error!(%error, "the database failed");
            let receipt = Receipt { board: None, ..receipt };
            lock(&self.unsaved).extend(Some(receipt).filter(|it| !it.rows.is_empty()));
            None
        })
    }
}

/// That a message with this placement has told of the rows.
pub(super) fn receipt(
    channel: ChannelId,
    rows: Vec<PendingId>,
    placement: Placement,
    id: Option<MessageId>,
) -> Receipt {
    let slot = match placement {
        Placement::Slot(Slot::Board(_)) | Placement::New | Placement::Pressed => None,
        Placement::Slot(slot) => Some((slot, id)),
        Placement::Settling { slot, .. } => Some((slot, None)),
    };
    Receipt { slot, ..Receipt::of_rows(channel, rows) }
}
