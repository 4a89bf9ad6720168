//! `analys`, and stepping through it.

use std::sync::Arc;

use super::Handled;
use super::records::{self, Chosen};
use crate::chat::context::Context;
use crate::chat::{Answer, File, Message};
use crate::engine::review::Judged;
use crate::game::{Game, History};
use crate::service::Failure;
use crate::store::Which;
use crate::text::say;

/// The command tells the channel.
pub async fn analyse(cx: &Context<'_>, typed: Option<&str>) -> Handled {
    if let Some(typed) = typed {
        let Chosen { game, is_private } = records::choose(cx, typed).await?;
        if game.is_live() {
            return cx.whisper(say!(cx.private, "analysis-not-over"));
        }
        return Ok(Answer::new(Message {
            private: is_private,
            ..summary(cx, &game, is_private).await?
        }));
    }
    match cx.find(Which::LatestOver).await {
        Err(Failure::NoGame) => cx.whisper(say!(cx.private, "analysis-none")),
        found => Ok(Answer::new(summary(cx, &found?, false).await?)),
    }
}

/// The button tells only the presser.
pub async fn of_button(cx: &Context<'_>) -> Handled {
    Ok(Answer::replacing(summary(cx, &of_pressed(cx).await?, true).await?.privately()))
}

pub async fn step(cx: &Context<'_>, index: u16) -> Handled {
    let game = of_pressed(cx).await?;
    let (history, moves) = judged(cx, &game).await?;
    let message = cx.private_view(&game).reviewed_move(history, &moves, index.into());
    Ok(Answer::replacing(message.ok_or(Failure::NoGame)?))
}

/// An analysis may have been asked for in another channel than its game's.
async fn of_pressed(cx: &Context<'_>) -> Result<Game, Failure> {
    Ok(records::by_id(cx, cx.target().game.ok_or(Failure::NoGame)?).await?.game)
}

async fn summary(cx: &Context<'_>, game: &Game, is_private: bool) -> Result<Message, Failure> {
    let view = if is_private { cx.private_view(game) } else { cx.public_view(game) };
    let (history, moves) = judged(cx, game).await?;
    let (chart, alt) = view.chart(history);
    let bytes = cx.service.workers.short.run(move || chart.draw().to_png()).await??;
    let file = File { name: "kinaschack-analys.png".into(), bytes, alt: Some(alt) };
    Ok(view.analysis(history, &moves).with_file(file))
}

/// A game that is still on has no analysis, which would be a hint.
async fn judged<'g>(
    cx: &Context<'_>,
    game: &'g Game,
) -> Result<(&'g History, Arc<[Judged]>), Failure> {
    let history = game.history().filter(|_| !game.is_live()).ok_or(Failure::NoGame)?;
    let known = cx.service.known_review(game.id);
    let _claim = known.is_none().then(|| cx.claim_heavy_work()).transpose()?;
    let moves = match known {
        Some(moves) => moves,
        None => cx.service.review(game.id, history).await?,
    };
    Ok((history, moves))
}
