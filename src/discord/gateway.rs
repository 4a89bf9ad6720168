//! The connection on which Discord sends events.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    ConnectionStage, Context, EventHandler, GatewayError, GatewayIntents, Guild, Http, Interaction,
    LightMethod, Ready, Request, Route, ShardId, ShardManager, ShardManagerOptions,
    UnavailableGuild,
};
use serenity::futures::StreamExt;
use serenity::futures::channel::mpsc::UnboundedReceiver;
use tokio::sync::Mutex;

use super::api::Repeat;
use super::{Bot, DiscordError, interactions};
use crate::game::{GuildId, Shards};
use crate::service::StoreError;
use crate::settings::Token;

pub struct Gateway {
    manager: Arc<ShardManager>,
    endings: UnboundedReceiver<Result<(), GatewayError>>,
}

/// The state of the connection, for others to watch.
#[derive(Default)]
pub struct Link(OnceLock<(Arc<ShardManager>, Shards)>);

impl Link {
    pub async fn shards_down(&self) -> Vec<u32> {
        let Some((manager, shards)) = self.0.get() else { return vec![0] };
        let runners = manager.runners.lock().await;
        let stage = |shard| runners.get(&ShardId(shard)).map(|runner| runner.stage);
        let is_down = |&shard: &u32| stage(shard) != Some(ConnectionStage::Connected);
        (shards.first..=shards.last).filter(is_down).collect()
    }
}

#[derive(Deserialize)]
struct Address {
    url: String,
    shards: u32,
    session_start_limit: Allowance,
}

/// How many more times the bot may identify today. Discord resets the token of one that overdraws.
#[derive(Deserialize)]
struct Allowance {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

/// Left for the reconnections of a running bot.
const SPARE_IDENTIFIES: u32 = 50;

impl Gateway {
    /// Starts the shards by hand. Serenity's `Client` would fall back to Discord's real gateway if
    /// it failed to get the address, even with `DISCORD_API_URL`.
    pub async fn connect(
        bot: &Arc<Bot>,
        token: &Token,
        shards: Option<Shards>,
    ) -> Result<Self, DiscordError> {
        let request = Request::new(Route::GatewayBot, LightMethod::Get);
        let address: Address = bot
            .outbox
            .sink
            .api
            .fetch(request, Repeat::Safely)
            .await
            .map_err(DiscordError::during("find the gateway"))?;
        let shards = shards.unwrap_or(Shards::all(address.shards.max(1)));
        let Allowance { remaining, reset_after } = address.session_start_limit;
        if remaining < shards.count() + SPARE_IDENTIFIES {
            let minutes = reset_after / 60_000;
            tracing::warn!(
                minutes,
                "the bot has restarted too often today, and waits for Discord's limit"
            );
            tokio::time::sleep(Duration::from_millis(reset_after)).await;
        }
        let (manager, endings) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![Arc::new(Events(Arc::clone(bot)))],
            raw_event_handlers: Vec::new(),
            shard_index: shards.first,
            shard_init: shards.count(),
            shard_total: shards.total,
            ws_url: Arc::new(Mutex::new(address.url)),
            // The shards only read the token from this; every request goes through `Api`.
            http: Arc::new(Http::new(token.reveal())),
            intents: GatewayIntents::GUILDS,
            presence: None,
        });
        manager.initialize().map_err(|error| DiscordError::Gateway(error.to_string()))?;
        bot.outbox.chat.service.set_shards(shards);
        let _ = bot.outbox.sink.link.0.set((Arc::clone(&manager), shards));
        Ok(Self { manager, endings })
    }

    /// Waits for an error that reconnecting cannot mend.
    pub async fn failure(&mut self) -> DiscordError {
        match self.endings.next().await {
            Some(Err(GatewayError::InvalidAuthentication)) => DiscordError::WrongToken,
            Some(Err(error)) => DiscordError::Gateway(error.to_string()),
            _ => DiscordError::Gateway("no shard is left".into()),
        }
    }

    pub async fn close(&self) {
        let _ = tokio::time::timeout(Duration::from_secs(1), self.manager.shutdown_all()).await;
    }
}

struct Events(Arc<Bot>);

#[serenity::async_trait]
impl EventHandler for Events {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, servers = ready.guilds.len(), "connected");
        let Some(shard) = ready.shard else { return };
        let shards = Shards { first: shard.id.0, last: shard.id.0, total: shard.total };
        let guilds: Vec<_> = ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
        log(self.0.outbox.chat.service.servers_are(shards, &guilds).await);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        log(self.0.outbox.chat.service.server_returned(GuildId(guild.id.get())).await);
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // An unavailable server is having an outage, and has not removed the bot.
        if !guild.unavailable {
            log(self.0.outbox.chat.service.server_left(GuildId(guild.id.get())).await);
        }
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        interactions::answer(&self.0, interaction).await;
    }
}

fn log(stored: Result<(), StoreError>) {
    if let Err(error) = stored {
        tracing::error!(%error, "the database failed");
    }
}
