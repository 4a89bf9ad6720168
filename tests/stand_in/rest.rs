//! Discord's REST interface, as far as a bot like this one needs it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::limits::{self, list, text};
use super::world::{Grant, Posted, Shared, Upload, World};
use super::{APPLICATION, ATTACH_FILES, Fault, TOKEN};

const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const REQUESTS_A_SECOND: usize = 50;
const GUEST_FOLLOW_UPS: usize = 5;

/// The HTTP status and Discord's error code.
pub struct Refusal(pub u16, pub u32);
type Answer = Result<Option<Value>, Refusal>;

struct Call {
    method: String,
    path: String,
    authorized: bool,
    wants_response: bool,
    body: Value,
    /// With the id that each has in the form.
    files: Vec<(String, Upload)>,
}

pub async fn handle(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    // A killed bot leaves half a request behind.
    let Some(call) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let name = format!("{} {}", call.method, call.path);
    let fault = shared.world().next_fault(&name);
    match fault {
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Delay(delay)) => tokio::time::sleep(delay).await,
        _ => {}
    }
    let file = shared.world().files.get(&call.path).cloned();

    let response = match (fault, file) {
        (Some(Fault::Refuse(status, code)), _) => respond(Err(Refusal(status, code))),
        (_, Some(bytes)) => bytes.into_response(),
        (Some(Fault::LoseAnswer), _) => {
            respond(route(&shared, &mut shared.world(), &call).and(Err(Refusal(502, 0))))
        }
        _ => respond(route(&shared, &mut shared.world(), &call)),
    };
    shared.world().requests.push((name, response.status().as_u16()));
    shared.changes.send_replace(());
    response
}

fn respond(answer: Answer) -> Response {
    match answer {
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Ok(Some(body)) => Json(body).into_response(),
        Err(Refusal(429, _)) => {
            let body = json!({"message": "You are being rate limited.", "retry_after": 0.3, "global": false});
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "1")], Json(body)).into_response()
        }
        Err(Refusal(status, code)) => (
            StatusCode::from_u16(status).unwrap(),
            Json(json!({"code": code, "message": "Refused"})),
        )
            .into_response(),
    }
}

async fn read(request: Request) -> Option<Call> {
    let headers = request.headers().clone();
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let is_form = header("content-type").starts_with("multipart/");
    let mut call = Call {
        method: request.method().to_string(),
        path: request.uri().path().trim_start_matches("/api/v10").to_owned(),
        authorized: header("authorization") == format!("Bot {TOKEN}"),
        wants_response: request
            .uri()
            .query()
            .is_some_and(|query| query.contains("with_response=true")),
        body: Value::Null,
        files: Vec::new(),
    };
    if !is_form {
        call.body = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?)
            .unwrap_or_default();
        return Some(call);
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    while let Some(field) = form.next_field().await.ok()? {
        let (key, name) =
            (field.name()?.to_owned(), field.file_name().unwrap_or_default().to_owned());
        let bytes = field.bytes().await.ok()?;
        match key.strip_prefix("files[") {
            Some(id) => {
                call.files.push((id.replace(']', ""), Upload { name, alt: String::new(), bytes }))
            }
            None => call.body = serde_json::from_slice(&bytes).ok()?,
        }
    }
    Some(call)
}

fn route(shared: &Shared, world: &mut World, call: &Call) -> Answer {
    let path: Vec<&str> = call.path.split('/').skip(1).collect();
    let number = |text: &str| text.parse::<u64>().map_err(|_| Refusal(404, 0));
    if !matches!(path[0], "interactions" | "webhooks") {
        if !call.authorized {
            return Err(Refusal(401, 0));
        }
        world.count_request()?;
    }
    let application = APPLICATION.to_string();
    match (call.method.as_str(), path.as_slice()) {
        ("GET", ["oauth2", "applications", "@me"]) => {
            Ok(Some(json!({"id": application, "name": "Kinaschack"})))
        }
        ("GET", ["gateway", "bot"]) => Ok(Some(world.gateway_address(shared))),
        (
            "PUT",
            ["applications", id, "commands"] | ["applications", id, "guilds", _, "commands"],
        ) if *id == application => {
            world.check(limits::commands(&call.body))?;
            world.commands = call.body.clone();
            Ok(Some(call.body.clone()))
        }
        ("POST", ["interactions", id, token, "callback"]) if *token == format!("token-{id}") => {
            world.callback(number(id)?, call)
        }
        (_, ["webhooks", id, token, rest @ ..]) if *id == application => {
            world.webhook(number(token.trim_start_matches("token-"))?, rest, call)
        }
        (_, ["channels", channel, "messages", rest @ ..]) => {
            let message = rest.first().copied().map(number).transpose()?;
            world.channel(number(channel)?, message, call)
        }
        _ => {
            world.violate(format!("no such route: {} {}", call.method, call.path), Refusal(404, 0))
        }
    }
}

