//! Discord's gateway: hello, identify, heartbeats, events and resume.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::world::{Shared, World, user_json};
use super::{APPLICATION, TOKEN};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const BACKLOG: usize = 500;

/// How the gateway behaves, and what it has seen.
#[derive(Default)]
pub struct Gateway {
    /// In milliseconds, in place of Discord's usual one.
    pub heartbeat_interval: Option<u64>,
    /// The shards that it recommends, and how many may identify at once. Both are at least 1.
    pub shards: u64,
    pub max_concurrency: u64,
    /// How many of the next handshakes get no answer.
    pub hanging_handshakes: usize,
    pub ignores_heartbeats: bool,
    /// How many events were sent again after a resume.
    pub replayed: usize,
    /// Whether every identify is answered with Invalid Session.
    pub refuses_sessions: bool,
    /// Fields to put in READY's user.
    pub odd_user: Option<Value>,
    /// Whether servers come with a field that serenity cannot parse.
    pub has_odd_servers: bool,
    /// Whether frames are compressed, as Discord may do with any of them.
    pub compresses: bool,
    /// Changes every interaction on its way to the bot.
    pub distorts: Option<fn(&mut Value)>,
    pub heartbeats: usize,
    /// When each identify came, and from which shard.
    pub identified: Vec<(Instant, u64)>,
    /// The codes with which the bot has closed connections.
    pub goodbyes: Vec<u16>,
}

pub struct Session {
    id: String,
    shards: u64,
    sequence: u64,
    /// The latest events, for a resume.
    backlog: VecDeque<(u64, Message)>,
    socket: UnboundedSender<Message>,
}

fn frame(payload: &Value) -> Message {
    Message::text(payload.to_string())
}

fn compressed(message: Message) -> Message {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&message.into_data()).unwrap();
    Message::binary(encoder.finish().unwrap())
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "Closed, for now.".into() }))
}

impl Session {
    fn dispatch(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let message = frame(&json!({"op": 0, "s": self.sequence, "t": event, "d": data}));
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, message.clone()));
        let _ = self.socket.send(message);
    }
}

impl World {
    /// The answer to `GET /gateway/bot`.
    pub fn gateway_address(&self, shared: &Shared) -> Value {
        json!({
            "url": format!("ws://{}/socket", shared.address),
            "shards": self.gateway.shards.max(1),
            "session_start_limit": {
                "total": 1000, "remaining": 1000 - self.identifies, "reset_after": 60_000,
                "max_concurrency": self.gateway.max_concurrency.max(1),
            },
        })
    }

    /// Sends an event to the shard that has the server. Direct messages go to shard 0.
    pub fn dispatch(&mut self, guild: Option<u64>, event: &str, data: &Value) {
        if event == "INTERACTION_CREATE"
            && self.application["interactions_endpoint_url"].is_string()
        {
            return;
        }
        let distorted =
            self.gateway.distorts.filter(|_| event == "INTERACTION_CREATE").map(|distort| {
                let mut data = data.clone();
                distort(&mut data);
                data
            });
        let data = distorted.as_ref().unwrap_or(data);
        for (&shard, session) in &mut self.sessions {
            if (guild.unwrap_or(0) >> 22) % session.shards == shard {
                session.dispatch(event, data);
            }
        }
    }

    /// A server invites the bot.
    pub fn join(&mut self, guild: u64) {
        self.guilds.push(guild);
        self.dispatch(Some(guild), "GUILD_CREATE", &self.server_json(guild));
    }

    fn server_json(&self, guild: u64) -> Value {
        json!({
            "id": guild.to_string(), "threads": self.threads_in(guild),
            "name": if self.gateway.has_odd_servers { Value::Null } else { json!("Familjen") },
            "owner_id": "1", "verification_level": 0, "default_message_notifications": 0,
            "explicit_content_filter": 0, "roles": [], "emojis": [], "features": [], "mfa_level": 0,
            "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "sv-SE", "nsfw_level": 0,
            "stickers": [], "premium_progress_bar_enabled": false, "joined_at": "2026-01-01T00:00:00Z",
            "large": false, "unavailable": false, "member_count": 2, "voice_states": [], "members": [],
            "channels": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        })
    }

    /// Closes every connection with this code. A session that is forgotten cannot be resumed, and
    /// after some codes none can.
    pub fn hang_up(&mut self, code: u16, forgets: bool) {
        for session in self.sessions.values() {
            let _ = session.socket.send(close(code));
        }
        if forgets || matches!(code, 4003 | 4007 | 4009) {
            self.sessions.clear();
        }
    }

