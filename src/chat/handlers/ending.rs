//! `ge-upp` and `avsluta`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Message, Tap};
use crate::game::{Action, Phase};
use crate::service::Failure;
use crate::text::say;

pub async fn ask_to_resign(cx: &Context<'_>) -> Outcome {
    let game = cx.present().await?;
    game.seat_of(cx.user()).map_err(|denial| Failure::denied(denial, &game))?;
    let has_company = game.people_playing().len() > 1 && !game.is_in_tournament();
    let taps =
        [Tap::Resign].into_iter().chain(has_company.then_some(Tap::HandOver)).chain([Tap::Close]);
    let question =
        say!(cx.private, "resign-confirm", company = if has_company { "yes" } else { "no" });
    Ok(Answer::replacing(
        Message::private(question).with_buttons(&cx.private_view(&game).buttons(taps)),
    ))
}

pub async fn ask_to_end(cx: &Context<'_>) -> Outcome {
    let buttons = cx.private_view(&cx.present().await?).buttons([Tap::End, Tap::Close]);
    Ok(Answer::replacing(Message::private(say!(cx.private, "end-confirm")).with_buttons(&buttons)))
}

pub async fn vote(cx: &Context<'_>) -> Outcome {
    let committed = cx.act(Action::VoteToEnd).await?;
    Ok(match committed.game.phase() {
        Phase::Closed => Answer::new(Message::public(say!(cx.public, "lobby-closed"))),
        _ => committed.into(),
    })
}

pub async fn play_on(cx: &Context<'_>) -> Outcome {
    let committed = cx.act(Action::PlayOn).await?;
    if committed.outgoing.is_empty() {
        let turn = cx.private_view(&committed.game).whose_turn();
        return cx.whisper(say!(cx.private, "playing-on", turn = turn));
    }
    Ok(committed.into())
}
