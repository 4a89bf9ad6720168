//! `språk`, and the button for the other language.

use kinaschack_core::game::Phase;

use super::help::help;
use crate::chat::kit::{Answer, Arguments, Choice, Command, Context, Handled, choice};
use crate::text::{Language, say};

pub const LANGUAGE_OPTION: Choice<Option<Language>> = choice!("språk" "language" Words:
    "sv" "swedish" => Some(Language::Swedish),
    "en" "english" => Some(Language::English),
    "standard" "default" => None,
);

pub const LANGUAGE_COMMAND: Command =
    Command::grouped("språk", "language", |cx, given| Box::pin(choose(cx, given)))
        .with(&[LANGUAGE_OPTION.parameter]);

async fn choose(cx: &Context<'_>, given: Arguments<'_>) -> Handled {
    if let Some(language) = given.choice(LANGUAGE_OPTION) {
        cx.service.change_personal(cx.user(), |personal| personal.language = language).await?;
    }
    let has_chosen = cx.service.personal(cx.user()).language.is_some();
    cx.whisper(say!(own_language(cx), if has_chosen { "language-own" } else { "language-server" }))
}

/// Sets the presser's language, and the channel's too if they may choose for it.
pub async fn switch(cx: &Context<'_>, language: Language) -> Handled {
    let place = cx.request.place;
    cx.service.change_personal(cx.user(), |personal| personal.language = Some(language)).await?;
    if !(cx.request.powers.manager || place.guild.is_none()) {
        return Ok(Answer::replacing(
            help(language, cx.public).headed(&say!(language, "language-own")),
        ));
    }
    cx.service.set_language(place, language).await?;
    if cx.is_on_public_message()
        && let lobby = cx.present().await?
        && lobby.phase() == Phase::Lobby
    {
        return Ok(Answer::replacing(cx.public_view(&lobby).lobby()));
    }
    Ok(Answer::replacing(help(language, language).headed(&say!(language, "language-all"))))
}

/// The asker's language as it is after a change.
pub fn own_language(cx: &Context<'_>) -> Language {
    cx.chat.private_language(cx.request.place, cx.user())
}
