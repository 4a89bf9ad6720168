//! The bot itself: help, languages, a server's settings, and what is stored about a person.

mod help;
mod language;
mod permissions;
mod privacy;
mod server;

pub use permissions::shortfall;

use super::kit::Feature;
use super::kit::shared_buttons::LANGUAGE;

pub const FEATURE: Feature = Feature {
    commands: &[
        help::HELP_COMMAND,
        language::LANGUAGE_COMMAND,
        server::SETTINGS_COMMAND,
        privacy::FORGET_COMMAND,
    ],
    buttons: &[
        &LANGUAGE.on_press(|cx, chosen| Box::pin(language::switch(cx, chosen))),
        &privacy::PRIVACY.on_press(|cx, ()| Box::pin(privacy::explain(cx))),
        &privacy::FORGET.on_press(|cx, ()| Box::pin(privacy::forget(cx))),
    ],
};
