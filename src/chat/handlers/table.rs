//! `gå-med`, `lämna` and the lobby's buttons, and leaving a game that has begun: `ge-upp` and `avsluta`.

use super::Handled;
use crate::chat::context::Context;
use crate::chat::{Answer, Message, Placement, Tap};
use crate::game::{Action, Denial, Game, Person, Phase, Player, Setting};
use crate::rules::Point;
use crate::service::{Committed, Failure};
use crate::store::Slot;
use crate::text::say;

pub async fn colours(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    game.check_lobby().map_err(|denial| Failure::denied(denial, &game))?;
    Ok(Answer::new(cx.private_view(&game).colours()))
}

pub async fn settings(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    let unchanged = Action::Configure(Setting::Level(game.level()));
    let allowed = game.act(&cx.actor(), unchanged, None, cx.service.time.now());
    allowed.map_err(|denial| Failure::denied(denial, &game))?;
    Ok(Answer::new(cx.private_view(&game).lobby_settings()))
}

pub async fn configure(cx: &Context<'_>, setting: Setting) -> Handled {
    let committed = cx.act(Action::Configure(setting)).await?;
    if committed.game.phase() != Phase::Lobby {
        return Ok(committed.into());
    }
    let page = Answer::replacing(cx.private_view(&committed.game).lobby_settings());
    Ok(page.and(in_place(&committed.game, cx.public_view(&committed.game).lobby())))
}

pub async fn join(cx: &Context<'_>, colour: Option<Point>) -> Handled {
    Ok(joined(cx, cx.act(Action::Join(colour)).await?))
}

pub fn joined(cx: &Context<'_>, committed: Committed) -> Answer {
    let who = cx.public_view(&committed.game).user(cx.user());
    show(cx, committed, &say!(cx.public, "lobby-joined", who = who))
}

pub async fn add_computer(cx: &Context<'_>) -> Handled {
    Ok(show(cx, cx.act(Action::AddComputer).await?, &say!(cx.public, "lobby-computer-added")))
}

pub async fn remove_computer(cx: &Context<'_>) -> Handled {
    Ok(show(cx, cx.act(Action::RemoveComputer).await?, &say!(cx.public, "lobby-computer-removed")))
}

pub async fn leave(cx: &Context<'_>, other: Option<&Person>) -> Handled {
    let (leaver, before) = (other.map_or(cx.user(), |person| person.id), cx.present().await?);
    let committed = match cx.act(Action::Leave(leaver)).await {
        Err(Failure::Denied(Denial::AlreadyStarted, _)) if leaver == cx.user() => {
            return ask_to_resign(cx).await;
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
    Message { placement: Placement::Slot(Slot::Board(lobby.id)), ..message }
}

pub async fn ask_to_resign(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    game.seat_of(cx.user()).map_err(|denial| Failure::denied(denial, &game))?;
    let has_company = game.people_playing().len() > 1 && !game.is_in_tournament();
    let taps =
        [Tap::Resign].into_iter().chain(has_company.then_some(Tap::HandOver)).chain([Tap::Close]);
    let question =
        say!(cx.private, "resign-confirm", company = if has_company { "yes" } else { "no" });
    Ok(Answer::replacing(
        Message::private(question).with_buttons(&cx.private_view(&game).buttons(taps)),
    ))
}

pub async fn ask_to_end(cx: &Context<'_>) -> Handled {
    let buttons = cx.private_view(&cx.present().await?).buttons([Tap::End, Tap::Close]);
    Ok(Answer::replacing(Message::private(say!(cx.private, "end-confirm")).with_buttons(&buttons)))
}

pub async fn vote(cx: &Context<'_>) -> Handled {
    let committed = cx.act(Action::VoteToEnd).await?;
    Ok(match committed.game.phase() {
        Phase::Closed => Answer::new(Message::public(say!(cx.public, "lobby-closed"))),
        _ => committed.into(),
    })
}

pub async fn play_on(cx: &Context<'_>) -> Handled {
    let committed = cx.act(Action::PlayOn).await?;
    if committed.rows.is_empty() {
        let turn = cx.private_view(&committed.game).whose_turn();
        return cx.whisper(say!(cx.private, "playing-on", turn = turn));
    }
    Ok(committed.into())
}
