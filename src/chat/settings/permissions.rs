//! What the bot lacks in a channel, in words.

use crate::service::{Access, Permission};
use crate::text::{Language, say};

pub fn shortfall(language: Language, access: &Access) -> String {
    if access.is_without_bot {
        return say!(language, "permission-guest");
    }
    let name = |permission: &Permission| match permission {
        Permission::ViewChannel => say!(language, "permission-view"),
        Permission::SendMessages => say!(language, "permission-send"),
        Permission::SendMessagesInThreads => say!(language, "permission-threads"),
        Permission::AttachFiles => say!(language, "permission-attach"),
    };
    say!(
        language,
        "permission-missing",
        count = access.missing.len(),
        names = language.list(access.missing.iter().map(name)),
        posts = if access.may_post() { "yes" } else { "no" },
    )
}
