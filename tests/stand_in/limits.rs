//! Discord's limits on what a bot sends. An `Err` names the field at fault.

use std::collections::HashSet;

use serde_json::Value;

use super::world::Upload;

type Checked = Result<(), String>;

const MAX_FILE: usize = 10 << 20;

fn ensure(holds: bool, what: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(what()) }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn length(what: &str, value: &Value, least: usize, most: usize) -> Checked {
    ensure((least..=most).contains(&text(value).encode_utf16().count()), || {
        format!("{what}: {value}")
    })
}

fn at_most(what: &str, items: &Value, most: usize) -> Checked {
    ensure(list(items).len() <= most, || format!("more than {most} {what}"))
}

pub fn is_too_large(files: &[Upload]) -> bool {
    files.iter().any(|file| file.bytes.len() > MAX_FILE)
}

pub fn message(body: &Value) -> Checked {
    length("content", &body["content"], 0, 2000)?;
    length("nonce", &body["nonce"], 0, 25)?;
    ensure(body["content"].is_null() || body["allowed_mentions"].is_object(), || {
        "no allowed_mentions".into()
    })?;
    let users = list(&body["allowed_mentions"]["users"]);
    ensure(users.iter().collect::<HashSet<_>>().len() == users.len(), || "a user twice".into())?;
    at_most("attachments", &body["attachments"], 10)?;
    list(&body["attachments"])
        .iter()
        .try_for_each(|file| length("alt text", &file["description"], 0, 1024))?;
    at_most("rows", &body["components"], 5)?;
    let mut ids = HashSet::new();
    for row in list(&body["components"]) {
        let buttons = list(&row["components"]);
        ensure(row["type"] == 1 && (1..=5).contains(&buttons.len()), || format!("row: {row}"))?;
        for button in buttons {
            match button["type"].as_u64() {
                Some(2) if button["style"] == 5 => {
                    link(button)?;
                    continue;
                }
                Some(2) => length("label", &button["label"], 1, 80)?,
                Some(3) if buttons.len() == 1 => menu(button)?,
                _ => {
                    return Err(
                        "the stand-in knows only buttons, and a menu alone in its row".into()
                    );
                }
            }
            length("custom_id", &button["custom_id"], 1, 100)?;
            ensure(ids.insert(text(&button["custom_id"])), || {
                format!("custom_id twice: {button}")
            })?;
        }
    }
    Ok(())
}

fn link(button: &Value) -> Checked {
    length("label", &button["label"], 1, 80)?;
    length("url", &button["url"], 1, 512)?;
    ensure(button["custom_id"].is_null(), || format!("a link with a custom_id: {button}"))
}

fn menu(menu: &Value) -> Checked {
    length("placeholder", &menu["placeholder"], 0, 150)?;
    let (options, mut values) = (list(&menu["options"]), HashSet::new());
    ensure((1..=25).contains(&options.len()), || format!("{} options", options.len()))?;
    options.iter().try_for_each(|option| {
        length("label", &option["label"], 1, 100)?;
        length("value", &option["value"], 1, 100)?;
        length("description", &option["description"], 0, 100)?;
        ensure(values.insert(text(&option["value"])), || format!("value twice: {option}"))
    })
}

pub fn modal(modal: &Value) -> Checked {
    length("title", &modal["title"], 1, 45)?;
    length("custom_id", &modal["custom_id"], 1, 100)?;
    ensure((1..=5).contains(&list(&modal["components"]).len()), || "one to five fields".into())?;
    list(&modal["components"]).iter().try_for_each(|label| {
        // Discord has deprecated a text input in an action row, and one with a label of its own.
        let field = &label["component"];
        ensure(label["type"] == 18 && field["label"].is_null(), || format!("no label: {label}"))?;
        ensure(field["type"] == 4 && field["style"].is_u64(), || {
            format!("no text input: {field}")
        })?;
        length("label", &label["label"], 1, 45)?;
        length("custom_id", &field["custom_id"], 1, 100)
    })
}

pub fn application(changes: &Value) -> Checked {
    changes.as_object().ok_or("no changes")?.iter().try_for_each(|(field, value)| match &**field {
        "description" => length(field, value, 0, 400),
        // Every PNG begins so.
        "icon" => {
            ensure(text(value).starts_with("data:image/png;base64,iVBORw0KGg"), || "icon".into())
        }
        "install_params" => install_link(value),
        "integration_types_config" => {
            value.as_object().ok_or("no installs")?.iter().try_for_each(|(key, install)| {
                ensure(key == "0" || key == "1", || format!("install: {key}"))?;
                install.get("oauth2_install_params").map_or(Ok(()), install_link)
            })
        }
        _ => Err(format!("{field} cannot be set")),
    })
}

fn install_link(link: &Value) -> Checked {
    let is_known = |scope: &Value| scope == "bot" || scope == "applications.commands";
    let is_right = list(&link["scopes"]).iter().all(is_known)
        && text(&link["permissions"]).parse::<u64>().is_ok();
    ensure(is_right, || format!("install link: {link}"))
}

pub fn choices(choices: &Value) -> Checked {
    at_most("choices", choices, 25)?;
    list(choices).iter().try_for_each(|choice| {
        length("choice", &choice["name"], 1, 100)?;
        length("value", &choice["value"], 0, 100)
    })
}

pub fn commands(commands: &Value) -> Checked {
    at_most("commands", commands, 100)?;
    siblings(commands)?;
    list(commands)
        .iter()
        .try_for_each(|command| ensure(characters(command) <= 8000, || "8,000 characters".into()))
}

fn siblings(items: &Value) -> Checked {
    let mut names = HashSet::new();
    for item in list(items) {
        ensure(names.insert(text(&item["name"])), || format!("name twice: {}", item["name"]))?;
        for name in variants(item, "name") {
            length("name", name, 1, 32)?;
            let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_".contains(c);
            ensure(text(name).chars().all(allowed), || format!("name: {name}"))?;
        }
        // An Entry Point command has a handler, and needs no description.
        let least = usize::from(item["handler"].is_null());
        variants(item, "description")
            .try_for_each(|description| length("description", description, least, 100))?;
        choices(&item["choices"])?;
        ensure(item["autocomplete"] != true || list(&item["choices"]).is_empty(), || {
            "choices and autocomplete".into()
        })?;
        let options = list(&item["options"]);
        at_most("options", &item["options"], 25)?;
        ensure(options.is_sorted_by_key(|option| option["required"] != true), || {
            "required options first".into()
        })?;
        let subcommands = options.iter().filter(|option| option["type"] == 1).count();
        ensure([0, options.len()].contains(&subcommands), || "subcommands among options".into())?;
        siblings(&item["options"])?;
    }
    Ok(())
}

/// A field, and its translations.
fn variants<'a>(item: &'a Value, field: &str) -> impl Iterator<Item = &'a Value> {
    let translations =
        item[format!("{field}_localizations")].as_object().into_iter().flat_map(|map| map.values());
    translations.chain([&item[field]])
}

fn characters(item: &Value) -> usize {
    let longest =
        |field| variants(item, field).map(|value| text(value).chars().count()).max().unwrap_or(0);
    let children = list(&item["options"]).iter().chain(list(&item["choices"]));
    longest("name")
        + longest("description")
        + longest("value")
        + children.map(characters).sum::<usize>()
}
