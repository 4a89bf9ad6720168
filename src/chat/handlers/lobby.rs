//! `ny`, `gå-med`, `lämna`, `starta` and the rematch.

use super::{Outcome, ending};
use crate::chat::commands::{Arguments, CLOCKS, COLOURS, ORDERS, option};
use crate::chat::context::Context;
use crate::chat::{Answer, Message};
use crate::game::{Denial, Game, Level, Options, Person, Phase, Time};
use crate::rules::Point;
use crate::service::{Changed, Failure, Which};
use crate::text::say;

pub fn colour(arguments: &Arguments<'_>) -> Option<Point> {
    arguments.choice(option::COLOUR, &COLOURS)
}

pub fn options(arguments: &Arguments<'_>) -> Options {
    Options {
        seats: arguments.number(option::PLAYERS),
        pieces: arguments.number(option::PIECES),
        order: arguments.choice(option::ORDER, &ORDERS),
        forced_jumps: arguments.flag(option::FORCED_JUMPS),
        leave_goal: arguments.flag(option::LEAVE_GOAL),
        foreign_limit: arguments.number(option::FOREIGN_LIMIT),
        play_on: arguments.flag(option::PLAY_ON),
        holes: arguments.number(option::HOLES),
        seconds: arguments.choice(option::CLOCK, &CLOCKS),
        computers: arguments.number(option::COMPUTERS),
        level: arguments.choice(option::LEVEL, &Level::ALL),
    }
}

pub async fn open(cx: &Context<'_>, arguments: &Arguments<'_>) -> Outcome {
    let (place, host) = (cx.request.place, &cx.request.person);
    let options = options(arguments).or(cx.service.server(place).defaults);
    let headline = |who| say!(cx.public, "lobby-opened", who = who);
    open_with(cx, headline, |now| Game::open(place, host, colour(arguments), options, now)).await
}

pub async fn rematch(cx: &Context<'_>) -> Outcome {
    let id = cx.button.map(|button| button.game).unwrap_or_default();
    let last = cx.find(Which::Exactly(id)).await?;
    let headline = |who| say!(cx.public, "lobby-rematch", who = who);
    open_with(cx, headline, |now| last.rematch(&cx.request.person, now)).await
}

/// Gives the channel a new lobby. `headline` is given the host's name.
pub async fn open_with(
    cx: &Context<'_>,
    headline: impl FnOnce(String) -> String,
    create: impl FnOnce(Time) -> Result<Game, Denial>,
) -> Outcome {
    let create = |now| {
        let mut game = create(now)?;
        game.start_if_full(cx.request.id).map(|()| game)
    };
    let (changed, ended) = cx.service.open(cx.occasion(), create).await?;
    let answer = show(cx, &changed, &headline(cx.aloud(&changed.game).user(cx.user())));
    Ok(match ended.filter(|ended| ended.game.phase() != Phase::Closed) {
        Some(ended) => {
            Answer::new(cx.news(&ended).headed(&say!(cx.public, "gave-way"))).then(answer.message)
        }
        None => answer,
    })
}

pub async fn join(cx: &Context<'_>, colour: Option<Point>) -> Outcome {
    let join = |game: &mut Game, _| {
        game.join(&cx.request.person, colour)?;
        game.start_if_full(cx.request.id)
    };
    let (changed, ()) = cx.change(join).await?;
    let who = cx.aloud(&changed.game).user(cx.user());
    Ok(show(cx, &changed, &say!(cx.public, "lobby-joined", who = who)))
}

pub async fn add_computer(cx: &Context<'_>) -> Outcome {
    let add = |game: &mut Game, _| {
        game.add_computer(cx.user())?;
        game.start_if_full(cx.request.id)
    };
    Ok(show(cx, &cx.change(add).await?.0, &say!(cx.public, "lobby-computer-added")))
}

pub async fn remove_computer(cx: &Context<'_>) -> Outcome {
    let (changed, ()) = cx.change(|game, _| game.remove_computer(cx.user())).await?;
    Ok(show(cx, &changed, &say!(cx.public, "lobby-computer-removed")))
}

pub async fn leave(cx: &Context<'_>, other: Option<&Person>) -> Outcome {
    let leaver = other.map_or(cx.user(), |person| person.id);
    let (changed, departure) = match cx.change(|game, _| game.leave(cx.user(), leaver)).await {
        Err(Failure::Denied(Denial::AlreadyStarted, _)) if leaver == cx.user() => {
            return ending::ask_to_resign(cx).await;
        }
        other => other?,
    };
    let voice = cx.aloud(&changed.game);
    let mut headline = say!(cx.public, "lobby-left", who = voice.name(&departure.player));
    if departure.was_host && changed.game.is_live() {
        headline = format!("{headline} {}", say!(cx.public, "lobby-new-host", who = voice.host()));
    }
    Ok(show(cx, &changed, &headline))
}

pub async fn start(cx: &Context<'_>) -> Outcome {
    let (changed, ()) = cx.change(|game, now| game.start(cx.user(), now, cx.request.id)).await?;
    Ok(Answer::new(cx.news(&changed)))
}

/// A button updates its own lobby message. A start is a new message, since an edit pings nobody.
fn show(cx: &Context<'_>, changed: &Changed, headline: &str) -> Answer {
    let message = match changed.game.phase() {
        Phase::Lobby => cx.aloud(&changed.game).lobby(),
        Phase::Closed => Message::public(say!(cx.public, "lobby-closed")),
        _ => return Answer::new(cx.news(changed)),
    };
    let replaces = cx.button.is_some_and(|button| button.game == changed.game.id);
    Answer { replaces, ..Answer::new(message.headed(headline)) }
}
