//! What a queue's task does at each call: which rows it tells, in what order, and by whose answer.

use std::collections::VecDeque;
use std::sync::Arc;

use kinaschack_core::game::{Game, MessageId, Notice, Place};

use super::sending::{Arrival, Route};
use super::{Asker, Outbox, Sink, Undelivered, failed};
use crate::chat::Message;
use crate::service::{Failure, lock};
use crate::store::{Queue, Row, RowState, Subject, Waiting};

impl<S: Sink> Outbox<S> {
    /// A row that fails holds up the rest of its queue, and nothing else.
    pub(super) async fn deliver(
        self: &Arc<Self>,
        queue: Queue,
        place: Place,
        caller: Option<&Asker>,
    ) -> Result<(), Undelivered> {
        let rows = self.chat.service.store.rows_of(queue, place.channel).await;
        let mut line = self.line_up(rows.map_err(|error| failed(place, error))?, caller);
        let mut outcome = Ok(());
        while let Some(mut row) = line.pop_front() {
            let unsaved = lock(&self.unsaved).remove(&row.id);
            if let Some(receipt) = unsaved {
                outcome = outcome.and(self.save_receipt(receipt).await.map(drop));
                continue;
            }
            let writer = self.open_request_of(&row);
            let mut asker = caller;
            if let Some(writer) = &writer
                && writer.offers_for(&row).await
            {
                asker = Some(writer);
            }
            let Err(why) = self.tell_row(&mut row, asker, &mut line).await else { continue };
            // A board need not wait for the edit that takes an old question's buttons.
            let may_pass = |next: &Row| row.settles() && next.is_news() && why != Undelivered::Gone;
            let (passing, mut stuck): (VecDeque<Row>, _) = line.into_iter().partition(may_pass);
            stuck.push_front(row);
            outcome = outcome.and(self.set_aside(place, stuck.make_contiguous(), why).await);
            line = passing;
        }
        outcome
    }

    /// The rows for this call: the caller's own with all before them, and then those that nobody
    /// else is about to offer an answer for. A request takes of those only what no post can deliver.
    fn line_up(&self, mut rows: Vec<Row>, caller: Option<&Asker>) -> VecDeque<Row> {
        let is_own = |row: &Row| caller.is_some_and(|asker| asker.has_offered_for(row));
        let own_end = rows.iter().rposition(is_own).map_or(0, |last| last + 1);
        let is_for_later = |row: &Row| {
            self.open_request_of(row).is_some()
                || (caller.is_some() && !self.row_needs_an_answer(row))
        };
        if let Some(later) = rows[own_end..].iter().position(is_for_later) {
            rows.truncate(own_end + later);
        }
        // A command's answers come first. It calls again for the edit of a settled question.
        if caller.is_some_and(Asker::is_command)
            && rows.iter().any(|row| is_own(row) && row.is_news())
        {
            rows.retain(|row| !(is_own(row) && row.settles()));
        }
        rows.into()
    }

    fn open_request_of(&self, row: &Row) -> Option<Arc<Asker>> {
        lock(&self.askers).get(&row.request?).cloned()
    }

    fn row_needs_an_answer(&self, row: &Row) -> bool {
        self.needs_an_answer(Waiting { queue: row.queue(), place: row.place, state: row.state })
    }

