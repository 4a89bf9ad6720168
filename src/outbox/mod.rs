//! All that is stored but not yet told: order, retries, tidying and the computers' turns.
//!
//! A front end hands in requests and implements [`Sink`] and [`Responder`]. It drives nothing.
//! An answer is only the quickest way for a row to reach its channel: whatever it fails to
//! deliver, the ticker posts.

mod anchors;
mod delivery;
mod holding;
mod rejections;
mod route;
mod schedule;
mod sending;
mod sink;
mod ticker;

use std::sync::{Arc, Mutex};

use route::{Asker, Route};
use schedule::{Schedule, Task};
pub use sink::{Rejection, Responder, Sent, Sink, Undelivered, Wait};
pub use ticker::Stopwatch;
use tokio::sync::{Notify, mpsc};

use crate::chat::{Answer, Chat, Message, Placement, Request};
use crate::store::{Queue, Receipt};

pub struct Outbox<S> {
    pub chat: Arc<Chat>,
    pub sink: S,
    schedule: Schedule,
    /// Rings when a task has left work for the ticker, which then need not wait for its next tick.
    more_work: Notify,
    /// The latest fault of the ticker's own, so that it is logged when it begins and not at every tick.
    fault: Mutex<Option<String>>,
    /// What channels have heard although the database does not know it yet.
    unsaved: Mutex<Vec<Receipt>>,
    long_games: tokio::sync::Mutex<()>,
}

impl<S: Sink> Outbox<S> {
    pub fn new(chat: Arc<Chat>, sink: S) -> Arc<Self> {
        let (schedule, more_work, fault, unsaved, long_games) = Default::default();
        Arc::new(Self { chat, sink, schedule, more_work, fault, unsaved, long_games })
    }

    /// Carries out a request, and answers with what came of it. Gives the request back untouched
    /// if the channel has too many under way.
    pub async fn answer(
        self: &Arc<Self>,
        request: Request,
        responder: &impl Responder,
    ) -> Result<(), Box<Request>> {
        let place = request.place;
        let Some(_running) = self.schedule.begin(Task::Request(place.channel)) else {
            return Err(request.into());
        };
        let language = self.chat.private_language(place, request.person.id);
        let mut asker = Asker::new(responder, &request, language);
        let Answer { replies, rows, game } = self.answer_with_progress(request, &asker).await;
        asker.expect(&rows);
        let leaves_work = rows.iter().any(|row| !matches!(row.queue(), Queue::Game(_)))
            || game.as_ref().is_some_and(|game| !game.is_live());
        let wait = Wait::Briefly;
        let route = &Route { place, asker: Some(&asker), queue: None, is_retry: false, wait };
        let answered = async {
            for reply in replies {
                self.send(route, None, reply).await?;
            }
            self.deliver_and_play(route, rows, game).await
        };
        // What is left is still in the outbox.
        let _ = answered.await;
        if leaves_work {
            self.more_work.notify_one();
        }
        asker.conclude().await;
        Ok(())
    }

    /// Shows a slow request's progress in one message, whose place the first reply then takes.
    async fn answer_with_progress(
        self: &Arc<Self>,
        request: Request,
        asker: &Asker<'_, impl Responder>,
    ) -> Answer {
        let (place, wait) = (request.place, Wait::Briefly);
        let route = &Route { place, asker: Some(asker), queue: None, is_retry: false, wait };
        let (progress, mut reports) = mpsc::channel::<Message>(1);
        let show = async {
            let mut is_private = None;
            while let Some(mut report) = reports.recv().await {
                if is_private.is_some() {
                    report.placement = Placement::OverProgress;
                }
                let audience = report.private;
                if self.send(route, None, report).await.is_ok() && !asker.is_unanswered() {
                    is_private = Some(audience);
                }
            }
            is_private
        };
        let (mut answer, is_private) = tokio::join!(self.chat.answer(request, progress), show);
        if let Some(reply) = answer.replies.first_mut().filter(|it| Some(it.private) == is_private)
        {
            reply.placement = Placement::OverProgress;
        }
        answer
    }

    /// Waits for all that is under way.
    pub async fn settled(&self) {
        self.schedule.until_idle().await;
    }
}
