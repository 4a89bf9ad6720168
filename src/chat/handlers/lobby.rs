//! `gå-med`, `lämna` and the lobby's buttons.

use kinaschack_core::game::{Action, Denial, Game, Joining, Name, Person, Phase, Setting};
use kinaschack_core::rules::HeadStart;

use super::{Handled, leaving};
use crate::chat::commands::{Arguments, game_options, option};
use crate::chat::context::Context;
use crate::chat::{Answer, Input, Message, SettingsPage, Tap};
use crate::service::{Committed, Failure};

use crate::text::say;

async fn present(cx: &Context<'_>) -> Result<Game, Failure> {
    let game = cx.present().await?;
    game.check_lobby().map_err(|denial| Failure::denied(denial, &game))?;
    Ok(game)
}

pub async fn colours(cx: &Context<'_>) -> Handled {
    Ok(Answer::replacing(cx.private_view(&present(cx).await?).colours()))
}

pub async fn settings(cx: &Context<'_>) -> Handled {
    Ok(Answer::replacing(first_page(cx, &present(cx).await?)))
}

/// The game itself says what is allowed.
fn first_page(cx: &Context<'_>, game: &Game) -> Message {
    let allowed = |(action, tap)| cx.check(game, action).is_ok().then_some(tap);
    let rows = [
        vec![
            (Action::RemoveGuest, Tap::RemoveGuest),
            (Action::HeadStart(0, None), Tap::HeadStarts(0)),
        ],
        vec![
            (Action::AddComputer, Tap::AddComputer),
            (Action::RemoveComputer, Tap::RemoveComputer),
        ],
        vec![(Action::SwitchTeam, Tap::SwitchTeam), (Action::Leave(cx.user()), Tap::Leave)],
    ];
    let mut rows: [Vec<Tap>; 3] = rows.map(|row| row.into_iter().filter_map(allowed).collect());
    if game.allows_guest_of(&cx.request.person).is_ok() {
        rows[0].insert(0, Tap::AddGuest);
    }
    cx.private_view(game).lobby_menu(cx.user(), rows)
}

pub async fn page(cx: &Context<'_>, page: SettingsPage) -> Handled {
    let game = cx.present().await?;
    cx.check(&game, Action::Configure(Setting::Level(game.level())))?;
    Ok(Answer::replacing(cx.private_view(&game).settings_page(page)))
}

pub async fn configure(cx: &Context<'_>, setting: Setting) -> Handled {
    let page = game_options::page_of(setting).unwrap_or(SettingsPage::Way);
    let committed = cx.act(Action::Configure(setting)).await?;
    Ok(with_page(committed, |game| cx.private_view(game).settings_page(page)))
}

pub async fn head_starts(cx: &Context<'_>, who: u8) -> Handled {
    let game = cx.present().await?;
    cx.check(&game, Action::HeadStart(who.into(), None))?;
    Ok(Answer::replacing(cx.private_view(&game).head_starts(cx.user(), who)))
}

pub async fn set_head_start(cx: &Context<'_>, who: u8, size: Option<HeadStart>) -> Handled {
    let committed = cx.act(Action::HeadStart(who.into(), size)).await?;
    Ok(with_page(committed, |game| cx.private_view(game).head_starts(cx.user(), who)))
}

pub async fn join_as_asked(cx: &Context<'_>, arguments: &Arguments<'_>) -> Handled {
    let guest = arguments.text(option::GUEST).map(Name::new);
    if guest == Some(None) {
        return cx.whisper(say!(cx.private, "denied-guest-name"));
    }
    let (colour, head_start) =
        (arguments.choice(option::COLOUR), arguments.choice(option::HEAD_START));
    join(cx, Joining { colour, head_start, guest: guest.flatten() }).await
}

pub async fn add_guest(cx: &Context<'_>) -> Handled {
    let Input::Form { text, .. } = &cx.request.input else {
        let game = cx.present().await?;
        game.allows_guest_of(&cx.request.person)
            .map_err(|denial| Failure::denied(denial, &game))?;
        return Ok(Answer::new(cx.private_view(&game).guest_form()));
    };
    match Name::new(text) {
        None => cx.whisper(say!(cx.private, "denied-guest-name")),
        guest => join(cx, Joining { guest, ..Joining::default() }).await,
    }
}

pub async fn join(cx: &Context<'_>, joining: Joining) -> Handled {
    if joining.guest.is_some() {
        change(cx, Action::JoinWith(joining)).await
    } else {
        cx.act_in_public(Action::JoinWith(joining)).await
    }
}

/// The private page that a change was made from stays, since another often follows.
pub async fn change(cx: &Context<'_>, action: Action) -> Handled {
    let committed = cx.act(action).await?;
    if !cx.is_on_private_message() {
        return Ok(committed.into());
    }
    Ok(with_page(committed, |game| first_page(cx, game)))
}

pub async fn leave(cx: &Context<'_>, other: Option<&Person>) -> Handled {
    let leaver = other.map_or(cx.user(), |person| person.id);
    match cx.act_in_public(Action::Leave(leaver)).await {
        Err(Failure::Denied(Denial::AlreadyStarted, _)) if leaver == cx.user() => {
            leaving::ask_to_resign(cx).await
        }
        left => left,
    }
}

fn with_page(committed: Committed, page: impl FnOnce(&Game) -> Message) -> Answer {
    if committed.game.phase() != Phase::Lobby {
        return committed.into();
    }
    Answer::replacing(page(&committed.game)).then(committed)
}
