//! Threads that hang on messages.

use serde_json::{Value, json};

use super::super::APPLICATION;
use super::super::limits::text;
use super::super::world::{Grant, Thread, World, thread_metadata};
use super::{Answer, Call, Refusal};

const CREATE_PUBLIC_THREADS: u64 = 1 << 35;

impl World {
    pub(super) fn open_thread(&mut self, parent: u64, message: u64, call: &Call) -> Answer {
        let grant = self.granted[&parent];
        if grant.permissions & CREATE_PUBLIC_THREADS == 0 {
            return Err(Refusal(403, 50013));
        }
        if grant.in_thread {
            return self.violate("a thread in a thread".into(), Refusal(400, 50024));
        }
        self.messages
            .get(&message)
            .filter(|it| it.channel == parent && !it.private)
            .ok_or(Refusal(404, 10008))?;
        if self.threads.contains_key(&message) {
            return Err(Refusal(400, 160_004));
        }
        if ![60, 1440, 4320, 10080]
            .map(|minutes| json!(minutes))
            .contains(&call.body["auto_archive_duration"])
        {
            return self.violate("auto_archive_duration".into(), Refusal(400, 50035));
        }
        let name = self.thread_name(call)?;
        let thread = Thread { guild: grant.guild, parent, name, ..Thread::default() };
        self.threads.insert(message, thread);
        self.granted.insert(message, Grant { in_thread: true, ..grant });
        Ok(Some(json!({"id": message.to_string(), "type": 11})))
    }

    /// Whoever made a thread may rename and archive it.
    pub(super) fn change_thread(&mut self, id: u64, call: &Call) -> Answer {
        let name = call.body.get("name").map(|_| self.thread_name(call)).transpose()?;
        let thread = self.threads.get_mut(&id).ok_or(Refusal(404, 10003))?;
        if thread.is_archived {
            return Err(Refusal(400, 50083));
        }
        thread.name = name.unwrap_or_else(|| thread.name.clone());
        thread.is_archived = call.body["archived"] == true;
        Ok(Some(json!({"id": id.to_string(), "type": 11})))
    }

    pub fn lock_thread(&mut self, guild: u64, id: u64, is_locked: bool) {
        self.threads.get_mut(&id).unwrap().is_locked = is_locked;
        self.dispatch(Some(guild), "THREAD_UPDATE", &self.thread_json(id));
    }

    /// The active threads that the bot can see in a server.
    pub fn threads_in(&self, guild: u64) -> Vec<Value> {
        let is_listed = |it: &Thread| it.guild == guild && !it.is_archived && !it.shuts_bot_out();
        let listed = self.threads.iter().filter(|(_, thread)| is_listed(thread));
        listed.map(|(&id, _)| self.thread_json(id)).collect()
    }

    fn thread_json(&self, id: u64) -> Value {
        let thread = &self.threads[&id];
        let mut json = json!({
            "id": id.to_string(), "guild_id": thread.guild.to_string(), "parent_id": thread.parent.to_string(),
            "type": thread.kind(), "name": thread.name, "thread_metadata": thread_metadata(thread.is_locked),
        });
        if thread.members.contains(&APPLICATION.to_string()) {
            json["member"] = json!({"join_timestamp": "2026-01-01T00:00:00Z", "flags": 0});
        }
        json
    }

    /// As a person does.
    pub fn open_private_thread(&mut self, guild: u64, parent: u64, id: u64) {
        self.threads.insert(id, Thread { guild, parent, is_private: true, ..Thread::default() });
    }

    /// Somebody mentions the bot in a thread, which makes it a member.
    pub fn mention_bot(&mut self, guild: u64, id: u64) {
        self.threads.get_mut(&id).unwrap().members.insert(APPLICATION.to_string());
        self.dispatch(Some(guild), "THREAD_CREATE", &self.thread_json(id));
    }

    /// Its threads go with it, with no events of their own.
    pub fn delete_channel(&mut self, guild: u64, id: u64) {
        let threads =
            self.threads.extract_if(.., |_, thread| thread.parent == id).map(|(id, _)| id);
        self.barred.extend(threads.chain([id]).map(|id| (id, 10003)));
        let event =
            json!({"id": id.to_string(), "guild_id": guild.to_string(), "type": 0, "name": "spel"});
        self.dispatch(Some(guild), "CHANNEL_DELETE", &event);
    }

    /// As a moderator does.
    pub fn delete_thread(&mut self, guild: u64, id: u64) {
        let parent = self.threads.remove(&id).unwrap().parent;
        self.barred.insert(id, 10003);
        let event = json!({"id": id.to_string(), "guild_id": guild.to_string(), "parent_id": parent.to_string(), "type": 11});
        self.dispatch(Some(guild), "THREAD_DELETE", &event);
    }

    fn thread_name(&mut self, call: &Call) -> Result<String, Refusal> {
        let name = text(&call.body["name"]);
        match name.encode_utf16().count() {
            1..=100 => Ok(name.to_owned()),
            _ => self.violate(format!("a thread's name: {name}"), Refusal(400, 50035)),
        }
    }
}
