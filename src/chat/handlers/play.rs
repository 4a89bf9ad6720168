//! `/flytta`.

use super::Outcome;
use crate::chat::Answer;
use crate::chat::context::Context;

pub async fn typed(cx: &Context<'_>, text: &str) -> Outcome {
    let (changed, ()) = cx.change(|game, _| game.play(&cx.request.person, text)).await?;
    Ok(Answer::new(cx.news(&changed)))
}
