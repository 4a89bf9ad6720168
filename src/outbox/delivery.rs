//! Which rows a task delivers and in what order, and when the computers move.
//!
//! A task's own rows are those that it has written. It also takes what was left before them in
//! their queues, and what no post can deliver.

use std::collections::VecDeque;
use std::sync::Arc;

use kinaschack_core::game::{Game, Notice};

use super::route::Route;
use super::schedule::Task;
use super::sink::failed;
use super::{Outbox, Responder, Sink, Undelivered};
use crate::chat::Message;
use crate::service::{Committed, Failure, lock};
use crate::store::{Job, Queue, Row, RowId, RowState, StoreError, Subject};

impl<S: Sink> Outbox<S> {
    /// Delivers, and lets the computers move if one is next.
    pub(super) async fn deliver_and_play(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        mut own: Vec<Row>,
        game: Option<Arc<Game>>,
    ) -> Result<(), Undelivered> {
        let (place, service) = (route.place, &self.chat.service);
        let is_next =
            |it: &&Game| it.has_place() && it.computer_on_turn().is_some() && !own.is_empty();
        let Some(next) = game.as_deref().filter(is_next) else {
            return self.deliver(route, own, game.as_deref()).await;
        };
        // So that the ticker leaves the moves to this answer.
        let _thinking = self.schedule.begin(Task::Job(Job::ComputerMoves(next.id)));
        if !next.has_picker() {
            self.deliver(route, own, Some(next)).await?;
            return self.deliver_moves(route, service.play_computers(place).await).await;
        }
        let mut thinking = std::pin::pin!(service.play_computers(place));
        let Ok(mut moves) = tokio::time::timeout(self.chat.timing.quick_reply, &mut thinking).await
        else {
            let (delivered, moves) = tokio::join!(self.deliver(route, own, Some(next)), thinking);
            return delivered.and(self.deliver_moves(route, moves).await);
        };
        if let Ok(Some(Committed { rows, .. })) = &mut moves
            && let (Some(first), Some(reply)) = (own.last(), rows.first_mut())
            && first.is_continued_by(reply)
            && let Ok(joined) = service.store.join_rows(first, reply.clone()).await
        {
            (*reply, _) = (joined, own.pop());
        }
        self.deliver(route, own, Some(next)).await?;
        self.deliver_moves(route, moves).await
    }

    pub(super) async fn deliver_moves(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        moves: Result<Option<Committed>, Failure>,
    ) -> Result<(), Undelivered> {
        match moves.map_err(|failure| failed(route.place, failure))? {
            Some(Committed { rows, game }) => self.deliver(route, rows, Some(&game)).await,
            None => Ok(()),
        }
    }

    /// `known` is the game as the task's own commit left it. A row that fails holds up only its queue.
    pub(super) async fn deliver(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        mut own: Vec<Row>,
        known: Option<&Game>,
    ) -> Result<(), Undelivered> {
        let place = route.place;
        // Other channels hear theirs from the ticker.
        own.retain(|row| row.place.channel == place.channel && row.state == RowState::Due);
        let left = match self.take_leftovers(route, &own).await {
            Err(error) if own.is_empty() => return Err(failed(place, error)),
            left => left.unwrap_or_default(),
        };
        let own_ids: Vec<RowId> = own.iter().map(|row| row.id).collect();
        let (mut line, mut outcome) = (in_order(route, own, left), Ok(()));
        while let Some(mut row) = line.pop_front() {
            let route =
                &Route { is_retry: row.state == RowState::Held && route.asker.is_none(), ..*route };
            let (queue, is_own) = (row.queue(), own_ids.contains(&row.id));
            let Err(why) = self.tell(route, &mut row, is_own, &mut line, known).await else {
                continue;
            };
            // A board need not wait for the edit that takes an old question's buttons.
            let may_pass = |it: &Row| row.settles() && it.is_news() && why != Undelivered::Gone;
            let (mut stuck, others): (VecDeque<Row>, _) =
                line.into_iter().partition(|it| it.queue() == queue && !may_pass(it));
            stuck.push_front(row);
            outcome = outcome.and(self.set_aside(place, stuck.make_contiguous(), why).await);
            line = others;
        }
        outcome
    }

