//! A `Request` in, an `Answer` out: the commands, and what a reply says and shows.

mod buttons;
mod chores;
pub mod commands;
mod context;
mod finish;
mod handlers;
mod quota;
mod reply;
mod request;
mod suggestions;
pub mod views;
mod visits;

use std::sync::{Arc, Mutex};

pub use buttons::{Action, Button, ButtonId, Step, Style};
pub use chores::Delivery;
pub use reply::{Answer, File, Message, Receipt};
pub use request::{Input, Permission, Powers, Request, Upload, Value};
#[cfg(feature = "internals")]
pub use suggestions::Suggestion;
pub use visits::Visit;

use crate::game::{Game, Person, Place, UserId};
use crate::service::{Service, Which};
use crate::text::{Language, say};
use chores::Setbacks;
use context::Context;
use quota::Quota;
use views::Voice;
use visits::Visits;

/// Requests from one channel that may be under way.
const MOST_VISITS: usize = 32;

pub struct Chat {
    pub service: Service,
    /// For servers that have not chosen.
    language: Language,
    visits: Visits,
    quota: Quota,
    setbacks: Mutex<Setbacks>,
}

impl Chat {
    pub fn new(service: Service, language: Language) -> Arc<Self> {
        Arc::new(Self {
            service,
            language,
            visits: Visits::default(),
            quota: Quota::default(),
            setbacks: Mutex::default(),
        })
    }

    /// To hold until the answer to a request has been delivered. `None` if the channel has too many.
    pub fn visit(&self, place: Place) -> Option<Visit> {
        self.visits.begin(place, MOST_VISITS)
    }

    /// Always gives an answer, also if the command panics.
    pub async fn answer(self: &Arc<Self>, request: Request) -> Answer {
        let (chat, language) =
            (Arc::clone(self), self.private_language(request.place, request.person.id));
        guarded(language, async move { Context::new(&chat, &request).answer().await }).await
    }

    /// For a request that there is no room for.
    pub fn busy(&self, request: &Request) -> Message {
        Message::private(say!(self.private_language(request.place, request.person.id), "busy"))
    }

    /// The person whose turn it is in a channel.
    pub async fn on_turn(&self, place: Place) -> Option<Person> {
        let game = self.service.find(place.channel, Which::Latest).await.ok()?;
        game.table().person_at(game.turn()?)
    }

    pub fn public_language(&self, place: Place) -> Language {
        self.service.server(place).language.unwrap_or(self.language)
    }

    pub fn private_language(&self, place: Place, user: UserId) -> Language {
        self.service.personal(user).language.unwrap_or_else(|| self.public_language(place))
    }

    fn voice<'g>(&self, language: Language, game: &'g Game) -> Voice<'g> {
        Voice { language, game, downtime: self.service.downtime() }
    }
}

/// Runs `work` as a task of its own, so that a panic ends nothing else.
pub async fn guarded(
    language: Language,
    work: impl Future<Output = Answer> + Send + 'static,
) -> Answer {
    tokio::spawn(work).await.unwrap_or_else(|error| {
        tracing::error!(%error, "a command failed");
        Answer::new(Message::private(say!(language, "failed-inside")))
    })
}
