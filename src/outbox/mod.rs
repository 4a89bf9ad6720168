//! All that is stored but not yet told: order, retries, tidying and the computers' turns.
//!
//! A front end hands in requests and implements [`Sink`] and [`Responder`]. It drives nothing.
//! An answer is only the quickest way for a row to reach its channel: whatever it fails to
//! deliver, the ticker posts.

mod anchors;
mod backoff;
mod delivery;
mod in_flight;
mod letters;
mod route;
mod sending;
mod sink;
mod ticker;

use std::sync::{Arc, Mutex};

pub use sink::{Responder, Sent, Sink, Undelivered};
pub use ticker::Stopwatch;
use tokio::sync::Semaphore;

use crate::chat::{Answer, Chat, Message, Request};
use crate::service::Receipt;
use crate::text::say;
use backoff::Backoff;
use in_flight::InFlight;
use route::{Asker, Route};
use ticker::Faults;

/// Requests from one channel that may be under way.
const MOST_IN_A_CHANNEL: usize = 32;
/// Each holds a game, and a picture while it waits to post it. The rest are taken at a later tick.
const CHANNELS_AT_ONCE: usize = 64;

pub struct Outbox<S> {
    pub chat: Arc<Chat>,
    pub sink: S,
    in_flight: InFlight,
    backoff: Backoff,
    faults: Faults,
    /// What channels have heard although the database does not know it yet.
    unsaved: Mutex<Vec<Receipt>>,
    /// These two are apart, so that no amount of thinking delays a deadline.
    posting: Arc<Semaphore>,
    thinking: Arc<Semaphore>,
}

impl<S: Sink> Outbox<S> {
    pub fn new(chat: Arc<Chat>, sink: S) -> Arc<Self> {
        Arc::new(Self {
            chat,
            sink,
            in_flight: InFlight::default(),
            backoff: Backoff::default(),
            faults: Faults::default(),
            unsaved: Mutex::default(),
            posting: Semaphore::new(CHANNELS_AT_ONCE).into(),
            thinking: Semaphore::new(CHANNELS_AT_ONCE).into(),
        })
    }

    /// Carries out a request, and answers with all that its channel has yet to hear. Gives the
    /// request back untouched if the channel has too many under way.
    pub async fn answer(
        self: &Arc<Self>,
        request: Request,
        responder: &impl Responder,
    ) -> Result<(), Box<Request>> {
        let Some(claim) = self.in_flight.begin(request.place, MOST_IN_A_CHANNEL) else {
            return Err(request.into());
        };
        let asker = Asker::new(responder, request.input.pressed(), request.powers.barred_from_apps);
        let language = self.chat.private_language(request.place, request.person.id);
        let route = &Route { claim: &claim, asker: Some(asker) };
        let Answer { replies, outgoing } = self.chat.answer(request).await;
        let answered = async {
            for reply in replies {
                self.send(route, Vec::new(), reply).await?;
            }
            self.deliver_and_play(route, outgoing).await
        };
        // What is left is still in the outbox.
        let _ = answered.await;
        match route.asker.as_ref().filter(|asker| asker.is_unanswered()) {
            Some(asker) if asker.is_command() => {
                let noted = Message { language, ..Message::private(say!(language, "noted")) };
                _ = responder.send(&noted, false).await;
            }
            Some(asker) => asker.release_press().await,
            None => {}
        }
        Ok(())
    }

    /// Waits for all that is under way.
    pub async fn settled(&self) {
        self.in_flight.none_left().await;
    }
}
