//! Messages in channels.

use std::time::Instant;

use axum::body::Bytes;
use serde_json::{Value, json};

use super::super::ATTACH_FILES;
use super::super::limits::{self, list, text};
use super::super::world::{Grant, NONCE_LIFE, Posted, Upload, World, small_number};
use super::{Answer, Call, Refusal};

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
    pub(super) fn channel(&mut self, channel: u64, message: Option<u64>, call: &Call) -> Answer {
        if let Some(&code) = self.barred.get(&channel) {
            return Err(Refusal(if code == 10003 { 404 } else { 403 }, code));
        }
        self.granted.get(&channel).map_or(Ok(()), |grant| grant.allows(call))?;
        if self.threads.get(&channel).is_some_and(|thread| thread.shuts_bot_out()) {
            return Err(Refusal(403, 50001));
        }
        if self.threads.get(&channel).is_some_and(|thread| thread.is_locked) {
            return Err(Refusal(403, 160_005));
        }
        let nonce = Some(text(&call.body["nonce"]).to_owned())
            .filter(|_| call.body["enforce_nonce"] == true);
        let known = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce));
        let earlier = known.filter(|(_, at)| at.elapsed() < NONCE_LIFE).map(|(id, _)| *id);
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
        if let (Some(nonce), None) = (nonce, earlier) {
            self.nonces.insert(nonce, (id, Instant::now()));
        }
        Ok(self.messages.get(&id).map(Posted::to_json))
    }

    pub(super) fn create(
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
        let users = users.filter_map(|id| Some(small_number(id.parse().ok()?).to_string()));
        let pinged = users.chain(everyone.map(str::to_owned)).collect();
        let id = self.next_id();
        self.store(Posted { id, channel, private, pinged, ..Posted::default() }, body, call)?;
        // A new message reopens an archived thread.
        if let Some(thread) = self.threads.get_mut(&channel).filter(|_| !private) {
            thread.is_archived = false;
            thread.members.extend(self.messages[&id].pinged.clone());
        }
        Ok(id)
    }

    pub(super) fn edit(&mut self, id: u64, body: &Value, call: &Call) -> Result<u64, Refusal> {
        let message = self.messages.get(&id).ok_or(Refusal(404, 10008))?.clone();
        let is_archived = self.threads.get(&message.channel).is_some_and(|it| it.is_archived);
        if is_archived && !message.private && !message.loading {
            return Err(Refusal(400, 50083));
        }
        self.store(Posted { loading: false, ..message }, body, call)
    }

    /// Fields that are left out keep their value. Attachments that are not listed are removed.
    fn store(&mut self, mut message: Posted, body: &Value, call: &Call) -> Result<u64, Refusal> {
        self.check(limits::message(body))?;
        if self.limits_uploads && !call.files.is_empty() {
            return Err(Refusal(403, 400_001));
        }
        if self
            .blocked_words
            .is_some_and(|it| text(&body["content"]).contains(it) && !message.private)
        {
            return Err(Refusal(400, 200_000));
        }
        if let Some(content) = body["content"].as_str() {
            message.text = Self::with_small_numbers(content);
        }
        if body["components"].is_array() {
            let all = || list(&body["components"]).iter().flat_map(|row| list(&row["components"]));
            let options = all().flat_map(|it| list(&it["options"]));
            message.menu =
                options.map(|it| (text(&it["label"]).into(), text(&it["value"]).into())).collect();
            let buttons = |field: &str| {
                let with_field = all().filter(|it| it["type"] == 2 && it[field].is_string());
                with_field.map(|it| (text(&it["label"]).into(), text(&it[field]).into())).collect()
            };
            message.buttons = buttons("custom_id");
            message.links = buttons("url");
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
