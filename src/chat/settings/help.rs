//! `/hjälp`.

use super::privacy::PRIVACY;
use crate::chat::kit::shared_buttons::{DAILY, LEARN, other_language};
use crate::chat::kit::{Answer, Command, MakesButtons, Message};
use crate::text::{Language, say};

pub const HELP_COMMAND: Command = Command::alone("hjälp", "help", |cx, _| {
    Box::pin(async { Ok(Answer::new(help(cx.private, cx.public))) })
});

/// Fits one phone screen. It names the channel's buttons as they stand, in the `public` language.
pub fn help(language: Language, public: Language) -> Message {
    let text = say!(
        language,
        "help",
        join = say!(public, "button-join"),
        alone = say!(public, "button-play-computer"),
        play = say!(public, "button-move"),
        menu = say!(public, "button-menu"),
    );
    Message::private(text).with_buttons(&[
        language.button(LEARN),
        language.button(DAILY),
        other_language(&language),
        language.button(PRIVACY),
    ])
}
