//! The events that the bot acts on, each in a task of its own.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use kinaschack_core::game::{ChannelId, GuildId, Place, Shards};
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ChannelType, Context, Event, GuildChannel, Interaction, RawEventHandler, ReadyEvent,
    UnknownEvent,
};
use tokio::sync::SetOnce;
use tokio::sync::mpsc::UnboundedSender;

use super::probe::Signal;
use super::{forms, salvage};
use crate::discord::bot::Bot;
use crate::discord::{incoming, interactions};
use crate::service::{Service, lock};

pub struct Events {
    pub bot: Arc<Bot>,
    /// This one shard.
    pub own: Shards,
    pub signals: UnboundedSender<Signal>,
    /// The shard's servers that have the bot, once that is known.
    pub servers: Mutex<Option<HashSet<GuildId>>>,
    /// Set by the first READY, whose task an interaction's may overtake.
    pub has_been_ready: SetOnce<()>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(it) => self.answer(it.interaction).await,
            Event::Ready(mut it) => {
                let guilds = std::mem::take(&mut it.ready.guilds);
                let guilds = guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
                self.ready(Some(it.into()), Some(guilds)).await;
            }
            Event::Resumed(_) => _ = self.signals.send(Signal::Resumed),
            Event::GuildCreate(it) => {
                self.joined(GuildId(it.guild.id.get()), &it.guild.threads).await
            }
            Event::GuildDelete(it) => {
                self.left(GuildId(it.guild.id.get()), it.guild.unavailable).await;
            }
            Event::ThreadCreate(it) => self.see(&[it.thread]).await,
            Event::ThreadUpdate(it) => self.see(&[it.thread]).await,
            Event::ThreadListSync(it) => self.see(&it.threads).await,
            Event::ThreadDelete(it) => {
                // A private thread's game is not for the whole channel to see.
                let is_public = it.thread.kind != ChannelType::PrivateThread;
                let parent = is_public.then(|| ChannelId(it.thread.parent_id.get()));
                let thread = place(it.thread.id, it.thread.guild_id);
                log(Box::pin(self.service().lose_place(thread, parent)).await);
            }
            // If these are missed, the next post there finds out.
            Event::ChannelDelete(it) => {
                let channel = place(it.channel.id, it.channel.guild_id);
                log(Box::pin(self.service().lose_place(channel, None)).await);
            }
            // Boxed, so that the usual events do not carry room for a second answer.
            Event::Unknown(it) => Box::pin(self.unparsed(it)).await,
            _ => {}
        }
    }
}

impl Events {
    fn service(&self) -> &Service {
        &self.bot.app.chat.service
    }
    async fn answer(&self, interaction: Interaction) {
        self.has_been_ready.wait().await;
        let lacks_bot =
            |guild| lock(&self.servers).as_ref().is_some_and(|all| !all.contains(&guild));
        let typed = forms::take_typed(interaction.id());
        let Some(incoming) = incoming::read(&interaction, typed, lacks_bot) else { return };
        drop(interaction);
        interactions::answer(&self.bot, incoming).await;
    }

    /// Serenity gives up on a whole event for any one field that it cannot parse.
    async fn unparsed(&self, UnknownEvent { kind, value, .. }: UnknownEvent) {
        match (kind.as_str(), guild_id(&value)) {
            ("INTERACTION_CREATE", _) => match salvage::interaction(&value) {
                Some(interaction) => self.answer(interaction).await,
                None => self.unreadable(&kind),
            },
            ("READY", _) => {
                let guilds = value["guilds"].as_array();
                // Serenity has not learnt the session's id, and so cannot resume it.
                self.ready(None, guilds.and_then(|all| all.iter().map(guild_id).collect())).await;
            }
            ("RESUMED", _) => _ = self.signals.send(Signal::Resumed),
            ("GUILD_CREATE", Some(guild)) => {
                let listed = value["threads"].as_array().into_iter().flatten();
                let threads: Vec<_> = listed.flat_map(GuildChannel::deserialize).collect();
                self.joined(guild, &threads).await;
            }
            ("GUILD_DELETE", Some(guild)) => self.left(guild, value["unavailable"] == true).await,
            ("GUILD_CREATE" | "GUILD_DELETE", None) => self.unreadable(&kind),
            _ => {}
        }
    }

    async fn ready(&self, session: Option<Box<ReadyEvent>>, guilds: Option<Vec<GuildId>>) {
        *lock(&self.servers) = guilds.as_ref().map(|all| all.iter().copied().collect());
        let _ = self.has_been_ready.set(());
        let _ = self.signals.send(Signal::Ready(session));
        tracing::info!(
            shard = self.own.first,
            servers = guilds.as_ref().map(Vec::len),
            "connected"
        );
        match guilds {
            Some(guilds) => log(self
                .service()
                .store
                .set_present(self.own, &guilds, self.service().time.now())
                .await),
            // Part of a list would mark the other servers as gone.
            None => self.unreadable("READY"),
        }
    }

    /// Each server also comes this way after READY, with its active threads.
    async fn joined(&self, guild: GuildId, threads: &[GuildChannel]) {
        lock(&self.servers).as_mut().map(|all| all.insert(guild));
        log(self.service().store.set_left(guild, None).await);
        self.see(threads).await;
    }

    async fn see(&self, threads: &[GuildChannel]) {
        for thread in threads {
            let place = place(thread.id, thread.guild_id);
            let is_locked = thread.thread_metadata.is_some_and(|it| it.locked);
            log(Box::pin(self.service().set_locked(place, is_locked)).await);
            if thread.kind == ChannelType::PrivateThread && thread.member.is_some() {
                log(self.service().note_membership(place).await);
            }
        }
    }

    /// An unavailable server is having an outage, and has not removed the bot.
    async fn left(&self, guild: GuildId, is_unavailable: bool) {
        if !is_unavailable {
            lock(&self.servers).as_mut().map(|all| all.remove(&guild));
            log(self.service().store.set_left(guild, Some(self.service().time.now())).await);
        }
    }

    /// Without the parser's error, which may quote the event.
    fn unreadable(&self, event: &str) {
        tracing::warn!(shard = self.own.first, event, "Discord sent an event that cannot be read");
    }
}

fn guild_id(guild: &Value) -> Option<GuildId> {
    serenity::all::GuildId::deserialize(&guild["id"]).ok().map(|id| GuildId(id.get()))
}

fn place(channel: serenity::all::ChannelId, guild: serenity::all::GuildId) -> Place {
    Place { channel: ChannelId(channel.get()), guild: Some(GuildId(guild.get())) }
}

fn log(stored: Result<(), impl std::fmt::Display>) {
    if let Err(error) = stored {
        tracing::error!(%error, "the database failed");
    }
}
