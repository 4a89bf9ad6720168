//! `/tips` and `analys`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, File, Message};
use crate::engine::review::review;
use crate::service::{Failure, Which};
use crate::text::say;

pub async fn hint(cx: &Context<'_>) -> Outcome {
    let game = cx.present().await?;
    game.seat_on_turn(cx.user()).map_err(|denial| Failure::denied(denial, &game))?;
    let (best, seen) = (cx.service.hint(&game).await?, game.version());
    let (changed, ()) = cx.change(|game, _| game.take_hint(cx.user(), seen)).await?;
    let game = &changed.game;
    let answer = Answer::new(cx.aside(game).hint(best, cx.service.personal(cx.user()).turned));
    if game.table().users().count() < 2 {
        return Ok(answer);
    }
    Ok(answer.then(Message::public(say!(
        cx.public,
        "hint-taken",
        who = cx.aloud(game).user(cx.user())
    ))))
}

pub async fn analyse(cx: &Context<'_>) -> Outcome {
    let game = match cx.find(Which::LatestOver).await {
        Err(Failure::NoGame) => return cx.whisper(say!(cx.private, "analysis-none")),
        found => found?,
    };
    let (voice, history) = (cx.aloud(&game), game.history().ok_or(Failure::NoGame)?.clone());
    let (chart, alt) = voice.chart(&history);
    let (reviews, bytes) =
        cx.service.workers.long().run(move || (review(&history), chart.draw().to_png())).await?;
    let file = File { name: "kinaschack-analys.png".into(), bytes: bytes?, alt: Some(alt) };
    let message = Message::public(voice.analysis(&reviews));
    Ok(Answer::new(if cx.request.lacks.is_empty() { message.with_file(file) } else { message }))
}