    /// Every connection falls silent, and stays open. A resume gets what was missed.
    pub fn cut_off(&mut self) {
        self.gateway.ignores_heartbeats = true;
        for session in self.sessions.values_mut() {
            session.socket = unbounded_channel().0;
        }
    }

    /// Closes every connection without a code.
    pub fn hang_up_mutely(&mut self) {
        for session in self.sessions.values() {
            let _ = session.socket.send(Message::Close(None));
        }
    }

    /// Sends a frame that is not an event on every connection.
    pub fn send_frame(&mut self, payload: &Value) {
        for session in self.sessions.values() {
            let _ = session.socket.send(frame(payload));
        }
    }

    fn hear(&mut self, payload: &Value, socket: &UnboundedSender<Message>, path: &str) {
        let data = &payload["d"];
        if let (Some(2), "/resume") | (Some(6), "/socket") = (payload["op"].as_u64(), path) {
            self.violations.push(format!("opcode {} was sent to {path}", payload["op"]));
        }
        self.gateway.heartbeats += usize::from(payload["op"] == 1);
        let token_is_right =
            data["token"].as_str().map(|token| token.trim_start_matches("Bot ")) == Some(TOKEN);
        let _ = match payload["op"].as_u64() {
            Some(1) if self.gateway.ignores_heartbeats => return,
            Some(1) => socket.send(frame(&json!({"op": 11}))),
            Some(2 | 6) if !token_is_right => socket.send(close(4004)),
            Some(2) if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0 => {
                socket.send(close(4014))
            }
            Some(2) => return self.identify(data, socket),
            Some(6) => return self.resume(data, socket),
            _ => socket.send(close(4001)),
        };
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Message>) {
        self.identifies += 1;
        self.requests_before_start = self.requests.len();
        let [shard, shards] = [0, 1].map(|index| data["shard"][index].as_u64().unwrap());
        self.gateway.identified.push((Instant::now(), shard));
        if self.gateway.refuses_sessions {
            let _ = socket.send(frame(&json!({"op": 9, "d": false})));
            return;
        }
        let url = format!("{}/resume", self.url.replacen("http", "ws", 1));
        let id = format!("session-{}", self.identifies);
        let own = || self.guilds.iter().filter(|&guild| (guild >> 22) % shards == shard);
        let guilds: Value =
            own().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
        let mut ready = json!({
            "v": 10, "user": user_json(APPLICATION, "Kinaschack"), "guilds": guilds, "session_id": id,
            "resume_gateway_url": url, "shard": [shard, shards],
            "application": {"id": APPLICATION.to_string(), "flags": 0},
        });
        for (field, value) in self.gateway.odd_user.iter().filter_map(Value::as_object).flatten() {
            ready["user"][field] = value.clone();
        }
        let mut session =
            Session { id, shards, sequence: 0, backlog: VecDeque::new(), socket: socket.clone() };
        session.dispatch("READY", &ready);
        for &guild in own() {
            session.dispatch("GUILD_CREATE", &self.server_json(guild));
        }
        self.sessions.insert(shard, session);
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Message>) {
        let Some(session) =
            self.sessions.values_mut().find(|session| data["session_id"] == *session.id)
        else {
            let _ = socket.send(frame(&json!({"op": 9, "d": false})));
            return;
        };
        (self.resumes, self.gateway.ignores_heartbeats) = (self.resumes + 1, false);
        session.socket = socket.clone();
        for (_, missed) in
            session.backlog.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64())
        {
            self.gateway.replayed += 1;
            let _ = socket.send(missed.clone());
        }
        session.dispatch("RESUMED", &json!({}));
    }
}

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let hangs = {
        let left = &mut shared.world().gateway.hanging_handshakes;
        std::mem::replace(left, left.saturating_sub(1)) > 0
    };
    if hangs {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(|socket| serve(shared, uri, socket))
}

async fn serve(shared: Arc<Shared>, uri: Uri, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    let interval = shared.world().gateway.heartbeat_interval.unwrap_or(41_250);
    let _ = sender.send(frame(&json!({"op": 10, "d": {"heartbeat_interval": interval}})));
    loop {
        tokio::select! {
            Some(message) = outgoing.recv() => {
                let is_last = matches!(message, Message::Close(_));
                let is_compressed = !is_last && shared.world().gateway.compresses;
                let message = if is_compressed { compressed(message) } else { message };
                if socket.send(message).await.is_err() || is_last {
                    return;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => {
                    shared.world().hear(&serde_json::from_str(&text).unwrap(), &sender, uri.path());
                    shared.changes.send_replace(());
                }
                Some(Ok(Message::Close(Some(goodbye)))) => {
                    shared.world().gateway.goodbyes.push(goodbye.code);
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
