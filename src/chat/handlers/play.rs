//! `/flytta`, and the picker.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Step};
use crate::game::{Action, Game};
use crate::rules::{Hole, Written};
use crate::service::Failure;

pub async fn typed(cx: &Context<'_>, text: &str) -> Outcome {
    let played = cx.act(Action::Type(text.to_owned())).await;
    // Autocomplete offers pieces, and somebody who sends just that gets to tap the rest.
    if let Err(Failure::Denied(_, Some(game))) = &played
        && let Some(piece) = lone_piece(cx, game, text)
    {
        return Ok(Answer::new(cx.private_view(game).private_picker(Step::Destinations(piece, 0))));
    }
    Ok(played?.into())
}

fn lone_piece(cx: &Context<'_>, game: &Game, text: &str) -> Option<Hole> {
    let (seat, position) = (game.seat_on_turn(cx.user()).ok()?, game.race()?.position());
    let hole = Written::parse_hole(text, position.variant().board).ok()?;
    position.reach(seat).movable().find(|&piece| piece == hole)
}

pub async fn pick(cx: &Context<'_>, step: Step) -> Outcome {
    let game = cx.present().await?;
    if !(game.is_solo() && cx.is_on_public_message()) {
        cx.check_turn(&game)?;
        return Ok(Answer::replacing(cx.private_view(&game).private_picker(step)));
    }
    let game = cx.act(Action::UsePicker).await?.game;
    let step = if cx.seen() == Some(game.version()) { step } else { Step::Pieces };
    Ok(Answer::new(cx.public_view(&game).solo_board(step, game.version())))
}

pub async fn turn_board(cx: &Context<'_>, turned: bool, step: Step) -> Outcome {
    cx.service.change_personal(cx.user(), |personal| personal.upright = !turned).await?;
    pick(cx, step).await
}
