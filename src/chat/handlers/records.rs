//! A game as a file.

use super::{Outcome, show};
use crate::chat::context::Context;
use crate::chat::{Answer, File, Message};
use crate::service::{Failure, Which};
use crate::text::say;

pub async fn export(cx: &Context<'_>) -> Outcome {
    let game = show::started(cx, Which::LatestStarted).await?;
    let bytes = game.to_record().ok_or(Failure::NoGame)?.to_string().into_bytes();
    let file = File { name: format!("kinaschack-{}.kina", game.id), bytes, alt: None };
    Ok(Answer::new(Message { file: Some(file), ..Message::public(say!(cx.public, "exported")) }))
}
