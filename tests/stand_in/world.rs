//! What the stand-in remembers.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use serde_json::{Value, json};
use tokio::sync::{Notify, watch};

use super::gateway::{Gateway, Session};
use super::rest::{Rates, new_application};
use super::{APPLICATION, Fault, GUILD, OTHER_BOT, SHORT_GUILD};

/// Discord's ids have had 19 digits since 2022.
const FIRST_ID: u64 = 1_500_000_000_000_000_000;
/// Tests know people by small numbers. The bot sees those added to this.
const PEOPLE: u64 = 1_400_000_000_000_000_000;
const SMALL_NUMBERS: u64 = 1_000_000;
/// Discord's docs say "the past few minutes".
pub const NONCE_LIFE: Duration = Duration::from_secs(3 * 60);

pub struct Shared {
    pub address: SocketAddr,
    world: Mutex<World>,
    pub changes: watch::Sender<()>,
}

#[derive(Default)]
pub struct World {
    last_id: u64,
    pub url: String,
    pub violations: Vec<String>,
    pub faults: Vec<(String, Fault)>,
    /// For long runs, which have no room for every picture.
    pub drops_uploads: bool,
    /// Every REST request, as `METHOD /path`, with the status that it got.
    pub requests: Vec<(String, u16)>,
    /// How many of those came before the latest identify. A killed bot's last requests may be
    /// served after its death, and it has not read their answers.
    pub requests_before_start: usize,
    /// What a member of every server sees: the global commands, and then each server's.
    pub commands: Value,
    /// The global commands, and each server's.
    pub registered: BTreeMap<Option<u64>, Vec<Value>>,
    pub application: Value,
    /// Whether the server refuses every file.
    pub limits_uploads: bool,
    /// AutoMod blocks a public message with these words.
    pub blocked_words: Option<&'static str>,
    pub sessions: BTreeMap<u64, Session>,
    pub gateway: Gateway,
    pub identifies: usize,
    pub resumes: usize,
    pub interactions: HashMap<u64, Interaction>,
    pub messages: BTreeMap<u64, Posted>,
    /// The error code for the bot's own messages in a channel.
    pub barred: HashMap<u64, u32>,
    /// What the bot may do in each channel, by the latest interaction there.
    pub granted: HashMap<u64, Grant>,
    /// What people have attached, by path.
    pub files: HashMap<String, Bytes>,
    /// The servers that the bot is in.
    pub guilds: Vec<u64>,
    /// What each user is called, for when somebody else names them.
    pub names: HashMap<u64, String>,
    /// The message that each nonce has made, and when.
    pub nonces: HashMap<String, (u64, Instant)>,
    /// Whether people and their server have small numbers as ids, as in the released fixtures.
    pub has_short_ids: bool,
    /// By the id that each shares with its message.
    pub threads: BTreeMap<u64, Thread>,
    pub rates: Rates,
}

#[derive(Default)]
pub struct Thread {
    pub guild: u64,
    pub is_private: bool,
    pub is_locked: bool,
    pub parent: u64,
    pub name: String,
    pub is_archived: bool,
    /// Those whom a message there has mentioned.
    pub members: BTreeSet<String>,
}

impl Thread {
    pub fn kind(&self) -> u8 {
        if self.is_private { 12 } else { 11 }
    }

    /// Its commands reach the bot all the same.
    pub fn shuts_bot_out(&self) -> bool {
        self.is_private && !self.members.contains(&APPLICATION.to_string())
    }
}

#[derive(Clone, Copy)]
pub struct Grant {
    /// 0 in a direct message.
    pub guild: u64,
    pub permissions: u64,
    pub in_thread: bool,
}

pub struct Interaction {
    pub created: Instant,
    pub channel: u64,
    pub kind: u64,
    /// Only the user has installed the app, so follow-ups are few.
    pub guest: bool,
    /// Every answer is private, whatever the bot asks for.
    pub forced_private: bool,
    pub follow_ups: usize,
    /// The message whose button was pressed.
    pub source: Option<u64>,
    /// The type of the first answer, and when it came.
    pub answered: Option<(u64, Instant)>,
    /// The message that the first answer made or took over.
    pub original: Option<u64>,
    /// Its placeholder was deleted while it was loading, which makes the token useless.
    pub is_abandoned: bool,
    /// The original answer, then the follow-ups. One that is deleted keeps its place.
    pub messages: Vec<u64>,
    pub choices: Value,
    /// The modal that it was answered with.
    pub form: Option<Value>,
    pub changed: Arc<Notify>,
}

