//! People using Discord: commands and button presses, and what they see in return.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::limits::{list, text};
use super::world::{Grant, Interaction, NONCE_LIFE, Posted, World, user_json};
use super::{APPLICATION, Discord, LONGEST_WAIT, SHORT_GUILD};

/// View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads.
pub const USUAL_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
pub const SEND_IN_THREADS: u64 = 1 << 38;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

/// A person in a channel.
#[derive(Clone)]
pub struct User<'a> {
    discord: &'a Discord,
    pub id: u64,
    pub name: String,
    pub guild: Option<u64>,
    pub channel: u64,
    pub permissions: u64,
    /// What the bot may do in the channel.
    pub app_permissions: u64,
    pub in_thread: bool,
    /// The app is installed by the user, and the bot is not in the channel.
    pub guest: bool,
}

/// An interaction that has been sent.
pub struct Exchange<'a> {
    discord: &'a Discord,
    pub id: u64,
    pub event: Value,
}

impl Discord {
    /// For a database that already has its people and its server by small numbers.
    pub async fn with_short_ids() -> Self {
        let discord = Self::start().await;
        discord.world().has_short_ids = true;
        discord.world().guilds = vec![SHORT_GUILD];
        discord
    }

    /// Lets so much time pass that every nonce is forgotten.
    pub fn forget_nonces(&self) {
        self.world().nonces.values_mut().for_each(|(_, at)| *at -= NONCE_LIFE);
    }

    pub fn user(&self, id: u64, name: &str, channel: u64) -> User<'_> {
        self.world().names.insert(id, name.into());
        let (permissions, app_permissions) =
            (USUAL_PERMISSIONS | USE_EXTERNAL_APPS, USUAL_PERMISSIONS);
        User {
            discord: self,
            id,
            name: name.into(),
            guild: Some(self.world().home_guild()),
            channel,
            permissions,
            app_permissions,
            in_thread: false,
            guest: false,
        }
    }
}

