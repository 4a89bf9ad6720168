//! Answering an interaction in time.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use serenity::all::Interaction;
use tokio::sync::SemaphorePermit;

use super::Bot;

use super::download::{self, Attached};
use super::incoming::{self, Incoming, Kind};
use super::line::Line;
use super::payload::{Callback, Payload};
use crate::chat::{Answer, Delivery, Input, Message, Request, Value, Visit};
use crate::game::Time;
use crate::text::say;

/// Discord waits three seconds for the first answer, and the network needs some of them.
const PATIENCE: Duration = Duration::from_millis(1900);

pub async fn to(bot: &Arc<Bot>, interaction: Interaction) {
    let Some(Incoming { ticket, request, kind }) = incoming::read(&interaction) else { return };
    drop(interaction);
    if !bot.door.is_new(request.id) {
        return;
    }
    bot.metrics.interactions.add(1);
    let line = Line { api: &bot.api, ticket };
    match (kind, bot.door.admit()) {
        (Kind::Typing(typed), admitted) => {
            suggest(bot, &line, &request, admitted.map(|it| (it, typed))).await
        }
        (Kind::Action(file), Some(admitted)) if let Some(visit) = bot.chat.visit(request.place) => {
            Exchange { bot, line, visit }.run(request, file, admitted).await;
        }
        (Kind::Action(_), _) => {
            bot.metrics.busy.add(1);
            if let Err(error) = line.answer(&bot.chat.busy(&request), false).await {
                tracing::debug!(%error, "a refusal was not delivered");
            }
        }
    }
}

/// Suggestions cannot be deferred, so there are none if they are late or were not admitted.
async fn suggest(
    bot: &Bot,
    line: &Line<'_>,
    request: &Request,
    typed: Option<(SemaphorePermit<'_>, String)>,
) {
    let mut suggestions = Vec::new();
    if let Some((_admitted, typed)) = typed {
        let found = bot.chat.suggest(request.place, request.person.id, &typed);
        suggestions = tokio::time::timeout(PATIENCE, found).await.unwrap_or_default();
    }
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
    async fn run(
        &self,
        request: Request,
        file: Option<(String, Attached)>,
        admitted: SemaphorePermit<'_>,
    ) {
        let mut work = pin!(async {
            let (_admitted, started) = (admitted, Instant::now());
            let answer = self.work(request, file).await;
            self.bot.metrics.answer_microseconds.add(started.elapsed().as_micros() as u64);
            answer
        });
        let (answer, is_delivered) = match tokio::time::timeout(PATIENCE, &mut work).await {
            Ok(answer) => {
                let is_delivered = self.answer(&answer).await;
                (answer, is_delivered)
            }
            Err(_) => {
                self.bot.metrics.deferred.add(1);
                let (_, answer) = tokio::join!(self.line.defer(), work);
                let is_delivered = self.complete(&answer).await;
                (answer, is_delivered)
            }
        };
        let computer_is_next = answer.then.as_ref().unwrap_or(&answer.message).computer_is_next;
        drop(answer);
        if is_delivered
            && computer_is_next
            && let Some(moves) = self.bot.chat.computer_moves(&self.visit, Time::now()).await
        {
            self.follow_up(&moves).await;
        }
    }

    async fn work(&self, mut request: Request, file: Option<(String, Attached)>) -> Answer {
        if let (Some((name, file)), Input::Command { options, .. }) = (file, &mut request.input) {
            options.insert(name, Value::File(download::fetch(&self.bot.api, &file).await));
        }
        self.bot.chat.answer(request).await
    }

    /// Returns whether it all arrived.
    async fn answer(&self, Answer { message, replaces, then }: &Answer) -> bool {
        let delivered = self.bot.delivery(self.line.answer(message, *replaces).await, &self.visit);
        if delivered == Delivery::Failed {
            return false;
        }
        let follow = async {
            match then {
                Some(message) => self.follow_up(message).await,
                None => true,
            }
        };
        tokio::join!(self.bot.settle(&self.visit, message, delivered), follow).1
    }

    /// Finishes the deferred, private answer with an edit. Anything public follows as new messages.
    async fn complete(&self, Answer { message, then, .. }: &Answer) -> bool {
        let done = Message::private(say!(message.language, "done"));
        let private = if message.private { message } else { &done };
        let mut is_delivered =
            self.bot.delivery(self.line.complete(private).await.map(|()| None), &self.visit)
                != Delivery::Failed;
        for public in [message].into_iter().chain(then).filter(|it| !it.private) {
            is_delivered = is_delivered && self.follow_up(public).await;
        }
        is_delivered
    }

    async fn follow_up(&self, message: &Message) -> bool {
        let delivered =
            self.bot.delivery(self.line.follow_up(message).await.map(Some), &self.visit);
        self.bot.settle(&self.visit, message, delivered).await;
        delivered != Delivery::Failed
    }
}
