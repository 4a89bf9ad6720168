//! `ångra`, and the answers to it.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Message};
use crate::game::{Denial, Game};
use crate::rules::Point;
use crate::text::say;

pub async fn ask(cx: &Context<'_>) -> Outcome {
    let (changed, ()) = cx.change(|game, _| game.ask_to_take_back(cx.user())).await?;
    let request = cx.aloud(&changed.game).take_back_request();
    Ok(Answer::new(request.unwrap_or_else(|| cx.news(&changed))))
}

pub async fn answer(cx: &Context<'_>, asker: Point, yes: bool) -> Outcome {
    let answer = |game: &mut Game, _| {
        game.check_version(cx.seen()).map_err(|_| Denial::NoRequest)?;
        game.answer_take_back(cx.user(), asker, yes)
    };
    let (changed, ()) = cx.change(answer).await?;
    let voice = cx.aloud(&changed.game);
    let closing = |text| Answer::replacing(Message::public(text));
    Ok(match voice.take_back_request() {
        Some(still_open) => Answer::replacing(still_open),
        None if yes => closing(say!(cx.public, "take-back-agreed", who = voice.seat(asker)))
            .then(cx.news(&changed)),
        None => closing(say!(cx.public, "take-back-refused", who = voice.user(cx.user()))),
    })
}