impl<'a> User<'a> {
    /// `name` is `flytta` or `kinaschack ny`, and `options` an object. A file is given as its text.
    pub fn send(&self, name: &str, options: &Value) -> Exchange<'a> {
        let data = command_data(&mut self.discord.world(), name, options);
        self.interact(2, data, None)
    }

    /// What `/flytta` suggests while `typed` stands in its field: each shown text and its value.
    pub async fn suggestions(&self, typed: &str) -> Vec<(String, String)> {
        self.completions("flytta", "drag", typed).await
    }

    pub async fn completions(
        &self,
        name: &str,
        option: &str,
        typed: &str,
    ) -> Vec<(String, String)> {
        let mut data = command_data(&mut self.discord.world(), name, &json!({option: typed}));
        let own = if name.contains(' ') { &mut data["options"][0] } else { &mut data };
        own["options"][0]["focused"] = json!(true);
        let exchange = self.interact(4, data, None);
        let choices = exchange.until(|_, it| it.answered.map(|_| it.choices.clone())).await;
        list(&choices)
            .iter()
            .map(|it| (text(&it["name"]).into(), text(&it["value"]).into()))
            .collect()
    }

    /// The same person in a thread.
    pub fn in_thread(&self, channel: u64) -> Self {
        Self { channel, in_thread: true, ..self.clone() }
    }

    pub async fn run(&self, name: &str) -> Posted {
        self.run_with(name, json!({})).await
    }

    pub async fn run_with(&self, name: &str, options: Value) -> Posted {
        self.send(name, &options).reply().await
    }

    /// A move whose answer may never come.
    pub fn send_move(&self, text: &str) -> Exchange<'a> {
        self.send("flytta", &json!({"drag": text}))
    }

    pub async fn play(&self, text: &str) -> Posted {
        self.send_move(text).reply().await
    }

    /// A picker's number is also found by its hole.
    pub fn tap(&self, message: &Posted, label: &str) -> Exchange<'a> {
        let button = message
            .buttons
            .iter()
            .find(|button| button.0 == label || hole_of(button) == Some(label));
        self.tap_id(message, &button.unwrap_or_else(|| panic!("no {label} on {}", message.text)).1)
    }

    pub fn tap_id(&self, message: &Posted, id: &str) -> Exchange<'a> {
        self.interact(3, json!({"custom_id": id, "component_type": 2}), Some(message))
    }

    pub async fn press(&self, message: &Posted, label: &str) -> Posted {
        self.tap(message, label).reply().await
    }

    pub async fn select(&self, message: &Posted, label: &str) -> Posted {
        let (_, value) = message.menu.iter().find(|(known, _)| known == label).unwrap();
        let data = json!({"custom_id": "menu", "component_type": 3, "values": [value]});
        self.interact(3, data, Some(message)).reply().await
    }

    /// Presses a button that opens a modal, and submits `typed` in its one field.
    pub async fn fill_in(&self, message: &Posted, label: &str, typed: &str) -> Exchange<'a> {
        self.submit(message, &self.open_form(message, label).await, typed)
    }

    pub async fn open_form(&self, message: &Posted, label: &str) -> Value {
        self.tap(message, label).until(|_, it| it.form.clone()).await
    }

    pub fn submit(&self, message: &Posted, form: &Value, typed: &str) -> Exchange<'a> {
        let id = &form["components"][0]["component"]["custom_id"];
        let field = json!({"type": 4, "id": 2, "custom_id": id, "value": typed});
        let data = json!({"custom_id": form["custom_id"], "components": [{"type": 18, "id": 1, "component": field}]});
        self.interact(5, data, Some(message))
    }

    /// The first public board in the channel after this message.
    pub async fn next_public(&self, after: u64) -> Posted {
        let is_next =
            |it: &&Posted| it.channel == self.channel && !it.private && !it.files.is_empty();
        let find = |world: &mut World| {
            world.messages.range(after + 1..).map(|it| it.1).find(is_next).cloned()
        };
        self.discord.until("a board", find).await
    }

    fn interact(&self, kind: u64, data: Value, source: Option<&Posted>) -> Exchange<'a> {
        let mut world = self.discord.world();
        let id = world.next_id();
        let owners = match self.guest {
            true => json!({"1": world.id_of(self.id).to_string()}),
            false => json!({"0": self.guild.unwrap_or(0).to_string()}),
        };
        let (context, channel_type) = match (self.guild, self.guest) {
            (Some(_), _) => (0, if self.in_thread { 11 } else { 0 }),
            (None, false) => (1, 1),
            (None, true) => (2, 3),
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": APPLICATION.to_string(), "type": kind, "data": data,
            "channel_id": self.channel.to_string(), "token": format!("token-{id}"), "version": 1,
            "app_permissions": self.app_permissions.to_string(), "locale": "en-US", "entitlements": [],
            "authorizing_integration_owners": owners, "context": context,
            "attachment_size_limit": 10 << 20,
        });
        let user = user_json(world.id_of(self.id), &self.name);
        event["channel"] = json!({"id": self.channel.to_string(), "type": channel_type});
        if let Some(thread) = world.threads.get(&self.channel) {
            assert!(kind == 3 || !thread.is_archived, "an archived thread takes no commands");
            let may_write = self.permissions & SEND_IN_THREADS != 0;
            assert!(kind == 3 || may_write, "{} may not write in threads", self.name);
            event["channel"]["type"] = json!(thread.kind());
            event["channel"]["thread_metadata"] = super::world::thread_metadata(thread.is_locked);
        }
        let permissions = match (self.guest, self.guild) {
            // The server has added the commands, and no bot.
            (false, Some(guild)) if !world.guilds.contains(&guild) => 0,
            (true, _) => 0,
            (false, Some(_)) => self.app_permissions,
            (false, None) => USUAL_PERMISSIONS,
        };
        let grant =
            Grant { guild: self.guild.unwrap_or(0), permissions, in_thread: self.in_thread };
        world.granted.insert(self.channel, grant);
        match self.guild {
            Some(guild) => {
                event["guild_id"] = json!(guild.to_string());
                event["member"] = json!({
                    "user": user, "roles": [], "joined_at": "2026-01-01T00:00:00Z", "deaf": false,
                    "mute": false, "flags": 0, "permissions": self.permissions.to_string(),
                });
            }
            None => event["user"] = user,
        }
        if let Some(source) = source {
            event["message"] = source.to_json();
        }
        let interaction = Interaction {
            created: Instant::now(),
            channel: self.channel,
            kind,
            guest: self.guest,
            forced_private: self.guest
                && self.guild.is_some()
                && self.permissions & USE_EXTERNAL_APPS == 0,
            follow_ups: 0,
            source: source.map(|message| message.id),
            answered: None,
            original: None,
            is_abandoned: false,
            messages: Vec::new(),
            choices: Value::Null,
            form: None,
            changed: Arc::default(),
        };
        world.interactions.insert(id, interaction);
        world.dispatch(self.guild, "INTERACTION_CREATE", &event);
        Exchange { discord: self.discord, id, event }
    }
}

