//! The connections on which Discord sends events: serenity's shards, each under a supervisor.

mod allowance;
mod cluster;
mod events;
mod forms;
mod probe;
mod salvage;
mod session;

use std::sync::Arc;
use std::time::Duration;

use allowance::{Address, ReconnectBackoff, SessionReach};
use cluster::Cluster;
use kinaschack_core::game::Shards;
use session::SessionEnd;
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::api::Repeat;
use super::bot::Bot;
use super::error::DiscordError;
use crate::settings::{Token, in_environment};

/// A shard looks for orders twice a second.
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

pub struct Gateway {
    supervisors: JoinSet<Result<(), DiscordError>>,
    stop: watch::Sender<bool>,
}

impl Gateway {
    /// Starts the shards by hand. Serenity's `Client` would fall back to Discord's real gateway if
    /// it failed to get the address, even with `DISCORD_API_URL`.
    pub async fn connect(
        bot: &Arc<Bot>,
        token: &Token,
        shards: Option<Shards>,
    ) -> Result<Self, DiscordError> {
        let address = Address::fetch(&bot.app.sink.api, Repeat::UntilAnswered)
            .await
            .map_err(DiscordError::during("find the gateway"))?;
        let shards = shards.unwrap_or(Shards::all(address.shards.max(1)));
        bot.app.chat.service.set_shards(shards);
        bot.app.sink.status.shards.start(shards);
        let stop = watch::Sender::new(false);
        let cluster = Arc::new(Cluster::new(bot, token, shards.total, address, stop.subscribe()));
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

/// Gives a shard one session after another, until the bot stops or is refused.
async fn supervise(cluster: Arc<Cluster>, shard: u32) -> Result<(), DiscordError> {
    let sink = &cluster.bot.app.sink;
    let mut backoff = ReconnectBackoff::default();
    let mut pause = None;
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
        sink.status.shards.set_up(shard, false);
        match ending {
            SessionEnd::Refused(error) => return Err(error),
            _ if *cluster.stop.borrow() => return Ok(()),
            SessionEnd::Lost(mut why) => {
                let seconds =
                    pause.insert(backoff.after(progress, sink.api.timing.reconnect)).as_secs();
                if matches!(progress, SessionReach::Unreached) {
                    cluster.allowance.refund().await;
                    why += &about_proxy().unwrap_or_default();
                }
                tracing::warn!(shard, seconds, "{why}; starting a new session after a pause");
            }
        }
    }
}

/// The requests follow these variables, and serenity's gateway does not. A value may hold a password.
fn about_proxy() -> Option<String> {
    let names = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
    let name = names.into_iter().find(|name| in_environment(name).is_some())?;
    Some(format!(
        ". That connection does not go through the proxy in {name}, so this machine must be allowed \
         to reach *.discord.gg on port 443 directly"
    ))
}
