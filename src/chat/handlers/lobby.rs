//! `gå-med`, `lämna` and the lobby's buttons.

use kinaschack_core::game::{Action, Denial, Game, Joining, Name, Person, Phase, Player, Setting};
use kinaschack_core::rules::HeadStart;

use super::{Handled, leaving};
use crate::chat::commands::{Arguments, game_options, option};
use crate::chat::context::Context;
use crate::chat::{Answer, Input, Message, SettingsPage, Tap};
use crate::service::{Committed, Failure};
use crate::store::Destination;
use crate::text::{markdown, say};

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
            (any_guest(), Tap::AddGuest),
            (Action::RemoveGuest, Tap::RemoveGuest),
            (Action::HeadStart(0, None), Tap::HeadStarts(0)),
        ],
        vec![
            (Action::AddComputer, Tap::AddComputer),
            (Action::RemoveComputer, Tap::RemoveComputer),
        ],
        vec![(Action::SwitchTeam, Tap::SwitchTeam), (Action::Leave(cx.user()), Tap::Leave)],
    ];
    let rows = rows.map(|row| row.into_iter().filter_map(allowed).collect());
    cx.private_view(game).lobby_menu(cx.user(), rows)
}

/// No name that can be typed is the same as this one.
fn any_guest() -> Action {
    Action::JoinWith(Joining { guest: Name::new("\u{fffd}"), ..Joining::default() })
}

pub async fn page(cx: &Context<'_>, page: SettingsPage) -> Handled {
    let game = cx.present().await?;
    cx.check(&game, Action::Configure(Setting::Level(game.level())))?;
    Ok(Answer::replacing(cx.private_view(&game).settings_page(page)))
}

pub async fn configure(cx: &Context<'_>, setting: Setting) -> Handled {
    let page = game_options::page_of(setting).unwrap_or(SettingsPage::Way);
    let committed = cx.act(Action::Configure(setting)).await?;
    Ok(with_page(cx, committed, None, |game| cx.private_view(game).settings_page(page)))
}

pub async fn head_starts(cx: &Context<'_>, who: u8) -> Handled {
    let game = cx.present().await?;
    cx.check(&game, Action::HeadStart(who.into(), None))?;
    Ok(Answer::replacing(cx.private_view(&game).head_starts(cx.user(), who)))
}

pub async fn set_head_start(cx: &Context<'_>, who: u8, size: Option<HeadStart>) -> Handled {
    let committed = cx.act(Action::HeadStart(who.into(), size)).await?;
    Ok(with_page(cx, committed, None, |game| cx.private_view(game).head_starts(cx.user(), who)))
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
        cx.check(&game, any_guest())?;
        return Ok(Answer::new(cx.private_view(&game).guest_form()));
    };
    match Name::new(text) {
        None => cx.whisper(say!(cx.private, "denied-guest-name")),
        guest => join(cx, Joining { guest, ..Joining::default() }).await,
    }
}

pub async fn join(cx: &Context<'_>, joining: Joining) -> Handled {
    let guest = joining.guest.clone();
    let committed = cx.act(Action::JoinWith(joining)).await?;
    let Some(guest) = guest else { return Ok(joined(cx, committed)) };
    let who = cx.public_view(&committed.game).user(cx.user());
    let headline =
        say!(cx.public, "lobby-guest-added", who = who, guest = markdown::escape(guest.as_str()));
    Ok(changed(cx, committed, &headline))
}

pub fn joined(cx: &Context<'_>, committed: Committed) -> Answer {
    let who = cx.public_view(&committed.game).user(cx.user());
    show(cx, committed, &say!(cx.public, "lobby-joined", who = who))
}

/// `headline` is the id of the message that tells of it.
pub async fn change(cx: &Context<'_>, action: Action, headline: &str) -> Handled {
    let committed = cx.act(action).await?;
    let who = cx.public_view(&committed.game).user(cx.user());
    Ok(changed(cx, committed, &say!(cx.public, headline, who = who)))
}

pub async fn leave(cx: &Context<'_>, other: Option<&Person>) -> Handled {
    let (leaver, before) = (other.map_or(cx.user(), |person| person.id), cx.present().await?);
    let committed = match cx.act(Action::Leave(leaver)).await {
        Err(Failure::Denied(Denial::AlreadyStarted, _)) if leaver == cx.user() => {
            return leaving::ask_to_resign(cx).await;
        }
        other => other?,
    };
    let has_declined = before.table().player(leaver).is_some_and(Player::is_invited);
    let id = if has_declined { "lobby-declined" } else { "lobby-left" };
    let mut headline = say!(cx.public, id, who = cx.public_view(&before).user(leaver));
    if before.table().is_host(leaver) && committed.game.is_live() {
        let host = cx.public_view(&committed.game).host();
        headline = format!("{headline} {}", say!(cx.public, "lobby-new-host", who = host));
    }
    Ok(show(cx, committed, &headline))
}

/// The private page that a change was made from stays, since another often follows.
fn changed(cx: &Context<'_>, committed: Committed, headline: &str) -> Answer {
    match cx.is_on_private_message() {
        true => with_page(cx, committed, Some(headline), |game| first_page(cx, game)),
        false => show(cx, committed, headline),
    }
}

fn with_page(
    cx: &Context<'_>,
    committed: Committed,
    headline: Option<&str>,
    page: impl FnOnce(&Game) -> Message,
) -> Answer {
    let game = &committed.game;
    if game.phase() != Phase::Lobby {
        return committed.into();
    }
    let lobby = headline.into_iter().fold(cx.public_view(game).lobby(), Message::headed);
    Answer::replacing(page(game)).and(in_place(game, lobby))
}

/// A button updates its own lobby message. A start is a new message, since an edit pings nobody.
fn show(cx: &Context<'_>, committed: Committed, headline: &str) -> Answer {
    let message = match committed.game.phase() {
        Phase::Lobby => cx.public_view(&committed.game).lobby(),
        Phase::Closed => Message::public(say!(cx.public, "lobby-closed")),
        _ => return committed.into(),
    };
    let message = message.headed(headline);
    match cx.target().game {
        // The result that a rematch is pressed on must stay as it is.
        Some(game) if game != committed.game.id => {
            Answer::new(Message::private(headline.into())).and(in_place(&committed.game, message))
        }
        _ => Answer::new(in_place(&committed.game, message)),
    }
}

fn in_place(lobby: &Game, message: Message) -> Message {
    message.to(Destination::Board(lobby.id))
}
