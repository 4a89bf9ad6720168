//! The connection on which Discord sends events.

use std::sync::Arc;

use serde::Deserialize;
use serenity::all::{
    Context, EventHandler, GatewayError, GatewayIntents, Http, Interaction, LightMethod, Ready,
    Request, Route, ShardManager, ShardManagerOptions,
};
use serenity::futures::StreamExt;
use serenity::futures::channel::mpsc::UnboundedReceiver;
use tokio::sync::Mutex;

use super::api::Repeat;
use super::{Bot, DiscordError, respond};
use crate::settings::Token;

pub struct Gateway {
    shards: Arc<ShardManager>,
    endings: UnboundedReceiver<Result<(), GatewayError>>,
}

#[derive(Deserialize)]
struct Address {
    url: String,
    shards: u32,
}

impl Gateway {
    /// Starts the shards by hand. Serenity's `Client` would fall back to Discord's real gateway if
    /// it failed to get the address, even with `DISCORD_API_URL`.
    pub async fn connect(bot: &Arc<Bot>, token: &Token) -> Result<Self, DiscordError> {
        let request = Request::new(Route::GatewayBot, LightMethod::Get);
        let address: Address = bot
            .api
            .fetch(request, Repeat::Safely)
            .await
            .map_err(DiscordError::during("find the gateway"))?;
        let (shards, endings) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![Arc::new(Events(Arc::clone(bot)))],
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: address.shards,
            shard_total: address.shards,
            ws_url: Arc::new(Mutex::new(address.url)),
            // The shards only read the token from this; every request goes through `Api`.
            http: Arc::new(Http::new(token.reveal())),
            intents: GatewayIntents::GUILDS,
            presence: None,
        });
        shards.initialize().map_err(|error| DiscordError::Gateway(error.to_string()))?;
        Ok(Self { shards, endings })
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
        let _ = tokio::time::timeout(std::time::Duration::from_secs(1), self.shards.shutdown_all())
            .await;
    }
}

struct Events(Arc<Bot>);

#[serenity::async_trait]
impl EventHandler for Events {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, servers = ready.guilds.len(), "connected");
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let _in_flight = self.0.in_flight.read().await;
        respond::to(&self.0, interaction).await;
    }
}
