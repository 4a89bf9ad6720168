//! Leaving a table: `lämna`, `ge-upp` and `avsluta`.

use super::buttons::END;
use crate::chat::kit::shared_buttons::CLOSE;
use crate::chat::kit::{
    Answer, Command, Context, Handled, Kind, MakesButtons, Message, Parameter, optional,
};
use crate::service::Failure;
use crate::text::say;
use kinaschack_core::game::{Action, Denial, Person, Verdict};

const PLAYER: Parameter = optional("spelare", "player", Kind::User);

pub const LEAVE_COMMAND: Command =
    Command::grouped("lämna", "leave", |cx, given| Box::pin(leave(cx, given.person(PLAYER))))
        .with(&[PLAYER]);

/// Leaves a lobby, or removes `other` from it. After the start, to leave is to resign.
pub async fn leave(cx: &Context<'_>, other: Option<&Person>) -> Handled {
    let leaver = other.map_or(cx.user(), |person| person.id);
    match cx.act_in_public(Action::Leave(leaver)).await {
        Err(Failure::Denied(Denial::AlreadyStarted, _)) if leaver == cx.user() => {
            ask_to_resign(cx).await
        }
        left => left,
    }
}

pub const RESIGN_COMMAND: Command =
    Command::grouped("ge-upp", "resign", |cx, _| Box::pin(ask_to_resign(cx)));

pub async fn ask_to_resign(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    cx.check(&game, Action::Resign)?;
    Ok(Answer::replacing(cx.private_view(&game).resign_question(cx.user())))
}

pub const END_COMMAND: Command =
    Command::grouped("avsluta", "end", |cx, _| Box::pin(offer_end(cx)));

/// Among people it is a vote. With only guests for company one tap would end the game, so it asks.
pub async fn offer_end(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    if game.is_solo() && game.seat_of(cx.user()).is_ok() && !game.must_resign_to_end(cx.user()) {
        let buttons = cx.private_view(&game).buttons([END, CLOSE]);
        return Ok(Answer::replacing(
            Message::private(say!(cx.private, "end-confirm")).with_buttons(&buttons),
        ));
    }
    end(cx).await
}

pub async fn end(cx: &Context<'_>) -> Handled {
    match cx.act_in_public(Action::VoteToEnd).await {
        Err(Failure::Denied(_, Some(game))) if game.must_resign_to_end(cx.user()) => {
            ask_to_resign(cx).await
        }
        voted => voted,
    }
}

pub async fn ask_to_drop(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    game.check_version(cx.seen()).map_err(|denial| Failure::denied(denial, &game))?;
    cx.check(&game, Action::Judge(Verdict::Drop))?;
    Ok(Answer::replacing(cx.private_view(&game).drop_question()))
}

pub async fn play_on(cx: &Context<'_>) -> Handled {
    let committed = cx.act(Action::PlayOn).await?;
    if committed.rows.is_empty() {
        let turn = cx.private_view(&committed.game).whose_turn();
        return cx.whisper(say!(cx.private, "playing-on", turn = turn));
    }
    Ok(committed.into())
}
