//! One task for each queue. It lives for as long as somebody calls on it.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use kinaschack_core::game::Place;
use tokio::sync::oneshot;

use super::{Asker, Outbox, Sink, Undelivered};
use crate::service::lock;
use crate::store::Queue;

/// Somebody's wish to have a queue's rows told.
struct Call {
    place: Place,
    /// The request whose answer is on offer, unless it is the ticker that calls.
    asker: Option<Arc<Asker>>,
    done: oneshot::Sender<Result<(), Undelivered>>,
}

/// The calls that wait for each queue that has a task.
#[derive(Default)]
pub(super) struct Calls(Mutex<HashMap<Queue, VecDeque<Call>>>);

impl Calls {
    pub fn is_busy(&self, queue: Queue) -> bool {
        lock(&self.0).contains_key(&queue)
    }

    /// Returns whether the queue needs a task.
    fn add(&self, queue: Queue, call: Call) -> bool {
        let mut queues = lock(&self.0);
        let entry = queues.entry(queue);
        let needs_task = matches!(entry, Entry::Vacant(_));
        entry.or_default().push_back(call);
        needs_task
    }

    /// With `None`, the queue has no task any more.
    fn next(&self, queue: Queue) -> Option<Call> {
        let mut queues = lock(&self.0);
        let next = queues.get_mut(&queue)?.pop_front();
        if next.is_none() {
            queues.remove(&queue);
        }
        next
    }
}

/// Frees the queue if its task panics, so that the next call starts a new one.
struct FreeOnPanic<'a>(&'a Calls, Queue);

impl Drop for FreeOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            lock(&self.0.0).remove(&self.1);
        }
    }
}

impl<S: Sink> Outbox<S> {
    pub(super) async fn call(
        self: &Arc<Self>,
        queue: Queue,
        place: Place,
        asker: Option<&Arc<Asker>>,
    ) -> Result<(), Undelivered> {
        let (done, outcome) = oneshot::channel();
        if self.calls.add(queue, Call { place, asker: asker.cloned(), done }) {
            tokio::spawn(Arc::clone(self).serve(queue));
        }
        outcome.await.unwrap_or(Err(Undelivered::Failed))
    }

    async fn serve(self: Arc<Self>, queue: Queue) {
        let _guard = FreeOnPanic(&self.calls, queue);
        while let Some(Call { place, asker, done }) = self.calls.next(queue) {
            lock(&self.released).remove(&queue);
            let outcome = self.deliver(queue, place, asker.as_deref()).await;
            if outcome.is_ok() {
                lock(&self.failing).remove(&queue);
            } else if asker.is_none() {
                lock(&self.failing).insert(queue);
            }
            let _ = done.send(outcome);
        }
    }
}
