//! An interaction that serenity could not parse, rebuilt from the fields that the bot uses.
//!
//! Whatever `incoming.rs` reads must be copied here. The rest gets placeholders.

use serde_json::{Map, Value, json};
use serenity::all::Interaction;

pub fn interaction(event: &Value) -> Option<Interaction> {
    let channel_id = [&event["channel_id"], &event["channel"]["id"]].into_iter().find(is_given)?;
    // Serenity would make up a user for an interaction that has none.
    let author = [&event["member"]["user"], &event["user"]].into_iter().find(is_given)?;
    let mut kept = json!({
        "channel_id": channel_id, "user": user(author), "data": data(&event["data"]),
        "application_id": "1", "version": 1, "locale": "", "entitlements": [],
        "attachment_size_limit": 0,
    });
    copy(
        event,
        &["id", "application_id", "type", "token", "guild_id", "app_permissions", "context"],
        &mut kept,
    );
    let mut owners = json!({});
    copy(&event["authorizing_integration_owners"], &["0", "1"], &mut owners);
    kept["authorizing_integration_owners"] = owners;
    if let Some(kind) = event["channel"]["type"].as_u64() {
        kept["channel"] = json!({"id": channel_id, "type": kind});
        if event["channel"]["thread_metadata"]["locked"] == true {
            kept["channel"]["thread_metadata"] =
                json!({"archived": false, "auto_archive_duration": 60, "locked": true});
        }
    }
    if event["member"].is_object() {
        kept["member"] = member(&event["member"]);
        kept["member"]["user"] = user(author);
    }
    if event["message"].is_object() {
        kept["message"] = serde_json::to_value(serenity::all::Message::default()).ok()?;
        copy(&event["message"], &["id", "flags"], &mut kept["message"]);
    }
    serde_json::from_value(kept).ok()
}

fn data(data: &Value) -> Value {
    let each = |kind: &str, keep: fn(&Value) -> Value| -> Map<String, Value> {
        let all = data["resolved"][kind].as_object().into_iter().flatten();
        all.map(|(id, it)| (id.clone(), keep(it))).collect()
    };
    let resolved = json!({
        "users": each("users", user),
        "members": each("members", member),
        "attachments": each("attachments", attachment),
    });
    let mut kept = json!({"id": "1", "type": 1, "resolved": resolved});
    copy(
        data,
        &["name", "options", "custom_id", "component_type", "values", "components"],
        &mut kept,
    );
    kept
}

fn user(user: &Value) -> Value {
    json!({
        "id": user["id"],
        "username": user["username"].as_str().unwrap_or_default(),
        "global_name": user["global_name"].as_str(),
        "bot": user["bot"] == true,
    })
}

fn member(member: &Value) -> Value {
    json!({
        "nick": member["nick"].as_str(), "permissions": member["permissions"],
        "roles": [], "deaf": false, "mute": false, "flags": 0,
    })
}

fn attachment(file: &Value) -> Value {
    let mut kept = json!({"filename": "", "proxy_url": ""});
    copy(file, &["id", "url", "size"], &mut kept);
    kept
}

fn copy(from: &Value, fields: &[&str], to: &mut Value) {
    for &field in fields.iter().filter(|&&field| !from[field].is_null()) {
        to[field] = from[field].clone();
    }
}

fn is_given(value: &&Value) -> bool {
    !value.is_null()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{self, Input};
    use crate::discord::incoming::{self, Incoming, InteractionKind};
    use crate::service::Permission;

    /// A command in a thread, where the bot may only view and attach.
    fn event() -> Value {
        let odd = json!({"id": "6", "username": "b", "avatar_decoration_data": {"sku_id": null}});
        json!({
            "id": "2", "type": 2, "token": "t", "guild_id": "3", "channel": {"id": "4", "type": 11},
            "app_permissions": "33792", "context": 0,
            "member": {"user": {"id": "5", "username": "a"}, "permissions": "0"},
            "authorizing_integration_owners": {"0": "3", "1": "5"},
            "data": {
                "name": "c",
                "options": [
                    {"name": "who", "type": 6, "value": "6"},
                    {"name": "file", "type": 11, "value": "7"},
                ],
                "resolved": {
                    "users": {"6": odd},
                    "members": {"6": {"nick": "Björn"}},
                    "attachments": {"7": {"id": "7", "url": "u", "size": 9, "waveform": 1}},
                },
            },
        })
    }

    fn read(event: &Value) -> Incoming {
        incoming::read(&interaction(event).unwrap(), None, |_| false).unwrap()
    }

    #[test]
    fn mentions_files_and_permissions_are_kept() {
        let Incoming { request, kind, .. } = read(&event());
        assert!(matches!(kind, InteractionKind::Action(Some((_, file))) if file.size == 9));
        assert_eq!(request.access.missing, [Permission::SendMessagesInThreads]);
        assert!(!request.access.is_without_bot && !request.powers.barred_from_apps);
        let Input::Command { options, .. } = request.input else { panic!("not a command") };
        let nick = kinaschack_core::game::Name::new("Björn");
        assert!(matches!(&options["who"], chat::Value::User(it) if it.name == nick));
    }

    #[test]
    fn an_app_that_is_only_on_an_account_is_a_guest() {
        let mut event = event();
        event["authorizing_integration_owners"] = json!({"1": "5"});
        let request = read(&event).request;
        assert!(request.access.is_without_bot && request.access.missing.is_empty());
        assert!(request.powers.barred_from_apps && !request.powers.manager);
        event["member"]["permissions"] = json!((1_u64 << 50).to_string());
        assert!(!read(&event).request.powers.barred_from_apps);
    }
}
