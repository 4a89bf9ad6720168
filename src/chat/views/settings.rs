//! A server's settings, what the host keeps, and what the bot lacks in a channel, in words.

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{ChannelId, Time};
use kinaschack_core::rules::Pieces;

use crate::service::{Access, Permission, ServerSettings};
use crate::settings::{Host, web_address};
use crate::text::{Language, markdown, say};

/// `public` is the language that the server's channels are answered in.
pub fn server(
    language: Language,
    public: Language,
    settings: &ServerSettings,
    changed: bool,
) -> String {
    let defaults = settings.defaults;
    let mut terms = language.variant(defaults.variant(Pieces::Ten));
    if defaults.pieces.is_none() {
        terms.remove(0);
    }
    terms.extend(language.turn_terms(defaults));
    terms.extend(
        defaults.level.map(|level| say!(language, "term-level", level = language.level(level))),
    );
    say!(
        language,
        "settings",
        saved = if changed { "yes" } else { "no" },
        language = public.code(),
        tidy = if settings.keep_boards { "no" } else { "yes" },
        threads = if settings.threads { "yes" } else { "no" },
        count = terms.len(),
        terms = terms.join(" · "),
    )
}

pub fn zone(language: Language, zone: &Zone, now: Time) -> String {
    say!(language, "settings-zone", zone = markdown::escape(zone.name()), time = zone.written(now))
}

pub fn puzzle_channel(language: Language, chosen: Option<ChannelId>, here: ChannelId) -> String {
    match chosen {
        None => say!(language, "settings-puzzle-off"),
        Some(channel) if channel == here => say!(language, "settings-puzzle-here"),
        Some(channel) => say!(language, "settings-puzzle-in", channel = format!("<#{channel}>")),
    }
}

pub fn privacy(language: Language, host: &Host) -> String {
    // A link stays one, without a preview. Anything else is text.
    let shown = |text: &str| match web_address(text).filter(|_| !text.contains(' ')) {
        Some(link) => format!("<{link}>"),
        None => markdown::escape(text),
    };
    let lines = [
        Some(say!(language, "privacy", days = usize::from(host.keep_days.unwrap_or(0)))),
        host.privacy_url
            .as_deref()
            .map(|link| say!(language, "privacy-policy", link = shown(link))),
        host.contact
            .as_deref()
            .map(|text| say!(language, "privacy-contact", contact = shown(text))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn shortfall(language: Language, access: &Access) -> String {
    if access.is_guest {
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
