//! Registered commands: a global set, and one for each server.

use serde_json::{Value, json};

use super::super::APPLICATION;
use super::super::limits::{self, list};
use super::super::world::World;
use super::{Answer, Call, Refusal};

const ENTRY_POINT: u8 = 4;

impl World {
    pub(super) fn command_set(&mut self, guild: Option<u64>, call: &Call) -> Answer {
        if guild.is_some_and(|guild| !self.guilds.contains(&guild)) {
            return Err(Refusal(403, 50001));
        }
        match call.method.as_str() {
            "GET" => {}
            "PUT" => self.overwrite(guild, &call.body)?,
            method => return self.violate(format!("{method} on the commands"), Refusal(405, 0)),
        }
        let mut set = json!(self.registered.get(&guild).cloned().unwrap_or_default());
        if call.method == "GET" && !call.query.contains("with_localizations=true") {
            remove_fields(&mut set, &|name, _| name.ends_with("_localizations"));
        }
        Ok(Some(set))
    }

    fn overwrite(&mut self, guild: Option<u64>, commands: &Value) -> Result<(), Refusal> {
        self.check(limits::commands(commands))?;
        let old = self.registered.get(&guild).cloned().unwrap_or_default();
        let has_entry_point = |set: &[Value]| set.iter().any(|it| it["type"] == ENTRY_POINT);
        if has_entry_point(&old) && !has_entry_point(list(commands)) {
            return self.violate("the Entry Point command is left out".into(), Refusal(400, 50240));
        }
        let mut set = Vec::new();
        for command in list(commands) {
            let is_on = |install: &Value| self.installs().iter().any(|on| install == on);
            if !list(&command["integration_types"]).iter().all(is_on) {
                return self.violate("an install type that is off".into(), Refusal(400, 50035));
            }
            let earlier = old.iter().find(|it| it["name"] == command["name"]);
            let id =
                earlier.map_or_else(|| json!(self.next_id().to_string()), |it| it["id"].clone());
            set.push(self.stored(command.clone(), id));
        }
        self.registered.insert(guild, set);
        self.commands = self.registered.values().flatten().cloned().collect();
        Ok(())
    }

    /// Discord drops what is empty or false, and adds fields of its own.
    fn stored(&mut self, mut command: Value, id: Value) -> Value {
        let empty = [json!(null), json!(false), json!([]), json!({})];
        remove_idle_translations(&mut command);
        remove_fields(&mut command, &|_, value| empty.contains(value));
        let mut stored = json!({
            "type": 1, "application_id": APPLICATION.to_string(), "default_member_permissions": null,
            "dm_permission": true, "nsfw": false, "contexts": null, "integration_types": self.installs(),
            "name_localizations": null, "description_localizations": null,
        });
        stored.as_object_mut().unwrap().append(command.as_object_mut().unwrap());
        (stored["id"], stored["version"]) = (id, json!(self.next_id().to_string()));
        stored
    }
}

/// Discord ignores a localisation that equals the default.
fn remove_idle_translations(item: &mut Value) {
    for field in ["name", "description"] {
        let default = item[field].clone();
        if let Some(Value::Object(all)) = item.get_mut(format!("{field}_localizations")) {
            all.retain(|_, translation| *translation != default);
        }
    }
    for field in ["options", "choices"] {
        if let Some(Value::Array(inner)) = item.get_mut(field) {
            inner.iter_mut().for_each(remove_idle_translations);
        }
    }
}

fn remove_fields(value: &mut Value, is_unwanted: &impl Fn(&str, &Value) -> bool) {
    match value {
        Value::Object(fields) => fields.retain(|name, value| {
            remove_fields(value, is_unwanted);
            !is_unwanted(name, value)
        }),
        Value::Array(items) => items.iter_mut().for_each(|item| remove_fields(item, is_unwanted)),
        _ => {}
    }
}
