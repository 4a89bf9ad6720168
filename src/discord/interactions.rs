//! Answering an interaction in time.

use std::time::Duration;

use super::bot::Bot;
use super::download::{self, Attached};
use super::incoming::{Incoming, InteractionKind};
use super::responder::Exchange;
use crate::chat::{Input, Request, Value};
use crate::outbox::Responder;

/// Discord waits three seconds for the first answer, and the network needs some of them.
const PATIENCE: Duration = Duration::from_millis(1900);

pub async fn answer(bot: &Bot, Incoming { ticket, request, kind }: Incoming) {
    if !bot.is_new(request.id) {
        return;
    }
    let (sink, permit) = (&bot.outbox.sink, bot.admit());
    sink.status.metrics.interactions.add(1);
    let is_admitted = permit.is_some();
    let exchange = Exchange::new(sink, ticket, permit);
    match kind {
        InteractionKind::Typing(typed) => {
            suggest(bot, &exchange, &request, is_admitted.then_some(typed)).await
        }
        InteractionKind::Action(_) if !is_admitted => refuse(bot, &exchange, &request).await,
        InteractionKind::Action(file) => {
            let defer_if_late = async {
                tokio::time::sleep(PATIENCE).await;
                exchange.defer().await;
                std::future::pending().await
            };
            tokio::select! {
                () = carry_out(bot, &exchange, request, file) => {}
                () = defer_if_late => {}
            }
        }
    }
}

async fn carry_out(
    bot: &Bot,
    exchange: &Exchange<'_>,
    mut request: Request,
    file: Option<(String, Attached)>,
) {
    if let (Some((name, file)), Input::Command { options, .. }) = (file, &mut request.input) {
        options.insert(name, Value::File(download::fetch(&bot.outbox.sink.api, &file).await));
    }
    if let Err(request) = bot.outbox.answer(request, exchange).await {
        refuse(bot, exchange, &request).await;
    }
}

async fn refuse(bot: &Bot, exchange: &Exchange<'_>, request: &Request) {
    bot.outbox.sink.status.metrics.busy.add(1);
    let _ = exchange.send(&bot.outbox.chat.busy(request), false).await;
}

/// Suggestions cannot be deferred, so there are none if they are late or were not admitted.
async fn suggest(bot: &Bot, exchange: &Exchange<'_>, request: &Request, typed: Option<String>) {
    let mut suggestions = Vec::new();
    if let Some(typed) = typed {
        let found = bot.outbox.chat.complete(request, &typed);
        suggestions = tokio::time::timeout(PATIENCE, found).await.unwrap_or_default();
    }
    exchange.suggest(&suggestions).await;
}
