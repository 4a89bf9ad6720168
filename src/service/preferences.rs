//! What servers and people have chosen, and what channels allow. It is all kept in memory too, so that every answer has its
//! language at no cost, also when the database fails.

use std::collections::HashMap;
use std::sync::Mutex;

use kinaschack_core::calendar::{HeldMonth, Zone};
use kinaschack_core::game::{GuildId, Options, Place, UserId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::access::ChannelState;
use super::{Access, Permission, Service, lock};
use crate::store::{SettingsRow, Store, StoreError};
use crate::text::Language;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    pub language: Option<Language>,
    pub zone: Option<Zone>,
    /// No choice, but what follows from a change of zone.
    pub held_month: Option<HeldMonth>,
    /// Whether old boards stay as they are.
    pub keep_boards: bool,
    /// Whether every game gets a thread.
    pub threads: bool,
    /// For new games.
    pub defaults: Options,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Personal {
    pub language: Option<Language>,
    /// Whether the picker shows the board as everybody sees it, and not one's own point at the bottom.
    pub upright: bool,
    /// Whether the picker's buttons name their holes.
    pub hole_names: bool,
    /// Whether the picker marks long ways forward. Until the person has chosen, it does so for beginners.
    pub shows_jumps: Option<bool>,
}

pub(super) struct Preferences {
    pub servers: Mutex<HashMap<u64, ServerSettings>>,
    pub people: Mutex<HashMap<u64, Personal>>,
    channels: Mutex<HashMap<u64, ChannelState>>,
    /// Held through each change, so that two at once do not undo each other.
    changing: tokio::sync::Mutex<()>,
}

impl Preferences {
    pub async fn load(store: &Store) -> Result<Self, StoreError> {
        Ok(Self {
            servers: readable(store.server_settings().await?),
            people: readable(store.personal_settings().await?),
            channels: readable(store.channel_access().await?),
            changing: tokio::sync::Mutex::default(),
        })
    }
}

fn readable<T: DeserializeOwned>(rows: Vec<SettingsRow>) -> Mutex<HashMap<u64, T>> {
    let read = |SettingsRow { id, json }| {
        let settings = serde_json::from_str(&json);
        Some((
            id,
            settings.inspect_err(|error| tracing::warn!(id, %error, "unreadable settings")).ok()?,
        ))
    };
    Mutex::new(rows.into_iter().filter_map(read).collect())
}

impl Service {
    pub fn server(&self, place: Place) -> ServerSettings {
        let servers = lock(&self.preferences.servers);
        place.guild.and_then(|guild| servers.get(&guild.0).cloned()).unwrap_or_default()
    }

    pub fn personal(&self, user: UserId) -> Personal {
        lock(&self.preferences.people).get(&user.0).copied().unwrap_or_default()
    }

    /// As of the latest request in the channel.
    pub fn access(&self, place: Place) -> Access {
        self.channel(place).access
    }

    /// What the bot lacks in the channel, until that has been explained there.
    pub fn unexplained_access(&self, place: Place) -> Option<Access> {
        let ChannelState { access, is_explained, .. } = self.channel(place);
        if !is_explained && !access.is_full() { Some(access) } else { None }
    }

    pub async fn set_access(&self, place: Place, access: &Access) -> Result<(), StoreError> {
        // Each time, since a server that is in use must never be deleted.
        if let Some(guild) = place.guild
            && access.is_without_bot
        {
            self.store.set_without_bot(guild).await?;
        }
        let known = self.channel(place);
        let mut access = access.clone();
        if known.is_member {
            access.missing.retain(|&it| it != Permission::ThreadMembership);
        }
        if known.access == access {
            return Ok(());
        }
        self.change_channel(place, |it| (it.access, it.is_explained) = (access, false)).await
    }

    /// For a private thread that the bot has been let into.
    pub async fn note_membership(&self, thread: Place) -> Result<(), StoreError> {
        let change = |it: &mut ChannelState| {
            it.is_member = true;
            it.access.missing.retain(|&it| it != Permission::ThreadMembership);
        };
        self.change_channel(thread, change).await
    }

    /// A post that arrives, or is refused, shows more than an interaction does.
    pub async fn note_post(&self, place: Place, has_arrived: bool) -> Result<(), StoreError> {
        let change = |it: &mut ChannelState| {
            it.is_member =
                has_arrived && (it.is_member || it.access.lacks(Permission::ThreadMembership));
            if has_arrived {
                it.access.missing.retain(|&it| it == Permission::AttachFiles);
                it.is_explained = false;
            }
        };
        self.change_channel(place, change).await
    }

    pub async fn mark_explained(&self, place: Place) -> Result<(), StoreError> {
        self.change_channel(place, |it| it.is_explained = true).await
    }

    /// What the channel's server has chosen, or a direct message for itself.
    pub fn language(&self, place: Place) -> Option<Language> {
        if place.guild.is_some() {
            self.server(place).language
        } else {
            self.channel(place).language
        }
    }

    pub async fn set_language(&self, place: Place, language: Language) -> Result<(), StoreError> {
        match place.guild {
            Some(guild) => {
                self.change_server(guild, |it| it.language = Some(language)).await.map(drop)
            }
            None => self.change_channel(place, |it| it.language = Some(language)).await,
        }
    }

    pub(super) fn channel(&self, place: Place) -> ChannelState {
        lock(&self.preferences.channels).get(&place.channel.0).cloned().unwrap_or_default()
    }

    pub(super) async fn change_channel(
        &self,
        place: Place,
        change: impl FnOnce(&mut ChannelState),
    ) -> Result<(), StoreError> {
        let save = |json| self.store.set_channel_access(place, json);
        self.change_settings(&self.preferences.channels, place.channel.0, change, save)
            .await
            .map(drop)
    }

    pub async fn change_server(
        &self,
        guild: GuildId,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<ServerSettings, StoreError> {
        let change = |settings: &mut ServerSettings| {
            let before = self.default_zones.calendar(settings);
            change(settings);
            let zone = self.default_zones.calendar(settings).zone;
            settings.held_month = before.held;
            if zone != before.zone {
                settings.held_month = Some(before.held_for(&zone, self.time.wall()));
            }
        };
        let save = |json| self.store.set_server_settings(guild, json);
        self.change_settings(&self.preferences.servers, guild.0, change, save).await
    }

    pub async fn change_personal(
        &self,
        user: UserId,
        change: impl FnOnce(&mut Personal),
    ) -> Result<Personal, StoreError> {
        let save = |json| self.store.set_personal_settings(user, json);
        self.change_settings(&self.preferences.people, user.0, change, save).await
    }

    async fn change_settings<T, Saving>(
        &self,
        all: &Mutex<HashMap<u64, T>>,
        id: u64,
        change: impl FnOnce(&mut T),
        save: impl FnOnce(String) -> Saving,
    ) -> Result<T, StoreError>
    where
        T: Clone + Default + PartialEq + Serialize,
        Saving: Future<Output = Result<(), StoreError>>,
    {
        let _only_change = self.preferences.changing.lock().await;
        let before = lock(all).get(&id).cloned().unwrap_or_default();
        let mut settings = before.clone();
        change(&mut settings);
        if settings != before {
            save(serde_json::to_string(&settings)?).await?;
            lock(all).insert(id, settings.clone());
        }
        Ok(settings)
    }
}
