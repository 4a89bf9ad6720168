//! What the bot lacks in a channel, in words.

use crate::service::{Access, Permission};
use crate::text::{Language, say};

pub fn shortfall(language: Language, access: &Access) -> String {
    if access.is_without_bot {
        return say!(language, "permission-guest");
    }
    let name = |permission: &Permission| match permission {
        Permission::ViewChannel => Some(say!(language, "permission-view")),
        Permission::SendMessages => Some(say!(language, "permission-send")),
        Permission::SendMessagesInThreads => Some(say!(language, "permission-threads")),
        Permission::AttachFiles => Some(say!(language, "permission-attach")),
        Permission::ThreadMembership => None,
    };
    let names: Vec<String> = access.missing.iter().filter_map(name).collect();
    let mut lines = Vec::new();
    if access.lacks(Permission::ThreadMembership) {
        lines.push(say!(language, "permission-membership"));
    }
    if !names.is_empty() {
        lines.push(say!(
            language,
            "permission-missing",
            count = names.len(),
            names = language.list(names),
            posts = if access.may_post() { "yes" } else { "no" },
        ));
    }
    lines.join("\n")
}