impl Grant {
    /// Only the bot's own posts and edits need permissions. Answers and follow-ups need none.
    fn allows(self, call: &Call) -> Result<(), Refusal> {
        let has = |bit: u64| self.permissions & bit != 0;
        let may_send = call.method != "POST" || has(if self.in_thread { 1 << 38 } else { 1 << 11 });
        match has(1 << 10) {
            false => Err(Refusal(403, 50001)),
            true if may_send && (call.files.is_empty() || has(ATTACH_FILES)) => Ok(()),
            true => Err(Refusal(403, 50013)),
        }
    }
}

impl World {
    fn violate<T>(&mut self, what: String, refusal: Refusal) -> Result<T, Refusal> {
        self.violations.push(what);
        Err(refusal)
    }

    fn check(&mut self, checked: Result<(), String>) -> Result<(), Refusal> {
        checked.or_else(|what| self.violate(what, Refusal(400, 50035)))
    }

    fn count_request(&mut self) -> Result<(), Refusal> {
        self.recent.retain(|at| at.elapsed() < Duration::from_secs(1));
        if self.recent.len() >= REQUESTS_A_SECOND {
            return Err(Refusal(429, 0));
        }
        self.recent.push_back(Instant::now());
        Ok(())
    }

    fn callback(&mut self, id: u64, call: &Call) -> Answer {
        let interaction = self.interactions.get(&id).ok_or(Refusal(404, 10062))?;
        if interaction.answered.is_some() {
            return Err(Refusal(400, 40060));
        }
        if interaction.created.elapsed() > FIRST_ANSWER {
            return Err(Refusal(404, 10062));
        }
        let (kind, data) = (call.body["type"].as_u64().unwrap_or(0), &call.body["data"]);
        let (channel, source) = (interaction.channel, interaction.source);
        let private = interaction.forced_private || data["flags"] == 64;
        let message = match (kind, interaction.kind, source) {
            (4, 2 | 3, _) => Some(self.create(channel, private, data, call)?),
            (5, 2 | 3, _) => {
                let id = self.next_id();
                self.messages.insert(
                    id,
                    Posted { id, channel, private, loading: true, ..Posted::default() },
                );
                Some(id)
            }
            (7, 3, Some(source)) => Some(self.edit(source, data, call)?),
            (8, 4, _) => self.check(limits::choices(&data["choices"])).map(|()| None)?,
            _ => return self.violate(format!("callback of type {kind}"), Refusal(400, 50035)),
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answered = Some((kind, Instant::now()));
        interaction.messages.extend(message);
        interaction.choices = data["choices"].clone();
        interaction.changed.notify_one();
        let posted = message.filter(|_| call.wants_response).map(|id| self.messages[&id].to_json());
        Ok(posted.map(|message| json!({"resource": {"type": kind, "message": message}})))
    }

    fn webhook(&mut self, id: u64, rest: &[&str], call: &Call) -> Answer {
        let interaction = self.interactions.get(&id).ok_or(Refusal(404, 10015))?;
        if interaction.created.elapsed() > TOKEN_LIFE {
            return Err(Refusal(401, 50027));
        }
        let original = *interaction.messages.first().ok_or(Refusal(404, 10015))?;
        let (channel, changed) = (interaction.channel, Arc::clone(&interaction.changed));
        let private = interaction.forced_private || call.body["flags"] == 64;
        let is_spent = interaction.guest && interaction.follow_ups >= GUEST_FOLLOW_UPS;
        let loading = self.messages.get(&original).is_some_and(|message| message.loading);
        let message = match (call.method.as_str(), rest) {
            ("GET", ["messages", "@original"]) => original,
            ("PATCH", ["messages", "@original"]) => self.edit(original, &call.body, call)?,
            // Straight after a deferral, a follow-up edits that message, and stays as private as it.
            ("POST", []) if loading => self.edit(original, &call.body, call)?,
            ("POST", []) if is_spent => {
                return self.violate("a sixth follow-up".into(), Refusal(400, 40094));
            }
            ("POST", []) => {
                let message = self.create(channel, private, &call.body, call)?;
                let interaction = self.interactions.get_mut(&id).unwrap();
                interaction.messages.push(message);
                interaction.follow_ups += 1;
                message
            }
            _ => return self.violate(format!("no such route: {}", call.path), Refusal(404, 0)),
        };
        changed.notify_one();
        self.messages
            .get(&message)
            .map(|message| Some(message.to_json()))
            .ok_or(Refusal(404, 10008))
    }

    fn channel(&mut self, channel: u64, message: Option<u64>, call: &Call) -> Answer {
        if let Some(&code) = self.barred.get(&channel) {
            return Err(Refusal(if code == 10003 { 404 } else { 403 }, code));
        }
        self.granted.get(&channel).map_or(Ok(()), |grant| grant.allows(call))?;
        let nonce = Some(text(&call.body["nonce"]).to_owned())
            .filter(|_| call.body["enforce_nonce"] == true);
        let earlier = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce)).copied();
        let is_there = |id: &u64| {
            self.messages.get(id).is_some_and(|old| old.channel == channel && !old.private)
        };
        let id = match (call.method.as_str(), message, earlier) {
            ("POST", None, Some(earlier)) => earlier,
            ("POST", None, None) if call.body["flags"] != 64 => {
                self.create(channel, false, &call.body, call)?
            }
            ("PATCH", Some(_), _) => {
                self.edit(message.filter(is_there).ok_or(Refusal(404, 10008))?, &call.body, call)?
            }
            _ => {
                return self.violate(
                    format!("not allowed: {} {}", call.method, call.path),
                    Refusal(400, 50035),
                );
            }
        };
        self.nonces.extend(nonce.map(|nonce| (nonce, id)));
        Ok(self.messages.get(&id).map(Posted::to_json))
    }

    fn create(
        &mut self,
        channel: u64,
        private: bool,
        body: &Value,
        call: &Call,
    ) -> Result<u64, Refusal> {
        let (content, allowed) = (text(&body["content"]), &body["allowed_mentions"]);
        let parses = |kind: &str| list(&allowed["parse"]).contains(&json!(kind));
        let mentioned =
            content.split("<@").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
        let users =
            mentioned.filter(|id| parses("users") || list(&allowed["users"]).contains(&json!(id)));
        let everyone = (parses("everyone") && content.contains("@everyone")).then_some("everyone");
        let pinged = users.chain(everyone).map(str::to_owned).collect();
        let id = self.next_id();
        self.store(Posted { id, channel, private, pinged, ..Posted::default() }, body, call)
    }

    fn edit(&mut self, id: u64, body: &Value, call: &Call) -> Result<u64, Refusal> {
        let message = self.messages.get(&id).ok_or(Refusal(404, 10008))?.clone();
        self.store(Posted { loading: false, ..message }, body, call)
    }

    /// Fields that are left out keep their value. Attachments that are not listed are removed.
    fn store(&mut self, mut message: Posted, body: &Value, call: &Call) -> Result<u64, Refusal> {
        self.check(limits::message(body))?;
        if let Some(content) = body["content"].as_str() {
            content.clone_into(&mut message.text);
        }
        if body["components"].is_array() {
            let buttons = list(&body["components"]).iter().flat_map(|row| list(&row["components"]));
            message.buttons = buttons
                .map(|it| (text(&it["label"]).into(), text(&it["custom_id"]).into()))
                .collect();
        }
        if body["attachments"].is_array() {
            message.files.clear();
        }
        for listed in list(&body["attachments"]) {
            let id = listed["id"].to_string().replace('"', "");
            let Some((_, file)) = call.files.iter().find(|(key, _)| *key == id) else {
                return self.violate(format!("no file for {listed}"), Refusal(400, 50035));
            };
            message.files.push(Upload { alt: text(&listed["description"]).into(), ..file.clone() });
        }
        if limits::is_too_large(&message.files) {
            return self.violate("a file over 10 MiB".into(), Refusal(413, 40005));
        }
        if message.text.is_empty() && message.files.is_empty() && message.buttons.is_empty() {
            return self.violate("an empty message".into(), Refusal(400, 50006));
        }
        if self.drops_uploads {
            let pictures = message.files.iter_mut().filter(|file| !file.name.ends_with(".kina"));
            pictures.for_each(|file| file.bytes = Bytes::new());
        }
        let id = message.id;
        self.messages.insert(id, message);
        Ok(id)
    }
}
