//! A `Request` in, an `Answer` out: the commands, and what a reply says and shows.

mod buttons;
pub mod commands;
mod context;
mod handlers;
mod reply;
mod request;
pub mod views;

use std::sync::Arc;

pub use buttons::{Action, Button, ButtonId, Style};
pub use reply::{Answer, File, Message};
pub use request::{Input, Powers, Request, Value};

use crate::game::{Person, Place};
use crate::service::{Service, Which};
use crate::text::{Language, say};
use context::Context;

pub struct Chat {
    service: Service,
    /// For servers that have not chosen.
    language: Language,
}

impl Chat {
    pub fn new(service: Service, language: Language) -> Arc<Self> {
        Arc::new(Self { service, language })
    }

    pub async fn close(&self) {
        self.service.close().await;
    }

    /// Always gives an answer, also if the command panics.
    pub async fn answer(self: &Arc<Self>, request: Request) -> Answer {
        let chat = Arc::clone(self);
        let work = tokio::spawn(async move { Context::new(&chat, &request).answer().await });
        work.await.unwrap_or_else(|error| {
            tracing::error!(%error, "a command failed");
            Answer::new(Message::private(say!(self.language, "failed-inside")))
        })
    }

    /// The person whose turn it is in a channel.
    pub async fn on_turn(&self, place: Place) -> Option<Person> {
        let game = self.service.find(place.channel, Which::Latest).await.ok()?;
        game.table().at(game.turn()?)?.person()
    }
}