    /// News that goes by an answer takes the news that continues it out of `line`, into one message.
    async fn tell_row(
        self: &Arc<Self>,
        row: &mut Row,
        asker: Option<&Asker>,
        line: &mut VecDeque<Row>,
    ) -> Result<(), Undelivered> {
        let place = row.place;
        let store = &self.chat.service.store;
        if let Queue::Anchor(game) = row.queue() {
            return self.tend_anchor(row, game, asker).await;
        }
        let is_own = asker.is_some_and(|asker| asker.complete(row));
        let answered = match self.earlier_answer(row, is_own).await {
            // Better twice than a request that waits.
            Err(_) if asker.is_some() => None,
            found => found?,
        };
        let by_answer = if is_own || self.row_needs_an_answer(row) { asker } else { None };
        while by_answer.is_some()
            && answered.is_none()
            && let Some(next) = line.front().filter(|next| row.is_continued_by(next))
        {
            *row =
                store.join_rows(row, next.clone()).await.map_err(|error| failed(place, error))?;
            line.pop_front();
        }

        let known = asker.and_then(Asker::game);
        let mut composed =
            self.compose(row, known.as_deref()).await.map_err(|it| failed(place, it))?;
        if let (Some(message), Some(person)) = (&mut composed, &row.done_by) {
            message.sign(person);
        }
        let mut message = match composed {
            Some(message) if answered.is_none() => message,
            told => {
                let arrival = Arrival { id: answered, was_pressed: false };
                self.settle(place, Some(row.id), told.unwrap_or_default(), arrival).await;
                return Ok(());
            }
        };
        match (by_answer, asker) {
            (Some(asker), _) => {
                // Whoever gets the turn straight back from a plan is still looking.
                let shown = message.shows.as_ref();
                if is_own
                    && shown.is_some_and(|it| it.game.has_answered(asker.user, it.changes.start))
                {
                    message.without_ping(asker.user);
                }
                self.send(Route::by_answer(asker), Some(row.id), message).await
            }
            // A post has a nonce, so it is safe also if an earlier one did arrive.
            (None, Some(asker)) => {
                match self.send(Route::ahead_of_answer(place), Some(row.id), message.clone()).await
                {
                    Err(_) => self.send(Route::by_answer(asker), Some(row.id), message).await,
                    posted => posted,
                }
            }
            (None, None) => {
                let route = Route::by_post(place, row.state == RowState::Held);
                self.send(route, Some(row.id), message).await
            }
        }
    }

    /// The answer that has carried the row, if a crash or a lost reply has kept that from being stored.
    async fn earlier_answer(
        &self,
        row: &Row,
        is_own: bool,
    ) -> Result<Option<MessageId>, Undelivered> {
        let (Some(key), false) = (&row.answer_key, is_own) else { return Ok(None) };
        let found = self.sink.find_answer(key).await?;
        if found.is_none() {
            // Discord does not allow asking again for an answer that is not there.
            let forgotten =
                self.chat.service.store.assign_answer(row.place.channel, key, None).await;
            forgotten.map_err(|error| failed(row.place, error))?;
        }
        Ok(found)
    }

    /// `None` if events have overtaken the row. `known` is a game that need not be read again.
    async fn compose(&self, row: &Row, known: Option<&Game>) -> Result<Option<Message>, Failure> {
        let chat = &self.chat;
        let service = &chat.service;
        match &row.subject {
            Subject::Game(id, version, notice) => {
                let read;
                let game = match known {
                    Some(game) if game.id == *id && game.version() >= *version => game,
                    _ => {
                        read = service
                            .quarantine_if_corrupt(service.store.game_by_id(*id).await, false)
                            .await?;
                        let Some(game) = &read else { return Ok(None) };
                        game
                    }
                };
                let mut message = chat.public_view(game).tell(*version, notice);
                if let (Some(message), Notice::Invitation(_)) = (&mut message, notice) {
                    let host = game.table().users().next();
                    let may_ping = |user| service.limits.may_ping(user, row.id, service.time.now());
                    message.pings.retain(|person| Some(person.id) == host || may_ping(person.id));
                }
                Ok(message)
            }
            Subject::Tournament(id, notice) => {
                let found =
                    service.set_aside_if_unreadable(service.store.tournament(*id).await).await?;
                let Some(stored) = found else { return Ok(None) };
                chat.tournament_news(&stored, *notice).await
            }
            Subject::Deed(deed) => chat.deed(row.place, *deed).await.map(Some),
            Subject::Puzzle(day) => chat.daily_post(row.place, *day).await,
            Subject::MonthsWinner(month) => chat.months_winner(row.place, *month).await,
        }
    }
}
