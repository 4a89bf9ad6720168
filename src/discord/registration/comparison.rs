//! Whether Discord has the commands already. It adds ids and defaults, and leaves out what is empty.

use serde_json::{Map, Value};

/// The fields of a command, an option or a choice that a bot decides.
const FIELDS: [&str; 17] = [
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "options",
    "required",
    "autocomplete",
    "choices",
    "value",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "channel_types",
    "default_member_permissions",
    "nsfw",
];
/// These mean nothing in a server's set, and their order means nothing anywhere.
const GLOBAL_FIELDS: [&str; 2] = ["integration_types", "contexts"];

/// Whether one of `commands` has the same type and name, and so would take its place.
pub fn is_among(command: &Value, commands: &[Value]) -> bool {
    commands.iter().any(|it| it["type"] == command["type"] && it["name"] == command["name"])
}

/// In any order.
pub fn are_same(registered: &[Value], wanted: &[Value], is_global: bool) -> bool {
    let same = |a: &Value, b: &Value| {
        let agree = |field: &&str| numbers(&a[field]) == numbers(&b[field]);
        essence(a) == essence(b) && (!is_global || GLOBAL_FIELDS.iter().all(agree))
    };
    registered.len() == wanted.len()
        && wanted.iter().all(|wanted| registered.iter().any(|it| same(it, wanted)))
}

fn essence(item: &Value) -> Value {
    let field = |name: &str| {
        let value = match &item[name] {
            Value::Null | Value::Bool(false) => return None,
            Value::Array(items) if items.is_empty() => return None,
            Value::Object(translations) if translations.is_empty() => return None,
            Value::Array(items) if matches!(name, "options" | "choices") => {
                items.iter().map(essence).collect()
            }
            value => value.clone(),
        };
        Some((name.to_owned(), value))
    };
    FIELDS.into_iter().filter_map(field).collect::<Map<_, _>>().into()
}

fn numbers(list: &Value) -> std::collections::BTreeSet<u64> {
    list.as_array().into_iter().flatten().filter_map(Value::as_u64).collect()
}
