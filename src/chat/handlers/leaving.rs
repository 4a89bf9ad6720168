//! Leaving a game that has begun: `ge-upp` and `avsluta`.

use kinaschack_core::game::Action;

use super::Handled;
use crate::chat::context::Context;
use crate::chat::{Answer, Message, Tap};
use crate::text::say;

pub async fn ask_to_resign(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    cx.check(&game, Action::Resign)?;
    Ok(Answer::replacing(cx.private_view(&game).resign_question(cx.user())))
}

pub async fn ask_to_end(cx: &Context<'_>) -> Handled {
    let buttons = cx.private_view(&cx.present().await?).buttons([Tap::End, Tap::Close]);
    Ok(Answer::replacing(Message::private(say!(cx.private, "end-confirm")).with_buttons(&buttons)))
}

pub async fn play_on(cx: &Context<'_>) -> Handled {
    let committed = cx.act(Action::PlayOn).await?;
    if committed.rows.is_empty() {
        let turn = cx.private_view(&committed.game).whose_turn();
        return cx.whisper(say!(cx.private, "playing-on", turn = turn));
    }
    Ok(committed.into())
}
