//! Tells what is stored, and nothing else.
//!
//! Each queue has at most one task, and only that sends and removes the queue's rows. A request
//! offers its answer, which is the quickest way into a channel. Whatever is left, the ticker has
//! the same task post.

mod anchors;
mod asker;
mod delivery;
mod holding;
mod queues;
mod rejections;
mod sending;
mod sink;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

pub use asker::Asker;
use kinaschack_core::game::{Game, MessageId, Place};
use queues::Calls;
use sending::Route;
pub use sink::{Rejection, Responder, Sent, Sink, Undelivered, Wait, failed};
use tokio::sync::Notify;
use tokio::task::AbortHandle;

use crate::chat::{Chat, Message, Request};
use crate::service::lock;
use crate::store::{Queue, Receipt, RequestId, Row, RowId, RowState, StoreError, Waiting};

pub struct Outbox<S: Sink> {
    chat: Arc<Chat>,
    sink: Arc<S>,
    calls: Calls,
    /// The requests that are under way.
    askers: Mutex<HashMap<RequestId, Arc<Asker>>>,
    /// The queues whose latest post failed.
    failing: Mutex<HashSet<Queue>>,
    /// Held queues that are to be tried again at once.
    released: Mutex<HashMap<Queue, Place>>,
    /// What channels have heard although the database does not know it yet.
    unsaved: Mutex<HashMap<RowId, Receipt>>,
    /// The old boards that wait for their turn to shrink.
    shrinking: Mutex<HashMap<MessageId, AbortHandle>>,
    /// Rings when there is work for the ticker, which then need not wait for its next tick.
    pub more_work: Notify,
}

/// A request that is under way. Its rows wait for its answer until this is dropped.
pub struct OpenRequest<'a, S: Sink> {
    outbox: &'a Arc<Outbox<S>>,
    pub asker: Arc<Asker>,
}

impl<S: Sink> Outbox<S> {
    pub fn new(chat: Arc<Chat>, sink: Arc<S>) -> Arc<Self> {
        Arc::new(Self {
            chat,
            sink,
            calls: Calls::default(),
            askers: Mutex::default(),
            failing: Mutex::default(),
            released: Mutex::default(),
            unsaved: Mutex::default(),
            shrinking: Mutex::default(),
            more_work: Notify::new(),
        })
    }

    /// To be called before the request changes anything.
    pub fn open<'a>(
        self: &'a Arc<Self>,
        request: &Request,
        responder: Arc<dyn Responder>,
    ) -> OpenRequest<'a, S> {
        let language = self.chat.private_language(request.place, request.person.id);
        let asker = Arc::new(Asker::new(responder, request, language));
        lock(&self.askers).insert(asker.request, Arc::clone(&asker));
        OpenRequest { outbox: self, asker }
    }

    /// The queues that the ticker is to have told.
    pub async fn queues_due(&self) -> Result<Vec<Waiting>, StoreError> {
        let service = &self.chat.service;
        let mut due = service.store.queues_due(service.scope(), service.time.now()).await?;
        for (&queue, &place) in lock(&self.released).iter() {
            due.push(Waiting { queue, place, state: RowState::Held });
        }
        let listed: HashSet<Queue> = due.iter().map(|waiting| waiting.queue).collect();
        lock(&self.failing).retain(|queue| listed.contains(queue));
        Ok(due)
    }

    /// Has the queue's rows posted, and waits for that.
    pub async fn tell(self: &Arc<Self>, queue: Queue, place: Place) -> Result<(), Undelivered> {
        self.call(queue, place, None).await
    }

    /// Whether a post is known not to get through, so that an answer is the only way.
    fn needs_an_answer(&self, Waiting { queue, place, state }: Waiting) -> bool {
        state == RowState::Held
            || lock(&self.failing).contains(&queue)
            || !self.chat.service.access(place).may_post()
    }
}

impl<S: Sink> OpenRequest<'_, S> {
    /// Sends a message that is not stored.
    pub async fn reply(&self, message: Message) -> Result<(), Undelivered> {
        self.outbox.send(Route::by_answer(&self.asker), None, message).await
    }

    /// Offers the answer for the request's own rows, and then for those in its channel that no post
    /// can deliver. `game` is as the request left it.
    pub async fn offer(&self, rows: Vec<Row>, game: Option<Arc<Game>>) -> Result<(), Undelivered> {
        let place = self.asker.place;
        // Other channels hear theirs from the ticker.
        let mut own = rows;
        own.retain(|row| row.place.channel == place.channel && row.state == RowState::Due);
        let mut queues: Vec<Queue> = Vec::new();
        for queue in own.iter().map(Row::queue) {
            if !queues.contains(&queue) {
                queues.push(queue);
            }
        }
        // A thread may take minutes to open.
        queues.sort_by_key(|queue| matches!(queue, Queue::Anchor(_)));
        let settled: Vec<Queue> = own.iter().filter(|row| row.settles()).map(Row::queue).collect();
        self.asker.offer(own, game);

        let mut outcome = Ok(());
        for &queue in &queues {
            outcome = outcome.and(self.outbox.call(queue, place, Some(&self.asker)).await);
        }
        if outcome.is_ok() && self.asker.is_command() {
            for queue in settled {
                outcome = outcome.and(self.outbox.call(queue, place, Some(&self.asker)).await);
            }
        }
        outcome.and(self.take_leftovers(queues).await)
    }

    async fn take_leftovers(&self, mut called: Vec<Queue>) -> Result<(), Undelivered> {
        let Self { outbox, asker } = self;
        let left = outbox.chat.service.store.queues_for(asker.place.channel).await;
        let mut outcome = Ok(());
        for waiting in left.map_err(|error| failed(asker.place, error))? {
            let Waiting { queue, place, .. } = waiting;
            if place.channel != asker.place.channel {
                // Somebody is at one of a tournament's places, so the others get a new try.
                lock(&outbox.released).insert(queue, place);
                outbox.more_work.notify_one();
                continue;
            }
            let is_free = !called.contains(&queue) && !outbox.calls.is_busy(queue);
            if is_free && !matches!(queue, Queue::Anchor(_)) && outbox.needs_an_answer(waiting) {
                called.push(queue);
                outcome = outcome.and(outbox.call(queue, place, Some(asker)).await);
            }
        }
        outcome
    }
}

impl<S: Sink> Drop for OpenRequest<'_, S> {
    fn drop(&mut self) {
        lock(&self.outbox.askers).remove(&self.asker.request);
        // A task may be waiting for an offer that a failure has kept from coming.
        self.asker.offer(Vec::new(), None);
    }
}
