//! `ny`, `gå-med`, `lämna` and the rematch.

use super::{Outcome, ending};
use crate::chat::commands::{Arguments, option};
use crate::chat::context::Context;
use crate::chat::{Answer, Message, Placement};
use crate::game::{Action, Denial, Game, Opening, Options, Person, Phase, Player, Setting};
use crate::rules::Point;
use crate::service::{Committed, Failure, Slot, Target};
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

/// The first press opens it, and each later one takes a seat there.
pub async fn rematch(cx: &Context<'_>, at_next_level: bool) -> Outcome {
    let last = cx.game_of_button().await?;
    let level = last.level().next().filter(|_| at_next_level);
    match cx.service.open(cx.target(), |now| last.rematch(opening(cx), level, now)).await {
        Err(Failure::Denied(Denial::ChannelTaken, Some(lobby)))
            if lobby.table().rematch_of == Some(last.id) =>
        {
            let target = Target { game: Some(lobby.id), ..cx.target() };
            let committed = cx.service.act(target, &cx.actor(), Action::Join(None), None).await?;
            Ok(joined(cx, committed))
        }
        opened => Ok(opened?.into()),
    }
}

pub async fn colours(cx: &Context<'_>) -> Outcome {
    let game = cx.present().await?;
    game.check_lobby().map_err(|denial| Failure::denied(denial, &game))?;
    Ok(Answer::new(cx.private_view(&game).colours()))
}

pub async fn settings(cx: &Context<'_>) -> Outcome {
    let game = cx.present().await?;
    let unchanged = Action::Configure(Setting::Level(game.level()));
    let allowed = game.act(&cx.actor(), unchanged, None, cx.service.now_in(&game));
    allowed.map_err(|denial| Failure::denied(denial, &game))?;
    Ok(Answer::new(cx.private_view(&game).lobby_settings()))
}

pub async fn configure(cx: &Context<'_>, setting: Setting) -> Outcome {
    let committed = cx.act(Action::Configure(setting)).await?;
    if committed.game.phase() != Phase::Lobby {
        return Ok(committed.into());
    }
    let page = Answer::replacing(cx.private_view(&committed.game).lobby_settings());
    Ok(page.and(in_place(&committed.game, cx.public_view(&committed.game).lobby())))
}

pub async fn join(cx: &Context<'_>, colour: Option<Point>) -> Outcome {
    Ok(joined(cx, cx.act(Action::Join(colour)).await?))
}

fn joined(cx: &Context<'_>, committed: Committed) -> Answer {
    let who = cx.public_view(&committed.game).user(cx.user());
    show(cx, committed, &say!(cx.public, "lobby-joined", who = who))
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
    match cx.button.map(|button| button.game) {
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
