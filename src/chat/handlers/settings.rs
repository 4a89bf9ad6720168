//! `inställningar`, `språk`, `Integritet` and `glöm-mig`.

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::Phase;
use kinaschack_core::rules::Pieces;

use super::{Handled, show};
use crate::chat::commands::{Arguments, BadOption, game_options, option};
use crate::chat::context::Context;
use crate::chat::views::{refusals, settings};
use crate::chat::{Answer, Button, Message, Switch, Tap};
use crate::service::{Failure, Forgotten, Personal, ServerSettings};
use crate::text::{Language, say};

pub async fn server(cx: &Context<'_>, arguments: &Arguments<'_>) -> Handled {
    let Some(guild) = cx.request.place.guild.filter(|_| cx.request.powers.manager) else {
        return cx.whisper(say!(cx.private, "denied-manager"));
    };
    let zone = match arguments.text(option::ZONE).map(|text| (text, Zone::named(text))) {
        Some((text, None)) if !option::DEFAULT_ZONE.include(text.trim()) => {
            return cx.whisper(refusals::bad_option(cx.private, &BadOption::Wrong(&option::ZONE)));
        }
        given => given.map(|(_, zone)| zone),
    };
    let (here, resets) = (cx.request.place.channel, arguments.flag(option::RESET) == Some(true));
    match arguments.flag(option::PUZZLE_CHANNEL).or(resets.then_some(false)) {
        Some(true) if !cx.request.access.may_post() => {
            return cx.whisper(say!(cx.private, "puzzle-needs-posts"));
        }
        Some(is_on) => cx.service.store.set_puzzle_channel(guild, is_on.then_some(here)).await?,
        None => {}
    }
    let change = |settings: &mut ServerSettings| {
        if resets {
            *settings = ServerSettings::default();
        }
        settings.language = arguments.choice(option::LANGUAGE).unwrap_or(settings.language);
        settings.zone = zone.unwrap_or(settings.zone.take());
        settings.keep_boards =
            arguments.flag(option::TIDY).map_or(settings.keep_boards, |tidy| !tidy);
        settings.threads = arguments.flag(option::THREADS).unwrap_or(settings.threads);
        settings.defaults = game_options::given(arguments).or(settings.defaults);
        // The rules give 15 wherever they fit. As a default it would only bar a fourth player.
        settings.defaults.pieces.take_if(|pieces| *pieces == Pieces::Fifteen);
    };
    let chosen = cx.service.change_server(guild, change).await?;
    cx.service.store.reschedule_puzzle(guild).await?;
    let public = cx.chat.public_language(cx.request.place);
    let (language, puzzles) = (own_language(cx), cx.service.store.puzzle_channel(guild).await?);
    let lines = [
        settings::server(language, public, &chosen, !arguments.is_empty()),
        settings::zone(language, &cx.service.zone(cx.request.place), cx.service.time.wall()),
        settings::puzzle_channel(language, puzzles, here),
    ];
    cx.whisper(lines.join("\n"))
}

pub async fn language(cx: &Context<'_>, arguments: &Arguments<'_>) -> Handled {
    if let Some(language) = arguments.choice(option::LANGUAGE) {
        cx.service.change_personal(cx.user(), |personal| personal.language = language).await?;
    }
    let has_chosen = cx.service.personal(cx.user()).language.is_some();
    cx.whisper(say!(own_language(cx), if has_chosen { "language-own" } else { "language-server" }))
}

pub async fn switch(cx: &Context<'_>, switch: Switch) -> Result<(), Failure> {
    let change = |personal: &mut Personal| match switch {
        Switch::Turned(is_on) => personal.upright = !is_on,
        Switch::HoleNames(is_on) => personal.hole_names = is_on,
        Switch::Jumps(is_on) => personal.shows_jumps = Some(is_on),
        Switch::Language(language) => personal.language = Some(language),
    };
    Ok(cx.service.change_personal(cx.user(), change).await.map(drop)?)
}

/// Sets the presser's language, and the channel's too if they may choose for it.
pub async fn switch_language(cx: &Context<'_>, language: Language) -> Handled {
    let place = cx.request.place;
    switch(cx, Switch::Language(language)).await?;
    if !(cx.request.powers.manager || place.guild.is_none()) {
        return Ok(Answer::replacing(
            show::help(language, cx.public).headed(&say!(language, "language-own")),
        ));
    }
    cx.service.set_language(place, language).await?;
    if cx.is_on_public_message()
        && let lobby = cx.present().await?
        && lobby.phase() == Phase::Lobby
    {
        return Ok(Answer::replacing(cx.public_view(&lobby).lobby()));
    }
    Ok(Answer::replacing(show::help(language, language).headed(&say!(language, "language-all"))))
}

/// The asker's language as it is after a change.
fn own_language(cx: &Context<'_>) -> Language {
    cx.chat.private_language(cx.request.place, cx.user())
}

pub fn privacy(cx: &Context<'_>) -> Handled {
    cx.whisper(settings::privacy(cx.private, &cx.chat.host))
}

pub fn ask_to_forget(cx: &Context<'_>) -> Handled {
    let question = Message::private(say!(cx.private, "forget-confirm"));
    Ok(Answer::new(question.with_buttons(&[Button::for_no_game(Tap::Forget, cx.private)])))
}

pub async fn forget(cx: &Context<'_>) -> Handled {
    let text = match cx.service.forget(cx.user()).await? {
        Forgotten::Wholly => say!(cx.private, "forget-done"),
        Forgotten::InPart => say!(cx.private, "forget-begun"),
    };
    Ok(Answer::replacing(Message::private(text)))
}
