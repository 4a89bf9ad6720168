//! `/flytta`, and the picker.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Message, Step};
use crate::game::{Action, Game};
use crate::rules::{Hole, Written};
use crate::service::Failure;
use crate::text::say;

pub async fn typed(cx: &Context<'_>, text: &str) -> Outcome {
    let played = cx.act(Action::Type(text.to_owned())).await;
    // Autocomplete offers pieces, and somebody who sends just that gets to tap the rest.
    if let Err(Failure::Denied(_, Some(game))) = &played
        && let Some(piece) = lone_piece(cx, game, text)
    {
        return Ok(Answer::new(picker(cx, game, Step::Destinations(piece, 0))));
    }
    Ok(played?.into())
}

fn lone_piece(cx: &Context<'_>, game: &Game, text: &str) -> Option<Hole> {
    let (seat, position) = (game.seat_on_turn(cx.user()).ok()?, game.race()?.position());
    let hole = Written::parse_hole(text, position.variant().board).ok()?;
    position.reach(seat).movable().find(|&piece| piece == hole)
}

pub async fn tapped(cx: &Context<'_>, from: Hole, to: Hole) -> Outcome {
    let committed = cx.act(Action::Move(from, to)).await?;
    let done = say!(cx.private, "picker-done", from = from.to_string(), to = to.to_string());
    Ok(Answer::replacing(Message::private(done)).then(committed))
}

pub async fn pick(cx: &Context<'_>, step: Step) -> Outcome {
    Ok(Answer::replacing(picker(cx, &cx.game_to_move_in().await?, step)))
}

pub async fn turn_board(cx: &Context<'_>, turned: bool, step: Step) -> Outcome {
    cx.service.change_personal(cx.user(), |personal| personal.turned = turned).await?;
    pick(cx, step).await
}

fn picker(cx: &Context<'_>, game: &Game, step: Step) -> Message {
    cx.private_view(game).picker(step, cx.service.personal(cx.user()).turned)
}
