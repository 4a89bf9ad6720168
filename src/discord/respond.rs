//! Answering an interaction in time.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::Interaction;

use super::Bot;
use super::channel::delivery;
use super::download::{self, Attached};
use super::incoming::{self, Incoming, Kind};
use super::line::Line;
use super::payload::{Callback, Payload};
use crate::chat::{Answer, Delivery, Input, Message, Request, Value, Visit};
use crate::text::say;

/// Discord waits three seconds for the first answer, and the network needs some of them.
const PATIENCE: Duration = Duration::from_millis(1900);

pub async fn to(bot: &Arc<Bot>, interaction: Interaction) {
    let Some(Incoming { ticket, request, kind }) = incoming::read(&interaction) else { return };
    drop(interaction);
    let line = Line { api: &bot.api, ticket };
    match kind {
        Kind::Typing(typed) => suggest(bot, &line, &request, &typed).await,
        Kind::Action(file) => {
            let Some(visit) = bot.chat.visit(request.place) else { return };
            Exchange { bot, line, visit }.run(request, file).await;
        }
    }
}

/// Suggestions cannot be deferred, so late ones are left out.
async fn suggest(bot: &Bot, line: &Line<'_>, request: &Request, typed: &str) {
    let suggestions = bot.chat.suggest(request.place, request.person.id, typed);
    let suggestions = tokio::time::timeout(PATIENCE, suggestions).await.unwrap_or_default();
    let choices: Vec<_> =
        suggestions.iter().map(|it| json!({"name": it.shown, "value": it.value})).collect();
    if let Err(error) =
        line.first(Payload::json(json!({"choices": choices})).callback(Callback::Suggest)).await
    {
        tracing::debug!(%error, "suggestions were not delivered");
    }
}

/// One command or button press. Whatever public news it fails to deliver stays untold, and is
/// posted in the channel by a later round.
struct Exchange<'a> {
    bot: &'a Arc<Bot>,
    line: Line<'a>,
    visit: Visit,
}

impl Exchange<'_> {
    async fn run(&self, request: Request, file: Option<(String, Attached)>) {
        let mut work = pin!(self.work(request, file));
        let (message, delivered, then) = match tokio::time::timeout(PATIENCE, &mut work).await {
            Ok(Answer { message, replaces, then }) => {
                let delivered = delivery(self.line.answer(&message, replaces).await);
                (message, delivered, then)
            }
            Err(_) => return self.complete(tokio::join!(self.line.defer(), work).1).await,
        };
        if delivered == Delivery::Failed {
            return;
        }
        let follow = async {
            if let Some(message) = &then {
                self.follow_up(message).await;
            }
        };
        tokio::join!(self.bot.settle(&self.visit, &message, delivered), follow);
    }

    async fn work(&self, mut request: Request, file: Option<(String, Attached)>) -> Answer {
        if let (Some((name, file)), Input::Command { options, .. }) = (file, &mut request.input) {
            options.insert(name, Value::File(download::fetch(&self.bot.api, &file).await));
        }
        self.bot.chat.answer(request).await
    }

    /// Finishes the deferred, private answer with an edit. Anything public follows as new messages.
    async fn complete(&self, Answer { message, then, .. }: Answer) {
        let done = Message::private(say!(message.language, "done"));
        let private = if message.private { &message } else { &done };
        if delivery(self.line.complete(private).await.map(|()| None)) == Delivery::Failed {
            return;
        }
        for public in [&message].into_iter().chain(&then).filter(|it| !it.private) {
            self.follow_up(public).await;
        }
    }

    async fn follow_up(&self, message: &Message) {
        let delivered = delivery(self.line.follow_up(message).await.map(Some));
        self.bot.settle(&self.visit, message, delivered).await;
    }
}
