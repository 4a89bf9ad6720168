//! One message: drawn, sent by the best way that works, and marked as told.

use std::sync::Arc;

use kinaschack_core::game::{MessageId, Place};

use super::{Asker, Outbox, Rejection, Sent, Sink, Undelivered, Wait, failed};
use crate::chat::{Closing, Message, shortfall};
use crate::service::{Access, lock};
use crate::store::{BoardMessage, Receipt, RowId};
use crate::text::say;

/// The ways that are open to a message.
pub(super) struct Route<'a> {
    place: Place,
    /// The request whose answer can carry it.
    asker: Option<&'a Asker>,
    wait: Wait,
    /// Whether a held row is tried again, since the permissions may have changed unseen.
    is_retry: bool,
}

impl<'a> Route<'a> {
    pub fn by_answer(asker: &'a Asker) -> Self {
        Self { place: asker.place, asker: Some(asker), wait: Wait::Briefly, is_retry: false }
    }

    /// A post that an answer is waiting behind.
    pub fn ahead_of_answer(place: Place) -> Self {
        Self { place, asker: None, wait: Wait::Briefly, is_retry: false }
    }

    pub fn by_post(place: Place, is_retry: bool) -> Self {
        Self { place, asker: None, wait: Wait::AsNeeded, is_retry }
    }
}

/// Where a message has ended up.
#[derive(Default)]
pub(super) struct Arrival {
    pub id: Option<MessageId>,
    /// Whether it took the place of the message that was pressed.
    pub was_pressed: bool,
}

/// One try at sending a message as it stands.
struct Attempt<'a, S: Sink> {
    outbox: &'a Outbox<S>,
    route: &'a Route<'a>,
    row: Option<RowId>,
    message: &'a Message,
    access: Access,
    is_file_refused: bool,
}

impl<S: Sink> Attempt<'_, S> {
    /// `kept` is the message that is at its destination now.
    async fn send(&self, kept: Option<MessageId>) -> Result<Arrival, Undelivered> {
        let message = self.message;
        let asker = self.route.asker;
        let arrived = |id| Arrival { id, was_pressed: false };
        if let Some(asker) = asker.filter(|asker| asker.can_replace_with(message, kept)) {
            let finished = self.finished(true).await;
            self.outbox.keep_from_shrinking(asker.pressed.map(|pressed| pressed.id));
            return match asker.replace(&finished).await {
                // The pressed message is in a thread that has been archived.
                Err(Undelivered::Barred) => self.answer(asker).await.map(arrived),
                replaced => replaced.map(|id| Arrival { id, was_pressed: true }),
            };
        }
        if let Some(id) = kept
            && self.may_edit()
        {
            match self.edit(id).await {
                // The message is deleted, or its thread is archived, so a new one takes its place.
                Err(Undelivered::Barred) => {}
                Err(Undelivered::Limited) if message.closing.is_none() => {}
                edited => return edited.map(arrived),
            }
        }
        if message.closing == Some(Closing::Quietly) {
            return Ok(Arrival::default());
        }
        match asker {
            Some(asker)
                if message.private || !asker.follows_private() || !self.access.is_full() =>
            {
                self.answer(asker).await.map(arrived)
            }
            _ => self.post().await.map(arrived),
        }
    }

    fn may_edit(&self) -> bool {
        if !self.message.is_board() {
            return self.access.may_edit();
        }
        // A command brings the board down to where it was typed.
        let is_typed_for = self.route.asker.is_some_and(|it| it.is_command() && it.is_unanswered());
        self.access.may_edit() && self.access.may_attach() && !is_typed_for
    }

    async fn answer(&self, asker: &Asker) -> Sent {
        let store = &self.outbox.chat.service.store;
        if !self.message.private
            && let Some(key) = asker.reassign(self.row)
            && let Err(error) = store.assign_answer(self.route.place.channel, key, self.row).await
        {
            tracing::error!(%error, "the database failed");
        }
        asker.answer(&self.finished(true).await).await
    }

    async fn edit(&self, id: MessageId) -> Sent {
        let message = self.finished(self.access.may_attach()).await;
        let edit = self.outbox.sink.edit(self.route.place, id, &message, self.route.wait);
        tokio::join!(self.release_press(), edit).1
    }

    async fn post(&self) -> Sent {
        let Route { place, asker, wait, is_retry } = *self.route;
        let service = &self.outbox.chat.service;
        if self.access.is_without_bot || !(self.access.may_post() || is_retry) {
            return Err(Undelivered::Barred);
        }
        let message = self.finished(self.access.may_attach()).await;
        // A row's id makes its post arrive once. A reply has no row, and is posted once anyway.
        let nonce = self.row.map_or_else(|| fastrand::i64(0..), |row| row.0);
        let post = self.outbox.sink.post(place, &message, nonce, wait);
        let sent = tokio::join!(self.release_press(), post).1;
        let is_unexpected =
            if self.access.may_post() { sent == Err(Undelivered::Barred) } else { sent.is_ok() };
        if is_unexpected && let Err(error) = service.note_post(place, sent.is_ok()).await {
            tracing::error!(%error, "the database failed");
        }
        match (sent, asker) {
            (Err(Undelivered::Barred | Undelivered::Limited), Some(asker)) => {
                asker.answer(&message).await
            }
            _ => sent,
        }
    }

    async fn release_press(&self) {
        if let Some(asker) = self.route.asker {
            asker.release_press().await;
        }
    }

    /// What the bot lacks in the channel, if this message is the one to say so. A post that is tried
    /// against what is known says nothing, since it only arrives if that is no longer true.
    fn unexplained(&self) -> Option<Access> {
        if self.message.shows.is_none() || (self.route.is_retry && !self.access.may_post()) {
            return None;
        }
        self.outbox.chat.service.unexplained_access(self.route.place)
    }

    /// The message with its picture, and any notes on permissions.
    async fn finished(&self, may_attach: bool) -> Message {
        let mut message = self.message.clone();
        let language = message.language;
        let mut notes = Vec::new();
        if let Some(access) = self.unexplained() {
            notes.push(shortfall(language, &access));
        }
        if self.route.asker.is_some_and(|asker| asker.is_hidden) && !message.private {
            notes.push(say!(language, "permission-apps"));
        }
        if self.is_file_refused {
            notes.push(say!(language, "refused-picture"));
        }
        self.outbox.chat.finish(&mut message, may_attach && !self.is_file_refused, &notes).await;
        message
    }
}

