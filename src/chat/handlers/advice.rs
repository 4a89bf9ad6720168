//! `/tips` and `analys`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, File, Message, Tap};
use crate::engine::review::review;
use crate::game::{Action, Game};
use crate::service::{Failure, Target, Which};
use crate::text::say;

/// Asks first, where a hint costs rating.
pub async fn offer_hint(cx: &Context<'_>) -> Outcome {
    let game = cx.game_to_move_in().await?;
    if !game.hint_costs_rating(cx.user()) {
        return give_hint(cx, &game).await;
    }
    let question = Message::private(say!(cx.private, "hint-confirm"));
    Ok(Answer::new(question.with_buttons(&cx.private_view(&game).buttons([Tap::Hint]))))
}

pub async fn hint(cx: &Context<'_>) -> Outcome {
    give_hint(cx, &cx.game_to_move_in().await?).await
}

async fn give_hint(cx: &Context<'_>, game: &Game) -> Outcome {
    let best = cx.service.hint(game).await?;
    let (target, seen) = (Target { game: Some(game.id), ..cx.target() }, Some(game.version()));
    let committed = cx.service.act(target, &cx.actor(), Action::TakeHint, seen).await?;
    let hint = cx.private_view(game).hint(best, cx.service.personal(cx.user()).turned);
    Ok(Answer::replacing(hint).then(committed))
}

pub async fn analyse(cx: &Context<'_>) -> Outcome {
    let game = match cx.find(Which::LatestOver).await {
        Err(Failure::NoGame) => return cx.whisper(say!(cx.private, "analysis-none")),
        found => found?,
    };
    let (view, history) = (cx.public_view(&game), game.history().ok_or(Failure::NoGame)?.clone());
    let (chart, alt) = view.chart(&history);
    let (reviews, bytes) =
        cx.service.workers.long().run(move || (review(&history), chart.draw().to_png())).await?;
    let file = File { name: "kinaschack-analys.png".into(), bytes: bytes?, alt: Some(alt) };
    Ok(Answer::new(Message::public(view.analysis(&reviews)).with_file(file)))
}
