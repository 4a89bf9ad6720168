//! First answers, and what else an interaction's token allows.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use super::super::limits;
use super::super::world::{Posted, World};
use super::{Answer, Call, Refusal};

const FIRST_ANSWER: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const GUEST_FOLLOW_UPS: usize = 5;

impl World {
    pub(super) fn callback(&mut self, id: u64, call: &Call) -> Answer {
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
            (4, 2 | 3 | 5, _) => Some(self.create(channel, private, data, call)?),
            (5, 2 | 3 | 5, _) => {
                let id = self.next_id();
                self.messages.insert(
                    id,
                    Posted { id, channel, private, loading: true, ..Posted::default() },
                );
                Some(id)
            }
            // A modal that a button opened can be answered like the button, but not with another modal.
            (6, 3 | 5, Some(_)) => None,
            (9, 2 | 3, _) => self.check(limits::modal(data)).map(|()| None)?,
            (7, 3 | 5, Some(source)) => Some(self.edit(source, data, call)?),
            (8, 4, _) => self.check(limits::choices(&data["choices"])).map(|()| None)?,
            _ => return self.violate(format!("callback of type {kind}"), Refusal(400, 50035)),
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answered = Some((kind, Instant::now()));
        interaction.original = message.or(source).filter(|_| kind < 8);
        interaction.form = (kind == 9).then(|| data.clone());
        interaction.messages.extend(message);
        interaction.choices = data["choices"].clone();
        interaction.changed.notify_one();
        let posted = message
            .filter(|_| call.query.contains("with_response=true"))
            .map(|id| self.messages[&id].to_json());
        Ok(posted.map(|message| json!({"resource": {"type": kind, "message": message}})))
    }

    pub(super) fn webhook(&mut self, id: u64, rest: &[&str], call: &Call) -> Answer {
        let interaction = self.interactions.get(&id).ok_or(Refusal(404, 10015))?;
        if interaction.created.elapsed() > TOKEN_LIFE {
            return Err(Refusal(401, 50027));
        }
        let original = interaction.original.ok_or(Refusal(404, 10015))?;
        if interaction.is_abandoned {
            return Err(Refusal(404, 10008));
        }
        let reachable = interaction.messages.clone();
        let (channel, changed) = (interaction.channel, Arc::clone(&interaction.changed));
        let private = interaction.forced_private || call.body["flags"] == 64;
        let is_spent = interaction.guest && interaction.follow_ups >= GUEST_FOLLOW_UPS;
        let loading = self.messages.get(&original).is_some_and(|message| message.loading);
        let message = match (call.method.as_str(), rest) {
            ("GET", ["messages", "@original"]) => original,
            ("PATCH", ["messages", "@original"]) => self.edit(original, &call.body, call)?,
            ("PATCH", ["messages", message]) => {
                let known = reachable.into_iter().find(|id| id.to_string() == *message);
                self.edit(known.ok_or(Refusal(404, 10008))?, &call.body, call)?
            }
            ("DELETE", ["messages", "@original"]) => {
                self.messages.remove(&original).ok_or(Refusal(404, 10008))?;
                self.interactions.get_mut(&id).unwrap().is_abandoned = loading;
                changed.notify_one();
                return Ok(None);
            }
            // Straight after a deferral, a follow-up edits that message, and stays as private as it.
            ("POST", []) if loading => self.edit(original, &call.body, call)?,
            ("POST", []) if is_spent => {
                return self.violate("a sixth follow-up".into(), Refusal(400, 40094));
            }
            ("POST", []) => {
                let message = self.create(channel, private, &call.body, call)?;
                self.interactions.get_mut(&id).unwrap().follow_ups += 1;
                message
            }
            _ => return self.violate(format!("no such route: {}", call.path), Refusal(404, 0)),
        };
        let messages = &mut self.interactions.get_mut(&id).unwrap().messages;
        if call.method != "GET" && !messages.contains(&message) {
            messages.push(message);
        }
        changed.notify_one();
        self.messages
            .get(&message)
            .map(|message| Some(message.to_json()))
            .ok_or(Refusal(404, 10008))
    }
}
