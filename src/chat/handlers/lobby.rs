//! `ny`, `gå-med`, `lämna` and the rematch.

use super::{Outcome, ending};
use crate::chat::commands::{Arguments, option};
use crate::chat::context::Context;
use crate::chat::{Answer, Message};
use crate::game::{Action, Denial, Game, Opening, Options, Person, Phase};
use crate::rules::Point;
use crate::service::{Committed, Failure};
use crate::text::say;

pub fn options(arguments: &Arguments<'_>) -> Options {
    Options {
        seats: arguments.number(option::PLAYERS),
        pieces: arguments.choice(option::PIECES),
        order: arguments.choice(option::ORDER),
        forced_jumps: arguments.flag(option::FORCED_JUMPS),
        leave_goal: arguments.flag(option::LEAVE_GOAL),
        foreign_limit: arguments.choice(option::FOREIGN_LIMIT),
        play_on: arguments.flag(option::PLAY_ON),
        board: arguments.choice(option::HOLES),
        clock: arguments.choice(option::CLOCK),
        level: arguments.choice(option::LEVEL),
    }
}

/// With the asker as host, and the server's defaults.
pub fn opening(cx: &Context<'_>) -> Opening {
    let (place, host) = (cx.request.place, cx.request.person.clone());
    Opening { seed: cx.request.id, ..Opening::new(place, host, cx.service.server(place).defaults) }
}

pub async fn open(cx: &Context<'_>, arguments: &Arguments<'_>) -> Outcome {
    let usual = opening(cx);
    let opening = Opening {
        options: options(arguments).or(usual.options),
        colour: arguments.choice(option::COLOUR),
        computers: arguments.number(option::COMPUTERS).unwrap_or(0),
        ..usual
    };
    Ok(cx.service.open(cx.target(), |now| Game::open(opening, now)).await?.into())
}

pub async fn rematch(cx: &Context<'_>) -> Outcome {
    let last = cx.game_of_button().await?;
    Ok(cx.service.open(cx.target(), |now| last.rematch(opening(cx), now)).await?.into())
}

pub async fn join(cx: &Context<'_>, colour: Option<Point>) -> Outcome {
    let committed = cx.act(Action::Join(colour)).await?;
    let who = cx.public_view(&committed.game).user(cx.user());
    Ok(show(cx, committed, &say!(cx.public, "lobby-joined", who = who)))
}

pub async fn add_computer(cx: &Context<'_>) -> Outcome {
    Ok(show(cx, cx.act(Action::AddComputer).await?, &say!(cx.public, "lobby-computer-added")))
}

pub async fn remove_computer(cx: &Context<'_>) -> Outcome {
    Ok(show(cx, cx.act(Action::RemoveComputer).await?, &say!(cx.public, "lobby-computer-removed")))
}

pub async fn leave(cx: &Context<'_>, other: Option<&Person>) -> Outcome {
    let (leaver, before) = (other.map_or(cx.user(), |person| person.id), cx.present().await?);
    let committed = match cx.act(Action::Leave(leaver)).await {
        Err(Failure::Denied(Denial::AlreadyStarted, _)) if leaver == cx.user() => {
            return ending::ask_to_resign(cx).await;
        }
        other => other?,
    };
    let mut headline = say!(cx.public, "lobby-left", who = cx.public_view(&before).user(leaver));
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
    Answer::replacing(message.headed(headline))
}
