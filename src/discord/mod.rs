//! The Discord front end: interactions in, answers out. Only this layer knows serenity.

mod api;
mod bot;
mod download;
mod error;
mod gateway;
mod health;
mod incoming;
mod interactions;
mod invite;
mod metrics;
mod payload;
mod people;
mod portal;
mod registration;
mod responder;
mod sink;
mod throttle;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use api::{Api, Repeat};
use bot::Bot;
pub use error::DiscordError;
use gateway::Gateway;
use metrics::Status;
pub use portal::Portal;
use serenity::all::InstallationContext;
use sink::DiscordSink;
use tokio::net::TcpListener;
use tokio::sync::Notify;

use crate::app::App;
use crate::chat::Chat;
use crate::settings::{Settings, Token, link};

/// How long the answers under way may take when the bot is told to stop.
const GRACE: Duration = Duration::from_millis(3500);

/// Runs until the process is told to stop, or Discord refuses the bot.
pub async fn run(chat: &Arc<Chat>, settings: &Settings, token: &Token) -> Result<(), DiscordError> {
    serve(chat, settings, token).await.map_err(|error| error.with_api_url(settings))
}

async fn serve(chat: &Arc<Chat>, settings: &Settings, token: &Token) -> Result<(), DiscordError> {
    let mut stop = pin!(stop_signal());
    let status = Arc::new(Status::default());
    if let Some(address) = settings.health {
        let listener = TcpListener::bind(address).await.map_err(DiscordError::Health)?;
        let address = listener.local_addr().map_err(DiscordError::Health)?;
        tracing::info!(%address, "serving /healthz and /metrics");
        tokio::spawn(health::serve(listener, Arc::clone(chat), Arc::clone(&status)));
    }
    let api = tokio::select! {
        biased;
        () = &mut stop => return Ok(()),
        api = Api::connect(token, settings.api_url.clone(), chat.timing, Repeat::UntilAnswered) => api,
    };
    let api = api.map_err(DiscordError::during("reach Discord"))?;
    // If the bot ran, clocks would too, and nobody could move.
    if api.application.has_endpoint() {
        return Err(DiscordError::HasEndpoint { page: api.application.page("information") });
    }
    if let Some(url) = api.application.privacy_policy_url.as_deref().and_then(link) {
        let _ = chat.portal_privacy_url.set(url);
    }
    let share = settings.shards.map_or(1.0, |it| f64::from(it.count()) / f64::from(it.total));
    let bot = Arc::new(Bot::new(App::new(Arc::clone(chat), DiscordSink::new(api, status, share))));

    let api = &bot.app.sink.api;
    invite::links(&api.application, settings).iter().for_each(|line| println!("{line}"));
    if api.application.link(InstallationContext::Guild).is_some_and(|link| !link.adds_bot()) {
        tracing::warn!(
            "the application's default install link lacks the scope `bot`, so servers that use it get no reminders \
             or threads; `kinaschack setup` adds it"
        );
    }
    let registered = Notify::new();
    let mut refusal = pin!(async {
        match registration::register(api, settings, &chat.command_ids).await {
            Ok(()) => registered.notify_one(),
            Err(error) => return error,
        }
        std::future::pending().await
    });
    let connect = async {
        // If it takes longer, the bot plays with the commands that Discord already has.
        let _ = tokio::time::timeout(chat.timing.request, registered.notified()).await;
        Gateway::connect(&bot, token, settings.shards).await
    };
    let mut gateway = tokio::select! {
        biased;
        () = &mut stop => return Ok(()),
        error = &mut refusal => return Err(error),
        gateway = connect => gateway?,
    };

    let outcome = tokio::select! {
        () = stop => Ok(()),
        never = bot.app.ticker.keep_ticking() => match never {},
        error = refusal => Err(error),
        error = gateway.failure() => Err(error),
        () = api.token_rejected.notified() => Err(DiscordError::WrongToken),
    };
    tracing::debug!("stopping");
    let finish = async {
        gateway.close().await;
        bot.app.settled().await;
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
