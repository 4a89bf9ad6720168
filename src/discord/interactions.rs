//! Answering an interaction in time.

use std::sync::Arc;
use std::time::Duration;

use super::bot::Bot;
use super::download::{self, Attached};
use super::incoming::{Incoming, InteractionKind};
use super::responder::Exchange;
use crate::chat::{Input, Request, Value};
use crate::outbox::Responder;

/// Discord waits three seconds for the first answer, and the network needs some of them.
const DEFER_AFTER: Duration = Duration::from_millis(1900);

pub async fn answer(bot: &Bot, Incoming { ticket, request, kind }: Incoming) {
    if !bot.is_new(request.id) {
        return;
    }
    let sink = &bot.app.sink;
    sink.status.metrics.interactions.add(1);
    let admitted =
        bot.people.line_up(request.person.id).and_then(|in_line| Some((in_line, bot.admit()?)));
    let (in_line, permit) = admitted.unzip();
    let exchange = Arc::new(Exchange::new(Arc::clone(sink), ticket, permit));
    match (kind, in_line) {
        (InteractionKind::Typing { .. }, None) => exchange.suggest(&[]).await,
        (InteractionKind::Typing { option, typed }, Some(in_line)) => {
            // Suggestions cannot be deferred, so there are none if they are late.
            let found = in_line.in_turn(bot.app.chat.complete(&request, &option, &typed));
            exchange
                .suggest(&tokio::time::timeout(DEFER_AFTER, found).await.unwrap_or_default())
                .await;
        }
        (InteractionKind::Action(_), None) => refuse(bot, &exchange, &request).await,
        (InteractionKind::Action(file), Some(in_line)) => {
            let defer_if_late = async {
                tokio::time::sleep(DEFER_AFTER).await;
                exchange.defer().await;
                std::future::pending().await
            };
            tokio::select! {
                () = in_line.in_turn(Box::pin(carry_out(bot, &exchange, request, file))) => {}
                () = defer_if_late => {}
            }
        }
    }
}

async fn carry_out(
    bot: &Bot,
    exchange: &Arc<Exchange>,
    mut request: Request,
    file: Option<(String, Attached)>,
) {
    if let (Some((name, file)), Input::Command { options, .. }) = (file, &mut request.input) {
        options.insert(name, Value::File(download::fetch(&bot.app.sink.api, &file).await));
    }
    if let Err(request) = bot.app.answer(request, exchange.clone()).await {
        refuse(bot, exchange, &request).await;
    }
}

async fn refuse(bot: &Bot, exchange: &Arc<Exchange>, request: &Request) {
    bot.app.sink.status.metrics.busy.add(1);
    let _ = exchange.send(&bot.app.chat.busy(request)).await;
}
