//! Discord's gateway: hello, identify, heartbeats, events and resume.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::world::{Shared, World, user_json};
use super::{APPLICATION, TOKEN};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const BACKLOG: usize = 500;

/// How the gateway behaves, and what it has seen.
#[derive(Default)]
pub struct Gateway {}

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

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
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
            "shards": 1,
            "session_start_limit": {
                "total": 1000, "remaining": 1000 - self.identifies, "reset_after": 60_000, "max_concurrency": 1,
            },
        })
    }

    /// Sends an event to the shard that has the server. Direct messages go to shard 0.
    pub fn dispatch(&mut self, guild: Option<u64>, event: &str, data: &Value) {
        for (&shard, session) in &mut self.sessions {
            if (guild.unwrap_or(0) >> 22) % session.shards == shard {
                session.dispatch(event, data);
            }
        }
    }

    /// Closes every connection with this code. A session that is forgotten cannot be resumed.
    pub fn hang_up(&mut self, code: u16, forgets: bool) {
        for session in self.sessions.values() {
            let _ = session.socket.send(close(code));
        }
        if forgets {
            self.sessions.clear();
        }
    }

    fn hear(&mut self, payload: &Value, socket: &UnboundedSender<Message>, url: &str) {
        let data = &payload["d"];
        let token_is_right =
            data["token"].as_str().map(|token| token.trim_start_matches("Bot ")) == Some(TOKEN);
        let _ = match payload["op"].as_u64() {
            Some(1) => socket.send(frame(&json!({"op": 11}))),
            Some(2 | 6) if !token_is_right => socket.send(close(4004)),
            Some(2) if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0 => {
                socket.send(close(4014))
            }
            Some(2) => return self.identify(data, socket, url),
            Some(6) => return self.resume(data, socket),
            _ => socket.send(close(4001)),
        };
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Message>, url: &str) {
        self.identifies += 1;
        let [shard, shards] = [0, 1].map(|index| data["shard"][index].as_u64().unwrap());
        let id = format!("session-{}", self.identifies);
        let guilds = self.guilds.iter().filter(|&guild| (guild >> 22) % shards == shard);
        let guilds: Value =
            guilds.map(|id| json!({"id": id.to_string(), "unavailable": true})).collect();
        let ready = json!({
            "v": 10, "user": user_json(APPLICATION, "Kinaschack"), "guilds": guilds, "session_id": id,
            "resume_gateway_url": url, "shard": [shard, shards],
            "application": {"id": APPLICATION.to_string(), "flags": 0},
        });
        let mut session =
            Session { id, shards, sequence: 0, backlog: VecDeque::new(), socket: socket.clone() };
        session.dispatch("READY", &ready);
        self.sessions.insert(shard, session);
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Message>) {
        let Some(session) =
            self.sessions.values_mut().find(|session| data["session_id"] == *session.id)
        else {
            let _ = socket.send(frame(&json!({"op": 9, "d": false})));
            return;
        };
        self.resumes += 1;
        session.socket = socket.clone();
        for (_, missed) in
            session.backlog.iter().filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64())
        {
            let _ = socket.send(missed.clone());
        }
        session.dispatch("RESUMED", &json!({}));
    }
}

pub async fn upgrade(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| serve(shared, socket))
}

async fn serve(shared: Arc<Shared>, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    let url = format!("ws://{}/socket", shared.address);
    let _ = sender.send(frame(&json!({"op": 10, "d": {"heartbeat_interval": 41_250}})));
    loop {
        tokio::select! {
            Some(message) = outgoing.recv() => {
                let is_last = matches!(message, Message::Close(_));
                if socket.send(message).await.is_err() || is_last {
                    return;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Message::Text(text))) => {
                    shared.world().hear(&serde_json::from_str(&text).unwrap(), &sender, &url);
                    shared.changes.send_replace(());
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}