/// Like Discord's client, this sends only what the bot has registered.
fn command_data(world: &mut World, name: &str, options: &Value) -> Value {
    fn find<'v>(among: &'v Value, name: &str) -> &'v Value {
        list(among)
            .iter()
            .find(|it| it["name"] == name)
            .unwrap_or_else(|| panic!("{name} is not registered"))
    }
    let (top, sub) = name.split_once(' ').map_or((name, None), |(top, sub)| (top, Some(sub)));
    let command = find(&world.commands, top);
    let declared = &sub.map_or(command, |sub| find(&command["options"], sub))["options"];
    assert!(list(declared).iter().all(|option| option["type"] != 1), "{name} has subcommands");

    let mut resolved = json!({"users": {}, "attachments": {}});
    let mut given = Vec::new();
    for (name, value) in options.as_object().unwrap() {
        let option = find(declared, name);
        let choices = list(&option["choices"]);
        assert!(
            choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value),
            "{name}: {value}"
        );
        let value = match option["type"].as_u64() {
            Some(6) => {
                let person = value.as_u64().unwrap();
                let id = world.id_of(person);
                resolved["users"][id.to_string()] =
                    user_json(id, world.names.get(&person).map_or("Någon", String::as_str));
                json!(id.to_string())
            }
            Some(11) => {
                let (id, bytes) = (world.files.len() + 1, text(value).to_owned());
                let path = format!("/attachments/{id}/parti.kina");
                let url = format!("{}{path}", world.url);
                resolved["attachments"][id.to_string()] = json!({
                    "id": id.to_string(), "filename": "parti.kina", "size": bytes.len(), "url": url, "proxy_url": url,
                });
                world.files.insert(path, bytes.into());
                json!(id.to_string())
            }
            _ => value.clone(),
        };
        given.push(json!({"name": name, "type": option["type"], "value": value}));
    }
    let options =
        sub.map_or(json!(given), |sub| json!([{"name": sub, "type": 1, "options": given}]));
    json!({"id": "1", "name": top, "type": 1, "options": options, "resolved": resolved})
}

impl Exchange<'_> {
    /// Waits until `probe` finds something in the interaction.
    pub async fn until<T>(&self, probe: impl Fn(&World, &Interaction) -> Option<T>) -> T {
        let changed = Arc::clone(&self.discord.world().interactions[&self.id].changed);
        let found = async {
            loop {
                let found = {
                    let world = self.discord.world();
                    probe(&world, &world.interactions[&self.id])
                };
                match found {
                    Some(found) => return found,
                    None => changed.notified().await,
                }
            }
        };
        tokio::time::timeout(LONGEST_WAIT, found)
            .await
            .unwrap_or_else(|_| panic!("no answer to {}", self.event["data"]))
    }

    /// The original answer is number 0, and follow-ups come after it.
    pub async fn message(&self, number: usize) -> Posted {
        let posted =
            |world: &World, it: &Interaction| world.messages.get(it.messages.get(number)?).cloned();
        self.until(|world, it| posted(world, it).filter(|message| !message.loading)).await
    }

    /// The answer, also when it was deferred and came as a follow-up, or came after its progress.
    pub async fn reply(&self) -> Posted {
        self.until(|world, it| {
            let mut posted = it.messages.iter().filter_map(|id| world.messages.get(id));
            let is_interim = |text: &str| text == "Klart." || text.contains("Analyserar");
            posted.find(|message| !message.loading && !is_interim(&message.text)).cloned()
        })
        .await
    }
}

/// The hole that a numbered button stands for, which a person reads off the picture.
fn hole_of((label, id): &(String, String)) -> Option<&str> {
    let is_numbered = label.starts_with(|first: char| first.is_ascii_digit());
    id.strip_suffix(":0").unwrap_or(id).rsplit(':').next().filter(|_| is_numbered)
}

impl Posted {
    /// What a picker offers.
    pub fn holes(&self) -> Vec<String> {
        self.buttons.iter().filter_map(hole_of).map(str::to_owned).collect()
    }
}
