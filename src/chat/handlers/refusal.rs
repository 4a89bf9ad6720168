//! What the asker is told when a request fails.

use crate::chat::context::Context;
use crate::chat::views::refusals;
use crate::chat::{Answer, Message, Step, Tap};
use crate::game::{Denial, Game};
use crate::service::{Failure, StoreError};
use crate::text::say;

pub fn of(cx: &Context<'_>, failure: &Failure) -> Answer {
    let language = cx.private;
    let text = match failure {
        Failure::NoGame => say!(language, "denied-no-game"),
        Failure::Denied(Denial::Outdated, Some(game)) => {
            return Answer::replacing(outdated(cx, game));
        }
        Failure::Denied(denial, game) => {
            let view = game.as_deref().map(|game| cx.private_view(game));
            return Answer::new(refusals::denial(language, denial, view));
        }
        Failure::Broken => say!(language, "failed-inside"),
        Failure::Store(error @ StoreError::Unreadable(..)) => {
            tracing::error!(%error, "a game is damaged");
            say!(language, "failed-game")
        }
        Failure::Store(error) => {
            tracing::error!(%error, "the database failed");
            say!(language, "failed-store")
        }
    };
    Answer::new(Message::private(text))
}

/// The present position, with a fresh button for a choice that the presser may still want to make.
fn outdated(cx: &Context<'_>, game: &Game) -> Message {
    let same_game = cx.button.filter(|button| button.game == game.id && game.is_live());
    let again = same_game.map(|button| button.tap);
    let again = again.filter(|tap| matches!(tap, Tap::Resign | Tap::HandOver | Tap::End));
    let (view, heading) = (cx.private_view(game), say!(cx.private, "denied-outdated"));
    let wants_to_move = |tap| matches!(tap, Tap::Pick(_) | Tap::Turn(..) | Tap::Go(..));
    if cx.button.is_some_and(|button| wants_to_move(button.tap))
        && game.seat_on_turn(cx.user()).is_ok()
    {
        return view.picker(Step::Pieces, cx.service.personal(cx.user()).turned).headed(&heading);
    }
    view.overview().headed(&heading).with_buttons(&view.buttons(again)).privately()
}
