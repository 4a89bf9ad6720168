//! All that is stored but not yet told: order, retries, tidying and the computers' turns.
//!
//! A front end hands in requests and implements [`Sink`] and [`Responder`]. It drives nothing.
//! An answer is only the quickest way for a row to reach its channel: whatever it fails to
//! deliver, the ticker posts.

mod backoff;
mod delivery;
mod in_flight;
mod letters;
mod sink;
mod ticker;

use std::sync::{Arc, Mutex};

pub use sink::{Responder, Sent, Sink, Undelivered};
pub use ticker::Stopwatch;
use tokio::sync::Semaphore;

use crate::chat::{Answer, Chat, Request};
use crate::service::Receipt;
use backoff::Backoff;
use delivery::Route;
use in_flight::InFlight;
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
        let is_hidden = request.powers.barred_from_apps;
        let Answer { reply, outgoing } = self.chat.answer(request).await;
        let route = Route { claim: &claim, responder: Some(responder), is_hidden };
        let computer_is_next = outgoing.iter().any(|it| it.game.computer_on_turn().is_some());
        let answered = async {
            if let Some(reply) = reply {
                self.send(route, Vec::new(), reply.message, reply.replaces).await?;
            }
            self.deliver(route, outgoing).await?;
            if computer_is_next { self.play_computers(route).await } else { Ok(()) }
        };
        // What is left is still in the outbox.
        let _ = answered.await;
        Ok(())
    }

    /// Waits for all that is under way.
    pub async fn settled(&self) {
        self.in_flight.none_left().await;
    }
}
