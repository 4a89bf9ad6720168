//! Discord's REST interface, as far as a bot like this one needs it.

mod application;
mod commands;
mod interactions;
mod messages;
mod rates;
mod threads;

use std::sync::Arc;

pub use application::new_application;
use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
pub use rates::Rates;
use serde_json::{Value, json};

use super::world::{Shared, Upload, World};
use super::{APPLICATION, Fault, TOKEN};

/// The HTTP status and Discord's error code.
pub struct Refusal(pub u16, pub u32);
type Answer = Result<Option<Value>, Refusal>;

struct Call {
    method: String,
    path: String,
    authorized: bool,
    query: String,
    body: Value,
    /// With the id that each has in the form.
    files: Vec<(String, Upload)>,
}

impl Call {
    fn is_for_an_interaction(&self) -> bool {
        self.path.starts_with("/interactions/") || self.path.starts_with("/webhooks/")
    }
}

pub async fn handle(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    // A killed bot leaves half a request behind.
    let Some(call) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let name = format!("{} {}", call.method, call.path);
    let fault = shared.world().next_fault(&name);
    match fault {
        Some(Fault::Hang) => {
            shared.changes.send_replace(());
            std::future::pending().await
        }
        Some(Fault::Delay(delay)) => tokio::time::sleep(delay).await,
        _ => {}
    }
    // A request that the bot gives up meanwhile is dropped here, and does nothing.
    let uploaded = shared.world().rates.upload(&call);
    if let Some(uploaded) = uploaded {
        tokio::time::sleep_until(uploaded.into()).await;
    }

    let mut world = shared.world();
    let response = match (fault, world.files.get(&call.path).cloned()) {
        (Some(Fault::Refuse(status, code)), _) => respond(Err(Refusal(status, code))),
        (_, Some(bytes)) => bytes.into_response(),
        _ => match world.rates.count(&call, fault) {
            Err(too_many) => *too_many,
            Ok(headers) => {
                let answer = route(&shared, &mut world, &call);
                let is_lost = matches!(fault, Some(Fault::LoseAnswer)) && answer.is_ok();
                (headers, respond(if is_lost { Err(Refusal(502, 0)) } else { answer }))
                    .into_response()
            }
        },
    };
    let earlier = &world.requests[world.requests_before_start..];
    if call.path.starts_with("/webhooks/")
        && earlier.iter().rev().take(500).any(|(it, status)| *status == 404 && *it == name)
    {
        world.violations.push(format!("{} on a webhook was repeated after a 404", call.method));
    }
    world.requests.push((name, response.status().as_u16()));
    drop(world);
    shared.changes.send_replace(());
    response
}

fn respond(answer: Answer) -> Response {
    match answer {
        Ok(None) => StatusCode::NO_CONTENT.into_response(),
        Ok(Some(body)) => Json(body).into_response(),
        Err(Refusal(429, _)) => rates::too_many(0.3, false),
        Err(Refusal(status, code)) => {
            let mut body = json!({"code": code, "message": "Refused"});
            if code == 50035 {
                let reasons = json!([{"code": "BASE_TYPE_BAD_LENGTH", "message": "Too long."}]);
                body["errors"] = json!({"0": {"options": {"2": {"name": {"_errors": reasons}}}}});
            }
            (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
        }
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
        query: request.uri().query().unwrap_or_default().to_owned(),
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
    if !(call.authorized || call.is_for_an_interaction()) {
        return Err(Refusal(401, 0));
    }
    let application = APPLICATION.to_string();
    match (call.method.as_str(), path.as_slice()) {
        ("GET", ["oauth2", "applications", "@me"]) => Ok(Some(world.application.clone())),
        ("PATCH", ["applications", "@me"]) => world.edit_application(call),
        ("GET", ["gateway", "bot"]) => Ok(Some(world.gateway_address(shared))),
        ("GET", ["users", "@me", "guilds"]) => Ok(Some(
            world.guilds.iter().take(200).map(|id| json!({"id": id.to_string()})).collect(),
        )),
        (_, ["applications", id, "commands"]) if *id == application => {
            world.command_set(None, call)
        }
        (_, ["applications", id, "guilds", guild, "commands"]) if *id == application => {
            world.command_set(Some(number(guild)?), call)
        }
        ("POST", ["interactions", id, token, "callback"]) if *token == format!("token-{id}") => {
            world.callback(number(id)?, call)
        }
        (_, ["webhooks", id, token, rest @ ..]) if *id == application => {
            world.webhook(number(token.trim_start_matches("token-"))?, rest, call)
        }
        ("POST", ["channels", channel, "messages", message, "threads"]) => {
            world.open_thread(number(channel)?, number(message)?, call)
        }
        ("PATCH", ["channels", thread]) => world.change_thread(number(thread)?, call),
        (_, ["channels", channel, "messages", rest @ ..]) => {
            let message = rest.first().copied().map(number).transpose()?;
            world.channel(number(channel)?, message, call)
        }
        _ => {
            world.violate(format!("no such route: {} {}", call.method, call.path), Refusal(404, 0))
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
}
