//! The answer to a button from an earlier position, or to one that is not understood: the present board.

use kinaschack_core::game::Game;

use super::buttons::{
    END, GO, HAND_OVER, OFFER_END, OFFER_HINT, PICK, PICK_BELOW, RESIGN, TAKE_HINT, UNDO,
};
use crate::chat::kit::{Answer, ButtonKind, Context, Handled, MakesButtons, Message, Step};
use crate::chat::plans;
use crate::service::Failure;
use crate::store::Which;
use crate::text::say;

/// Choices that the presser may still want to make, and so gets a fresh button for.
const OFFERED_AGAIN: [ButtonKind; 7] =
    [RESIGN, HAND_OVER, OFFER_END, END, UNDO, OFFER_HINT, TAKE_HINT];

/// For a button that is not understood.
pub async fn present_board(cx: &Context<'_>) -> Handled {
    match cx.find(Which::Latest).await {
        Err(Failure::NoGame) => cx.whisper(say!(cx.private, "denied-unknown")),
        game => Ok(outdated(cx, &game?)),
    }
}

pub fn outdated(cx: &Context<'_>, game: &Game) -> Answer {
    let is_same_game = cx.target().game == Some(game.id);
    let is_own_board = cx.is_on_public_message() && game.is_picker_of(cx.user());
    if is_same_game && is_own_board && was_picking(cx) {
        return Answer::new(cx.public_view(game).overview());
    }
    let heading = say!(cx.private, "denied-outdated");
    if let Some(message) = own_view(cx, game) {
        let texts = [format!("{heading}\n{}", message.text), message.text.clone()];
        return Answer::replacing(message.fitted(texts));
    }
    let view = cx.private_view(game);
    let mut board = view.plain_board().headed(&heading);
    if is_same_game && game.is_live() {
        let again = OFFERED_AGAIN.into_iter().find(|&kind| cx.was_pressed(kind));
        board = board.with_buttons(&view.buttons(again));
    }
    Answer::replacing(board.privately())
}

fn was_picking(cx: &Context<'_>) -> bool {
    cx.was_pressed(PICK) || cx.was_pressed(PICK_BELOW) || cx.was_pressed(GO)
}

/// What the presser had before them, brought up to date. `None` for the board that all see.
fn own_view(cx: &Context<'_>, game: &Game) -> Option<Message> {
    let view = cx.private_view(game);
    if plans::was_planning(cx) {
        view.planner(cx.user(), Step::Pieces).ok()
    } else if was_picking(cx) && game.seat_on_turn(cx.user()).is_ok() {
        Some(view.private_picker(Step::Pieces))
    } else if was_picking(cx) || cx.request.input.pressed().is_none() {
        view.waiting_board(cx.user()).ok()
    } else {
        None
    }
}