impl<S: Sink> Outbox<S> {
    /// A message that the server refuses is sent again without the part that it objects to.
    pub(super) async fn send(
        self: &Arc<Self>,
        route: Route<'_>,
        row: Option<RowId>,
        mut message: Message,
    ) -> Result<(), Undelivered> {
        let place = route.place;
        let service = &self.chat.service;
        let kept = service.store.message_at(message.destination).await;
        let kept = kept.map_err(|error| failed(place, error))?;
        let mut refused = Vec::new();
        let arrival = loop {
            let attempt = Attempt {
                outbox: self,
                route: &route,
                row,
                message: &message,
                access: service.access(place),
                is_file_refused: refused.contains(&Rejection::File),
            };
            let explains = attempt.unexplained().is_some();
            let why = match attempt.send(kept).await {
                Err(Undelivered::Rejected(why)) => why,
                Err(why) => return Err(why),
                Ok(arrival) => {
                    if explains && let Err(error) = service.mark_explained(place).await {
                        tracing::error!(%error, "the database failed");
                    }
                    break arrival;
                }
            };
            if let Some(rest) = why.remainder(&message)
                && !refused.contains(&why)
            {
                refused.push(why);
                message = rest;
                continue;
            }
            if let Some(asker) = route.asker {
                *lock(&asker.rejection) = Some(why);
            }
            // Somebody could lose on a clock that they never heard of, so the row is held.
            if row.is_some() && !message.pings.is_empty() {
                return Err(Undelivered::Barred);
            }
            break Arrival::default();
        };
        self.settle(place, row, message, arrival).await;
        Ok(())
    }

    /// Marks the row as told, keeps the message's id if it will be edited, and shrinks the board before it.
    pub(super) async fn settle(
        self: &Arc<Self>,
        place: Place,
        row: Option<RowId>,
        message: Message,
        arrival: Arrival,
    ) {
        let Message { shows, destination, closing, .. } = message;
        let board = shows.as_ref().zip(arrival.id).map(|(shown, message)| BoardMessage {
            game: shown.game.id,
            message,
            changes: shown.changes.clone(),
            was_pressed: arrival.was_pressed,
        });
        if row.is_none() && board.is_none() && !destination.is_kept() {
            return;
        }
        let message = if closing.is_some() { None } else { arrival.id };
        let receipt = Receipt { channel: place.channel, row, board, destination, message };
        let outdated = self.save_receipt(receipt).await.unwrap_or_default();
        let service = &self.chat.service;
        let is_tidy = service.access(place).may_edit() && !service.server(place).keep_boards;
        if let (Some(outdated), Some(shown), true) = (outdated, shows, is_tidy)
            // The winner's picture stays, however soon the next move comes.
            && !shown.game.is_won_in(outdated.changes.clone())
        {
            let line = self.chat.public_view(&shown.game).shrunk_board(outdated.changes);
            self.shrink_later(place, outdated.message, line);
        }
    }

    fn shrink_later(self: &Arc<Self>, place: Place, board: MessageId, line: Message) {
        let outbox = Arc::clone(self);
        let mut shrinking = lock(&self.shrinking);
        let task = tokio::spawn(async move {
            outbox.sink.shrink(place, board, &line).await;
            lock(&outbox.shrinking).remove(&board);
        });
        shrinking.insert(board, task.abort_handle());
    }

    /// An old board that is pressed can come into use again before it has shrunk.
    fn keep_from_shrinking(&self, board: Option<MessageId>) {
        if let Some(task) = board.and_then(|board| lock(&self.shrinking).remove(&board)) {
            task.abort();
        }
    }

    /// Returns the board that is now outdated. After a failure the receipt waits for the row's next turn.
    pub(super) async fn save_receipt(
        &self,
        receipt: Receipt,
    ) -> Result<Option<BoardMessage>, Undelivered> {
        let saved = self.chat.service.store.mark_told(receipt.clone()).await;
        saved.map_err(|error| {
            tracing::error!(%error, "the database failed");
            if let Some(row) = receipt.row {
                lock(&self.unsaved).insert(row, Receipt { board: None, ..receipt });
            }
            Undelivered::Failed
        })
    }
}