#[derive(Clone, Debug, Default)]
pub struct Posted {
    pub id: u64,
    pub channel: u64,
    pub text: String,
    pub private: bool,
    /// Deferred, and not yet completed.
    pub loading: bool,
    /// Users' ids, and `everyone`.
    pub pinged: Vec<String>,
    /// Label and id.
    pub buttons: Vec<(String, String)>,
    /// Label and address.
    pub links: Vec<(String, String)>,
    /// Label and value.
    pub menu: Vec<(String, String)>,
    pub files: Vec<Upload>,
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub alt: String,
    pub bytes: Bytes,
}

impl Shared {
    pub fn new(address: SocketAddr) -> Self {
        let mut world = World {
            url: format!("http://{address}"),
            guilds: vec![GUILD],
            application: new_application(),
            ..World::default()
        };
        world.set_installs(&[0]);
        Self { address, world: Mutex::new(world), changes: watch::Sender::new(()) }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl World {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        FIRST_ID + self.last_id
    }

    /// The server where people are, unless a test moves them.
    pub fn home_guild(&self) -> u64 {
        if self.has_short_ids { SHORT_GUILD } else { GUILD }
    }

    /// The id by which the bot knows a person.
    pub fn id_of(&self, person: u64) -> u64 {
        let is_bot = person == APPLICATION || person == OTHER_BOT;
        if self.has_short_ids || is_bot || person >= SMALL_NUMBERS {
            person
        } else {
            PEOPLE + person
        }
    }

    /// The text with each mention by the person's small number.
    pub fn with_small_numbers(text: &str) -> String {
        let mut parts = text.split("<@");
        let mut shown = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            shown += &match part.split_once('>').map(|(id, rest)| (id.parse::<u64>(), rest)) {
                Some((Ok(id), rest)) => format!("<@{}>{rest}", small_number(id)),
                _ => format!("<@{part}"),
            };
        }
        shown
    }

    /// Puts back a message that a stored database refers to, in a channel with the usual permissions.
    pub fn recall(&mut self, channel: u64, id: u64) {
        self.messages.insert(id, Posted { id, channel, ..Posted::default() });
        self.granted.insert(
            channel,
            Grant {
                guild: self.home_guild(),
                permissions: super::USUAL_PERMISSIONS,
                in_thread: false,
            },
        );
        self.last_id = self.last_id.max(id.saturating_sub(FIRST_ID));
    }

    /// What everybody in a channel can see, oldest first.
    pub fn public(&self, channel: u64) -> Vec<Posted> {
        let visible = |message: &&Posted| message.channel == channel && !message.private;
        self.messages.values().filter(visible).cloned().collect()
    }
}

impl Posted {
    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|(label, _)| label.as_str()).collect()
    }

    pub fn to_json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "content": self.text,
            "author": user_json(APPLICATION, "Kinaschack"), "timestamp": "2026-01-01T00:00:00Z",
            "edited_timestamp": null, "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
            "flags": u8::from(self.private) << 6 | u8::from(self.loading) << 7,
        })
    }
}

pub fn small_number(id: u64) -> u64 {
    if (PEOPLE..PEOPLE + SMALL_NUMBERS).contains(&id) { id - PEOPLE } else { id }
}

pub fn user_json(id: u64, name: &str) -> Value {
    json!({"id": id.to_string(), "username": format!("user{id}"), "global_name": name, "discriminator": "0", "bot": id == APPLICATION || id == OTHER_BOT, "avatar": null})
}

pub fn thread_metadata(is_locked: bool) -> Value {
    serde_json::json!({
        "archived": false, "auto_archive_duration": 10080, "locked": is_locked,
        "archive_timestamp": "2026-01-01T00:00:00+00:00",
    })
}
