//! `/tips`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Message, Tap};
use crate::game::{Action, Denial, Game};
use crate::service::{Failure, Target};
use crate::text::say;

/// Asks first, where a hint costs rating.
pub async fn offer(cx: &Context<'_>) -> Outcome {
    let game = cx.present().await?;
    if game.is_in_tournament() && game.is_live() {
        return Err(Failure::denied(Denial::InTournament, &game));
    }
    if !game.hint_costs_rating(cx.user()) {
        return give(cx, &game).await;
    }
    cx.check_turn(&game)?;
    let question = Message::private(say!(cx.private, "hint-confirm"));
    Ok(Answer::replacing(
        question.with_buttons(&cx.private_view(&game).buttons([Tap::Hint, Tap::Close])),
    ))
}

pub async fn take(cx: &Context<'_>) -> Outcome {
    give(cx, &cx.present().await?).await
}

async fn give(cx: &Context<'_>, game: &Game) -> Outcome {
    cx.check_turn(game)?;
    let _claim = cx.claim_heavy_work()?;
    let best = cx.service.hint(game).await?;
    let (target, seen) = (Target { game: Some(game.id), ..cx.target() }, Some(game.version()));
    let committed = cx.service.act(target, &cx.actor(), Action::TakeHint, seen).await?;
    Ok(Answer::replacing(cx.private_view(game).hint(best)).then(committed))
}
