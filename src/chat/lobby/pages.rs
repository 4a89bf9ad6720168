//! The lobby's private pages, behind `Inställningar`, and the changes that are made from them.

use kinaschack_core::game::{Action, Denial, Game, Joining, Phase, Setting};
use kinaschack_core::rules::{HeadStart, Point};

use super::buttons::{
    ADD_COMPUTER, ADD_GUEST, COLOURS_OF, HEAD_STARTS, OFFER_HEAD_START, REMOVE_COMPUTER,
    REMOVE_GUEST, SWITCH_TEAM,
};
use super::page_views::Allowed;
use crate::chat::kit::game_options::{self, SettingsPage};
use crate::chat::kit::shared_buttons::LEAVE;
use crate::chat::kit::{Answer, ButtonAction, Context, Handled, Message};
use crate::service::{Committed, Failure};

async fn present_lobby(cx: &Context<'_>) -> Result<Game, Failure> {
    let game = cx.present().await?;
    game.check_lobby().map_err(|denial| Failure::denied(denial, &game))?;
    Ok(game)
}

pub async fn show_first(cx: &Context<'_>) -> Handled {
    Ok(Answer::replacing(first_page(cx, &present_lobby(cx).await?)))
}

/// The game itself says what is allowed.
fn first_page(cx: &Context<'_>, game: &Game) -> Message {
    let allowed_of = |buttons: [(Action, ButtonAction); 2]| -> Vec<ButtonAction> {
        let allowed = buttons.into_iter().filter(|(action, _)| cx.may(game, action.clone()));
        allowed.map(|(_, button)| button).collect()
    };
    let mut allowed = Allowed {
        own_seat: allowed_of([
            (Action::SwitchTeam, SWITCH_TEAM.into()),
            (Action::Leave(cx.user()), LEAVE.into()),
        ]),
        guests: allowed_of([
            (Action::RemoveGuest, REMOVE_GUEST.into()),
            (Action::HeadStart(0, None), OFFER_HEAD_START.into()),
        ]),
        computers: allowed_of([
            (Action::AddComputer, ADD_COMPUTER.into()),
            (Action::RemoveComputer, REMOVE_COMPUTER.into()),
        ]),
    };
    if game.allows_guest_of(&cx.request.person).is_ok() {
        allowed.guests.insert(0, ADD_GUEST.into());
    }
    cx.private_view(game).lobby_menu(cx.user(), allowed)
}

/// The private page that a change was made from stays, since another often follows.
pub async fn change(cx: &Context<'_>, action: Action) -> Handled {
    let committed = cx.act(action).await?;
    if !cx.is_on_private_message() {
        return Ok(committed.into());
    }
    Ok(with_page(committed, |game| first_page(cx, game)))
}

pub async fn offer_colours(cx: &Context<'_>) -> Handled {
    let game = present_lobby(cx).await?;
    let view = cx.private_view(&game);
    let question = view.for_whom(cx.user(), "lobby-colour-for-whom", COLOURS_OF);
    Ok(Answer::replacing(question.unwrap_or_else(|| view.colours(cx.user(), 0))))
}

pub async fn show_colours(cx: &Context<'_>, who: u8) -> Handled {
    Ok(Answer::replacing(cx.private_view(&present_lobby(cx).await?).colours(cx.user(), who)))
}

pub async fn set_colour(cx: &Context<'_>, who: u8, colour: Point) -> Handled {
    let mut joining = Joining::from(Some(colour));
    if who > 0 {
        let game = present_lobby(cx).await?;
        let guest = game.table().party(cx.user()).nth(who.into()).and_then(|it| it.name().cloned());
        joining.guest = Some(guest.ok_or_else(|| Failure::denied(Denial::TargetNotSeated, &game))?);
    }
    let committed = match cx.act(Action::JoinWith(joining)).await {
        Err(Failure::Denied(Denial::AlreadySeated, _)) => return show_colours(cx, who).await,
        acted => acted?,
    };
    Ok(with_page(committed, |game| cx.private_view(game).colours(cx.user(), who)))
}

pub async fn offer_head_start(cx: &Context<'_>) -> Handled {
    let game = present_lobby(cx).await?;
    match cx.private_view(&game).for_whom(cx.user(), "lobby-head-start-for-whom", HEAD_STARTS) {
        Some(question) => Ok(Answer::replacing(question)),
        None => head_start_page(cx, &game, 0),
    }
}

pub async fn show_options(cx: &Context<'_>, page: SettingsPage) -> Handled {
    let game = cx.present().await?;
    cx.check(&game, Action::Configure(Setting::Level(game.level())))?;
    Ok(Answer::replacing(cx.private_view(&game).settings_page(page)))
}

pub async fn configure(cx: &Context<'_>, setting: Setting) -> Handled {
    let page = game_options::page_of(setting).unwrap_or(SettingsPage::Way);
    let committed = cx.act(Action::Configure(setting)).await?;
    Ok(with_page(committed, |game| cx.private_view(game).settings_page(page)))
}

pub async fn show_head_starts(cx: &Context<'_>, who: u8) -> Handled {
    head_start_page(cx, &cx.present().await?, who)
}

fn head_start_page(cx: &Context<'_>, game: &Game, who: u8) -> Handled {
    cx.check(game, Action::HeadStart(who.into(), None))?;
    Ok(Answer::replacing(cx.private_view(game).head_starts(cx.user(), who)))
}

pub async fn set_head_start(cx: &Context<'_>, who: u8, size: Option<HeadStart>) -> Handled {
    let committed = cx.act(Action::HeadStart(who.into(), size)).await?;
    Ok(with_page(committed, |game| cx.private_view(game).head_starts(cx.user(), who)))
}

/// The page goes if the change has started the game.
fn with_page(committed: Committed, page: impl FnOnce(&Game) -> Message) -> Answer {
    if committed.game.phase() != Phase::Lobby {
        return committed.into();
    }
    Answer::replacing(page(&committed.game)).then(committed)
}
