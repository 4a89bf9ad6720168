//! Which rows a task delivers, and when the computers move.

use std::sync::Arc;
use std::time::Duration;

use super::letters::{Content, Letter, compose};
use super::route::Route;
use super::sending::receipt;
use super::sink::failed;
use super::{Outbox, Responder, Sink, Undelivered};
use crate::chat::{Message, Placement};
use crate::game::Notice;
use crate::service::{About, Outgoing, PendingId, Receipt, lock};

/// How long a solo game's one message waits for the computers, so that one picture shows it all.
const QUICK_REPLY: Duration = Duration::from_millis(700);

impl<S: Sink> Outbox<S> {
    /// Sends the task's `own` rows, and any others that nobody is on the way with.
    pub(super) async fn deliver(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        mut own: Vec<Outgoing>,
    ) -> Result<(), Undelivered> {
        let (place, service) = (route.claim.place, &self.chat.service);
        // Other channels hear theirs from the ticker.
        own.retain(|it| it.channel == place.channel);
        // Taken before the rows are read, since a receipt may be saved meanwhile.
        let told: Vec<PendingId> =
            lock(&self.unsaved).iter().flat_map(|it| it.rows.clone()).collect();
        let mut outgoing = match route.claim.while_alone(service.pending(place.channel, &own)).await
        {
            Some(Ok(all)) => all,
            Some(Err(error)) if own.is_empty() => return Err(failed(place, error)),
            _ => own.clone(),
        };
        outgoing.retain(|it| !told.contains(&it.id));
        for receipt in self.already_answered(&outgoing, &own).await {
            outgoing.retain(|it| !receipt.rows.contains(&it.id));
            self.mark_told(receipt).await;
        }
        self.send_all(route, &outgoing).await
    }

    async fn send_all(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        outgoing: &[Outgoing],
    ) -> Result<(), Undelivered> {
        let mut letters = compose(&self.chat, outgoing);
        if route.asker.as_ref().is_some_and(|asker| asker.is_command()) {
            // A command's answer is due first, and an edit elsewhere is not that.
            let settles = |it: &Message| matches!(it.placement, Placement::Settling { .. });
            let is_news = |it: &Letter| it.message().is_some_and(|it| it.shows.is_some());
            if letters.last().is_some_and(is_news) {
                letters.sort_by_key(|letter| letter.message().is_some_and(settles));
            }
        }
        for Letter { rows, content } in letters {
            match content {
                Content::Message(message) => self.send(route, rows, *message).await?,
                Content::Anchor(game) => self.tend_anchor(route.claim.place, rows, game).await?,
                Content::Nothing => {
                    _ = self.mark_told(Receipt::of_rows(route.claim.place.channel, rows)).await
                }
            }
        }
        Ok(())
    }

    /// Delivers, and lets the computers move if one is next.
    pub(super) async fn deliver_and_play(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        mut own: Vec<Outgoing>,
    ) -> Result<(), Undelivered> {
        let place = route.claim.place;
        own.retain(|it| it.channel == place.channel);
        let latest = own.last().and_then(Outgoing::game).filter(|game| game.place == place);
        let Some(next) = latest.filter(|game| game.computer_on_turn().is_some()) else {
            return self.deliver(route, own).await;
        };
        if !next.has_picker() {
            self.deliver(route, own).await?;
            return self.play_computers(route).await;
        }
        let mut thinking = std::pin::pin!(self.chat.service.play_computers(place));
        let (unsent, moves) = match tokio::time::timeout(QUICK_REPLY, &mut thinking).await {
            Ok(moves) => (own, moves),
            Err(_) => match tokio::join!(self.send_all(route, &own), thinking) {
                (Ok(()), moves) => (Vec::new(), moves),
                (Err(undelivered), _) => return Err(undelivered),
            },
        };
        let moves = moves.map_err(|failure| failed(place, failure)).unwrap_or_default();
        self.deliver(route, [unsent, moves].concat()).await
    }

    /// Other tasks' rows that did arrive, although a crash or a lost reply kept that from being stored.
    async fn already_answered(&self, outgoing: &[Outgoing], own: &[Outgoing]) -> Vec<Receipt> {
        let mut answered = Vec::new();
        for row in outgoing {
            if own.iter().all(|it| it.id != row.id)
                && let Some(key) = &row.answer_key
                && let Some((id, text)) = self.sink.find_answer(key).await
                && let Some(message) = self.beginning(&row.about)
                // Only the first words are compared, since the rest changes as play goes on.
                && message.text.split(['\n', '<']).next().is_some_and(|it| text.contains(it))
            {
                answered.push(receipt(row.channel, vec![row.id], message.placement, Some(id)));
            }
        }
        answered
    }

    /// A message that begins like the one that first told of a row.
    fn beginning(&self, about: &About) -> Option<Message> {
        match about {
            About::Game(game, version, Notice::News { since, .. }) => {
                Some(self.chat.public_view(game).shrunk_board(*since..*version))
            }
            About::Game(game, version, notice) => {
                self.chat.public_view(game).tell(*version, notice)
            }
            About::Tournament(hosted, notice) => self.chat.tournament_view(hosted).tell(*notice),
            // No answer ever carries it first.
            About::Puzzle(..) => None,
        }
    }

    pub(super) async fn play_computers(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
    ) -> Result<(), Undelivered> {
        let place = route.claim.place;
        let moves = self.chat.service.play_computers(place).await;
        self.deliver(route, moves.map_err(|failure| failed(place, failure))?).await
    }
}