    /// Whether a post is known not to get the row through, so that an answer is its only way.
    fn needs_an_answer(&self, row: &Row) -> bool {
        row.state == RowState::Held
            || self.schedule.is_failing(Job::Tell(row.queue()))
            || !self.chat.service.access(row.place).may_post()
    }

    /// Claims other tasks' rows. Where one of them is still on its way before one of `own`, it waits.
    async fn take_leftovers(
        &self,
        route: &Route<'_, impl Responder>,
        own: &[Row],
    ) -> Result<Vec<Row>, StoreError> {
        if !own.is_empty() && own.iter().all(|row| row.has_no_backlog) {
            return Ok(Vec::new());
        }
        let store = &self.chat.service.store;
        let is_awaited =
            |row: &Row| own.iter().any(|it| it.queue() == row.queue() && it.id > row.id);
        let is_wanted = |row: &Row| match route.asker {
            Some(_) => !matches!(row.queue(), Queue::Anchor(_)) && self.needs_an_answer(row),
            None => route.queue == Some(row.queue()),
        };
        let read = async || {
            // Taken before the rows are read, since a receipt may be saved meanwhile.
            let told: Vec<RowId> = lock(&self.unsaved).iter().filter_map(|it| it.row).collect();
            let mut rows = store.rows_for(route.place.channel).await?;
            let elsewhere = rows.extract_if(.., |row| row.place.channel != route.place.channel);
            let elsewhere: Vec<RowId> = elsewhere.map(|row| row.id).collect();
            if route.asker.is_some() {
                self.release(&elsewhere).await?;
            }
            rows.retain(|row| !told.contains(&row.id) && own.iter().all(|it| it.id != row.id));
            Ok::<_, StoreError>(rows)
        };
        'anew: loop {
            let (mut taken, mut busy) = (Vec::new(), Vec::new());
            for mut row in read().await?.into_iter().filter(|row| is_awaited(row) || is_wanted(row))
            {
                row.claim = if busy.contains(&row.queue()) { None } else { store.claim(row.id) };
                if row.claim.is_some() {
                    taken.push(row);
                } else if is_awaited(&row) {
                    // The row's task may itself be waiting for one of these.
                    drop(taken);
                    store.until_unclaimed(row.id).await;
                    continue 'anew;
                } else {
                    busy.push(row.queue());
                }
            }
            if !taken.is_empty() {
                // A row may have been told between the reading and the claim.
                let untold = read().await?;
                taken.retain(|row| untold.iter().any(|it| it.id == row.id));
            }
            return Ok(taken);
        }
    }

    /// News that goes by an answer takes the news that continues it out of `line`, into one message.
    async fn tell(
        self: &Arc<Self>,
        route: &Route<'_, impl Responder>,
        row: &mut Row,
        is_own: bool,
        line: &mut VecDeque<Row>,
        known: Option<&Game>,
    ) -> Result<(), Undelivered> {
        let (place, store) = (route.place, &self.chat.service.store);
        if let Queue::Anchor(game) = row.queue() {
            return self.tend_anchor(route, row, game).await;
        }
        // A crash or a lost reply may have kept an answer's arrival from being stored.
        let answered = match row.answer_key.as_deref().filter(|_| !is_own) {
            Some(key) => match self.sink.find_answer(key).await {
                Ok(None) => {
                    // Discord does not allow asking again for an answer that is not there.
                    let forgotten = store.assign_answer(place.channel, key, None).await;
                    forgotten.map(|()| None).map_err(|it| failed(place, it))?
                }
                found => found.or_else(|why| route.asker.map(|_| None).ok_or(why))?,
            },
            None => None,
        };
        let by_answer = route.asker.is_some() && (is_own || self.needs_an_answer(row));
        while let Some(next) =
            line.front().filter(|next| by_answer && answered.is_none() && row.is_continued_by(next))
        {
            *row = store.join_rows(row, next.clone()).await.map_err(|it| failed(place, it))?;
            line.pop_front();
        }
        let mut message = self.compose(row, known).await.map_err(|it| failed(place, it))?;
        // Whoever gets the turn straight back from a plan is still looking.
        if let (Some(message), Some(asker)) = (&mut message, route.asker.filter(|_| is_own))
            && message
                .shows
                .as_ref()
                .is_some_and(|it| it.game.has_answered(asker.user, it.changes.start))
        {
            message.spare(asker.user);
        }
        match message {
            // A post has a nonce, so it is safe also if an earlier one did arrive.
            Some(message) if answered.is_none() && !by_answer => {
                match self.send(&route.without_asker(), Some(row.id), message.clone()).await {
                    Err(_) if route.asker.is_some() => {
                        self.send(route, Some(row.id), message).await
                    }
                    posted => posted,
                }
            }
            Some(message) if answered.is_none() => self.send(route, Some(row.id), message).await,
            message => {
                self.settle(place, Some(row.id), message.unwrap_or_default(), answered, false)
                    .await;
                Ok(())
            }
        }
    }

    /// `None` if events have overtaken the row.
    async fn compose(&self, row: &Row, known: Option<&Game>) -> Result<Option<Message>, Failure> {
        let (chat, service) = (&self.chat, &self.chat.service);
        Ok(match &row.subject {
            Subject::Game(id, version, notice) => {
                let (known, mut read) =
                    (known.filter(|game| game.id == *id && game.version() >= *version), None);
                if known.is_none() {
                    read = service
                        .quarantine_if_corrupt(service.store.game_by_id(*id).await, false)
                        .await?;
                }
                let game = known.or(read.as_ref());
                let mut message =
                    game.and_then(|game| chat.public_view(game).tell(*version, notice));
                if let (Some(message), Notice::Invitation(_)) = (&mut message, notice) {
                    let (host, now) =
                        (game.and_then(|it| it.table().users().next()), service.time.now());
                    let may_ping =
                        |user| Some(user) == host || service.limits.may_ping(user, row.id, now);
                    message.pings.retain(|it| may_ping(it.id));
                }
                message
            }
            Subject::Tournament(id, notice) => {
                let found =
                    service.set_aside_if_unreadable(service.store.tournament(*id).await).await?;
                found.and_then(|stored| chat.tournament_view(&stored).tell(*notice))
            }
            Subject::Puzzle(day) => chat.daily_post(row.place, *day).await?,
            Subject::MonthsWinner(month) => chat.months_winner(row.place, *month).await?,
        })
    }
}

/// The asker's own queues go first, and threads last.
fn in_order(route: &Route<'_, impl Responder>, own: Vec<Row>, left: Vec<Row>) -> VecDeque<Row> {
    let queues: Vec<Queue> = own.iter().map(Row::queue).collect();
    let has_board = |row: &Row| {
        matches!(row.subject, Subject::Game(.., Notice::News { .. } | Notice::Invitation(_)))
    };
    // A command's answer is due first, and the edit of a settled question is not that.
    let answers_first = route.asker.is_some_and(|it| it.is_command()) && own.iter().any(has_board);
    let own_ids: Vec<RowId> = own.iter().map(|row| row.id).collect();
    let mut rows: Vec<Row> = own.into_iter().chain(left).collect();
    rows.sort_by_key(|row| {
        let is_anchor = matches!(row.queue(), Queue::Anchor(_));
        (
            is_anchor,
            !queues.contains(&row.queue()),
            answers_first && row.settles() && own_ids.contains(&row.id),
            row.id,
        )
    });
    rows.into()
}
