//! The way of a row: worded, drawn, sent, and marked as told.

use std::sync::Arc;

use super::in_flight::Claim;
use super::letters::{Letter, compose};
use super::{Outbox, Responder, Sink, Undelivered};
use crate::chat::Message;
use crate::chat::views::access::shortfall;
use crate::game::{MessageId, Place};
use crate::service::{BoardMessage, Failure, Outgoing, PendingId, Receipt, lock};
use crate::text::say;

/// Into a channel: as answers if somebody has asked, and otherwise as the bot's own posts.
pub(super) struct Route<'a, R> {
    pub claim: &'a Claim,
    pub responder: Option<&'a R>,
    /// Whether Discord shows these answers to the asker alone.
    pub is_hidden: bool,
}

impl<R> Clone for Route<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Route<'_, R> {}

/// For a fault of the bot's own.
pub(super) fn failed(place: Place, failure: impl Into<Failure>) -> Undelivered {
    let failure: Failure = failure.into();
    tracing::error!(channel = place.channel.0, %failure, "the channel's messages must wait");
    Undelivered::Failed
}

impl<S: Sink> Outbox<S> {
    /// Sends the task's `own` rows, and any others that nobody is on the way with.
    pub(super) async fn deliver(
        self: &Arc<Self>,
        route: Route<'_, impl Responder>,
        own: Vec<Outgoing>,
    ) -> Result<(), Undelivered> {
        let (place, service) = (route.claim.place, &self.chat.service);
        // Taken before the rows are read, since a receipt may be saved meanwhile.
        let told: Vec<PendingId> =
            lock(&self.unsaved).iter().flat_map(|it| it.rows.clone()).collect();
        let mut outgoing = match route.claim.while_alone(service.pending(place.channel, &own)).await
        {
            Some(Ok(all)) => all,
            Some(Err(error)) if own.is_empty() => return Err(failed(place, error)),
            _ => own.clone(),
        };
        outgoing.retain(|it| !told.contains(&it.row.id));
        let answered = self.already_answered(&outgoing, &own).await;
        if !answered.is_empty() {
            outgoing.retain(|it| !answered.contains(&it.row.id));
            self.mark_told(Receipt { channel: place.channel, rows: answered, board: None }).await;
        }
        for Letter { rows, message } in compose(&self.chat, &outgoing) {
            match message {
                Some(message) => self.send(route, rows, message, false).await?,
                None => {
                    _ = self.mark_told(Receipt { channel: place.channel, rows, board: None }).await
                }
            }
        }
        Ok(())
    }

    /// Other tasks' rows that did arrive, although a crash or a lost reply kept that from being stored.
    async fn already_answered(&self, outgoing: &[Outgoing], own: &[Outgoing]) -> Vec<PendingId> {
        let mut answered = Vec::new();
        for Outgoing { row, game } in outgoing {
            if own.iter().all(|it| it.row.id != row.id)
                && let Some(key) = &row.answer_key
                && let Some(text) = self.sink.answer_text(key).await
                && self.chat.public_view(game).is_told_by(row, &text)
            {
                answered.push(row.id);
            }
        }
        answered
    }

    pub(super) async fn play_computers(
        self: &Arc<Self>,
        route: Route<'_, impl Responder>,
    ) -> Result<(), Undelivered> {
        let place = route.claim.place;
        let moves = self.chat.service.play_computers(place).await;
        self.deliver(route, moves.map_err(|failure| failed(place, failure))?).await
    }

    pub(super) async fn send(
        self: &Arc<Self>,
        Route { claim, responder, is_hidden }: Route<'_, impl Responder>,
        rows: Vec<PendingId>,
        mut message: Message,
        replaces: bool,
    ) -> Result<(), Undelivered> {
        let (place, service, language) = (claim.place, &self.chat.service, message.language);
        let access = service.access(place);
        if responder.is_none() && !access.may_post() {
            return Err(Undelivered::Barred);
        }
        let unexplained = service.unexplained_access(place).filter(|_| message.shows.is_some());
        let mut notes = Vec::from_iter(unexplained.as_ref().map(|it| shortfall(language, it)));
        notes.extend((is_hidden && !message.private).then(|| say!(language, "permission-apps")));
        self.chat.finish(&mut message, responder.is_some() || access.may_attach(), &notes).await;
        let sent = match responder {
            Some(responder) => responder.send(&message, replaces).await,
            None => self.sink.post(place, &message, rows.last().map_or(0, |row| row.0)).await,
        };
        if let Some(access) = unexplained.filter(|_| sent.is_ok())
            && let Err(error) = service.mark_explained(place, access).await
        {
            tracing::error!(%error, "the database failed");
        }
        match sent {
            Ok(id) => self.settle(place, rows, message, id).await,
            Err(Undelivered::Rejected) => self.settle(place, rows, message, None).await,
            Err(undelivered) => return Err(undelivered),
        }
        Ok(())
    }

    /// Marks the rows as told, and shrinks the board before this one.
    async fn settle(
        self: &Arc<Self>,
        place: Place,
        rows: Vec<PendingId>,
        message: Message,
        id: Option<MessageId>,
    ) {
        let shown = message.shows.zip(id);
        drop(message.file);
        let board = shown.as_ref().map(|(shown, message)| BoardMessage {
            game: shown.game.id,
            message: *message,
            changes: shown.changes.clone(),
        });
        if rows.is_empty() && board.is_none() {
            return;
        }
        let outdated = self.mark_told(Receipt { channel: place.channel, rows, board }).await;
        let service = &self.chat.service;
        let outdated = outdated
            .filter(|_| service.access(place).may_edit() && !service.server(place).keep_boards);
        if let Some((outdated, (shown, _))) = outdated.zip(shown) {
            let line = self.chat.public_view(&shown.game).shrunk_board(outdated.changes);
            let outbox = Arc::clone(self);
            tokio::spawn(async move { outbox.sink.edit(place, outdated.message, &line).await });
        }
    }

    async fn mark_told(&self, receipt: Receipt) -> Option<BoardMessage> {
        let marked = self.chat.service.mark_told(receipt.clone()).await;
        marked.unwrap_or_else(|error| {
            tracing::error!(%error, "the database failed");
            let receipt = Receipt { board: None, ..receipt };
            lock(&self.unsaved).extend(Some(receipt).filter(|it| !it.rows.is_empty()));
            None
        })
    }
}
