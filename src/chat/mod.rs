//! A `Request` in, an `Answer` out: the commands, and what a reply says and shows.

mod buttons;
mod chores;
pub mod commands;
mod context;
mod finish;
mod handlers;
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
use tokio::sync::Semaphore;
pub use visits::Visit;

use crate::game::{Game, Person, Place, UserId};
use crate::service::{Service, Which};
use crate::text::{Language, say};
use chores::Setbacks;
use context::Context;
use views::Voice;
use visits::Visits;

pub struct Chat {
    pub service: Service,
    /// For servers that have not chosen.
    language: Language,
    visits: Visits,
    setbacks: Mutex<Setbacks>,
    /// One for each picture that may be drawn at once.
    easels: Semaphore,
}

impl Chat {
    pub fn new(service: Service, language: Language) -> Arc<Self> {
        Arc::new(Self {
            service,
            language,
            visits: Visits::default(),
            setbacks: Mutex::default(),
            easels: Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)),
        })
    }

    /// To hold until the answer to a request has been delivered.
    pub fn visit(&self, place: Place) -> Option<Visit> {
        self.visits.begin(place, usize::MAX)
    }

    /// Always gives an answer, also if the command panics.
    pub async fn answer(self: &Arc<Self>, request: Request) -> Answer {
        let (chat, language) =
            (Arc::clone(self), self.private_language(request.place, request.person.id));
        let work = tokio::spawn(async move { Context::new(&chat, &request).answer().await });
        work.await.unwrap_or_else(|error| {
            tracing::error!(%error, "a command failed");
            Answer::new(Message::private(say!(language, "failed-inside")))
        })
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
