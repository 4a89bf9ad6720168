//! What the shards of this process share.

use std::sync::Arc;

use serenity::all::{GatewayIntents, Http, ShardManager, ShardManagerOptions};
use tokio::sync::watch;

use super::allowance::{Address, Allowance};
use crate::discord::bot::Bot;
use crate::settings::{Timing, Token};

pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

pub struct Cluster {
    pub bot: Arc<Bot>,
    pub timing: Timing,
    pub total: u32,
    /// The address for new sessions. Each session names its own for resumes.
    pub url: String,
    pub allowance: Allowance,
    /// The shards only read the token from this; every request goes through `Api`.
    pub http: Arc<Http>,
    /// A runner must have a manager. This one has no address, so it can start nothing by itself.
    pub manager: Arc<ShardManager>,
    pub stop: watch::Receiver<bool>,
}

impl Cluster {
    pub fn new(
        bot: &Arc<Bot>,
        token: &Token,
        total: u32,
        address: Address,
        stop: watch::Receiver<bool>,
    ) -> Self {
        let http = Arc::new(Http::new(token.reveal()));
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: INTENTS,
            presence: None,
        });
        let allowance = Allowance::new(&address.session_start_limit);
        let timing = bot.app.sink.api.timing;
        Self {
            bot: Arc::clone(bot),
            timing,
            total,
            url: address.url,
            allowance,
            http,
            manager,
            stop,
        }
    }

    pub async fn stopping(&self) {
        let _ = self.stop.clone().wait_for(|&stop| stop).await;
    }
}
