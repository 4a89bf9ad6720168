//! The connections on which Discord sends events: serenity's shards, each under a supervisor.

mod allowance;
mod backoff;
mod events;
mod link;
mod probe;
mod salvage;
mod session;

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{GatewayIntents, Http, ShardManager, ShardManagerOptions};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::{Bot, DiscordError};
use crate::game::Shards;
use crate::settings::Token;
use allowance::{Address, Allowance};
use backoff::{Backoff, Progress};
pub use link::Link;
use session::Ending;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// A shard looks for orders twice a second.
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

pub struct Gateway {
    supervisors: JoinSet<Result<(), DiscordError>>,
    stop: watch::Sender<bool>,
}

/// What the shards of this process share.
struct Cluster {
    bot: Arc<Bot>,
    total: u32,
    /// For new sessions. Each session names its own address for resumes.
    url: String,
    allowance: Allowance,
    /// The shards only read the token from this; every request goes through `Api`.
    http: Arc<Http>,
    /// A runner must have one. It has no address, so it can start nothing by itself.
    manager: Arc<ShardManager>,
    stop: watch::Receiver<bool>,
}

impl Gateway {
    /// Starts the shards by hand. Serenity's `Client` would fall back to Discord's real gateway if
    /// it failed to get the address, even with `DISCORD_API_URL`.
    pub async fn connect(
        bot: &Arc<Bot>,
        token: &Token,
        shards: Option<Shards>,
    ) -> Result<Self, DiscordError> {
        let address = Address::fetch(&bot.outbox.sink.api)
            .await
            .map_err(DiscordError::during("find the gateway"))?;
        let shards = shards.unwrap_or(Shards::all(address.shards.max(1)));
        bot.outbox.chat.service.set_shards(shards);
        bot.outbox.sink.link.start(shards);
        let (http, stop) = (Arc::new(Http::new(token.reveal())), watch::Sender::new(false));
        let cluster = Arc::new(Cluster {
            bot: Arc::clone(bot),
            total: shards.total,
            url: address.url,
            allowance: Allowance::new(&address.session_start_limit),
            manager: idle_manager(&http),
            http,
            stop: stop.subscribe(),
        });
        let supervisors =
            (shards.first..=shards.last).map(|shard| supervise(Arc::clone(&cluster), shard));
        Ok(Self { supervisors: supervisors.collect(), stop })
    }

    /// Waits for an error that reconnecting cannot mend.
    pub async fn failure(&mut self) -> DiscordError {
        match self.supervisors.join_next().await {
            Some(Ok(Err(error))) => error,
            _ => DiscordError::Gateway("a shard stopped".into()),
        }
    }

    /// Says goodbye, so that the bot is shown as offline at once.
    pub async fn close(&mut self) {
        self.stop.send_replace(true);
        let closed = async { while self.supervisors.join_next().await.is_some() {} };
        let _ = tokio::time::timeout(TIME_TO_CLOSE, closed).await;
        self.supervisors.abort_all();
    }
}

impl Cluster {
    async fn stopping(&self) {
        let _ = self.stop.clone().wait_for(|&stop| stop).await;
    }
}

/// Gives a shard one session after another, until the bot stops or is refused.
async fn supervise(cluster: Arc<Cluster>, shard: u32) -> Result<(), DiscordError> {
    let sink = &cluster.bot.outbox.sink;
    let (mut backoff, mut pause) = (Backoff::default(), None);
    loop {
        let turn = async {
            if let Some(pause) = pause {
                tokio::time::sleep(pause).await;
            }
            cluster.allowance.wait_for_turn(&sink.api, shard, pause.is_none()).await
        };
        let turn = tokio::select! {
            turn = turn => turn,
            () = cluster.stopping() => return Ok(()),
        };
        let (ending, progress) = session::run(&cluster, shard, turn).await;
        sink.link.set_up(shard, false);
        match ending {
            Ending::Refused(error) => return Err(error),
            _ if *cluster.stop.borrow() => return Ok(()),
            Ending::Lost(why) => {
                let seconds = pause.insert(backoff.after(progress)).as_secs();
                tracing::warn!(shard, seconds, "{why}; starting a new session after a pause");
                if matches!(progress, Progress::Unreached) {
                    cluster.allowance.refund().await;
                }
            }
        }
    }
}

fn idle_manager(http: &Arc<Http>) -> Arc<ShardManager> {
    let options = ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http: Arc::clone(http),
        intents: INTENTS,
        presence: None,
    };
    ShardManager::new(options).0
}
