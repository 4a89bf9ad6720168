//! The answers to `ångra`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Message};
use crate::game::Action;
use crate::rules::Point;
use crate::text::say;

pub async fn answer(cx: &Context<'_>, asker: Point, yes: bool) -> Outcome {
    let committed = cx.act(Action::AnswerTakeBack(asker, yes)).await?;
    let view = cx.public_view(&committed.game);
    let question = view.take_back_request().unwrap_or_else(|| {
        Message::public(if yes {
            say!(cx.public, "take-back-agreed", who = view.seat(asker))
        } else {
            say!(cx.public, "take-back-refused", who = view.user(cx.user()))
        })
    });
    Ok(Answer::replacing(question).then(committed))
}
