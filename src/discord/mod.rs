//! The Discord front end: interactions in, answers out. Only this layer knows serenity.

mod api;
mod bot;
mod download;
mod error;
mod gateway;
mod health;
mod incoming;
mod interactions;
mod metrics;
mod payload;
mod registration;
mod responder;
mod sink;
mod throttle;

use std::sync::Arc;
use std::time::Duration;

use api::Api;
use bot::Bot;
use error::DiscordError;
use gateway::Gateway;
use sink::DiscordSink;
use tokio::net::TcpListener;

use crate::chat::Chat;
use crate::outbox::Outbox;
use crate::settings::{Settings, Token};

/// How long the answers under way may take when the bot is told to stop.
const GRACE: Duration = Duration::from_millis(3500);

/// Runs until the process is told to stop, or Discord refuses the bot.
pub async fn run(chat: &Arc<Chat>, settings: &Settings, token: &Token) -> Result<(), DiscordError> {
    let mut stop = std::pin::pin!(stop_signal());
    let listener = match settings.health {
        Some(address) => Some(TcpListener::bind(address).await.map_err(DiscordError::Health)?),
        None => None,
    };
    let share = settings.shards.map_or(1.0, |it| f64::from(it.count()) / f64::from(it.total));
    let start = async {
        let api = Api::connect(token, settings.api_url.clone(), chat.timing)
            .await
            .map_err(DiscordError::during("reach Discord"))?;
        chat.set_command_ids(registration::register(&api, settings).await?);
        let outbox = Outbox::new(Arc::clone(chat), DiscordSink::new(api, share));
        let bot = Arc::new(Bot::new(outbox));
        Gateway::connect(&bot, token, settings.shards).await.map(|gateway| (bot, gateway))
    };
    let (bot, mut gateway) = tokio::select! {
        biased;
        () = &mut stop => return Ok(()),
        started = start => started?,
    };
    if let Some(listener) = listener {
        tokio::spawn(health::serve(listener, Arc::clone(&bot)));
    }
    let outcome = tokio::select! {
        () = stop => Ok(()),
        never = bot.outbox.keep_ticking() => match never {},
        error = gateway.failure() => Err(error),
        () = bot.outbox.sink.api.token_rejected.notified() => Err(DiscordError::WrongToken),
    };
    tracing::debug!("stopping");
    let finish = async {
        gateway.close().await;
        bot.outbox.settled().await;
    };
    let _ = tokio::time::timeout(GRACE, finish).await;
    outcome
}

/// Ctrl-C or SIGTERM.
async fn stop_signal() {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        if let Ok(mut terminate) = signal(SignalKind::terminate()) {
            return tokio::select! {
                _ = terminate.recv() => {}
                _ = tokio::signal::ctrl_c() => {}
            };
        }
    }
    let _ = tokio::signal::ctrl_c().await;
}
