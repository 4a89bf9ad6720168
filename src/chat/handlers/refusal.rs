//! What the asker is told when a request fails.

use kinaschack_core::exercise::{self, Attempt};
use kinaschack_core::game::{Denial, Game};

use crate::chat::context::Context;
use crate::chat::views::refusals;
use crate::chat::{Answer, Message, Step, Tap};
use crate::service::{Failure, QuotaError};
use crate::store::{IMPORTS_KEPT, StoreError};
use crate::text::say;

pub fn of(cx: &Context<'_>, failure: &Failure) -> Answer {
    let language = cx.private;
    let text = match failure {
        Failure::NoGame => say!(language, "denied-no-game"),
        Failure::NotInArchive => say!(language, "denied-not-in-archive"),
        Failure::NoImport => say!(language, "import-gone", count = IMPORTS_KEPT),
        Failure::NoRoomForImport => say!(language, "import-no-room"),
        Failure::NoPauseDays(days) => say!(language, "pause-too-long", days = *days),
        Failure::NoTournament => say!(language, "tournament-none"),
        Failure::NoPuzzle | Failure::Puzzle(exercise::Denial::Outdated) => {
            say!(language, "puzzle-unknown")
        }
        Failure::Puzzle(exercise::Denial::TooManyMoves) => {
            say!(language, "puzzle-too-many", most = Attempt::MOST_MOVES)
        }
        Failure::Puzzle(exercise::Denial::AlreadyShared) => {
            say!(language, "puzzle-already-shared", most = Attempt::MOST_SHARES)
        }
        Failure::Tournament(denial) => refusals::in_tournament(language, denial),
        // A second tap on the one message of a solo game. The first is updating it.
        Failure::Denied(Denial::AlreadyMade(_), _) if cx.is_on_public_message() => {
            return Answer::default();
        }
        Failure::Denied(Denial::Outdated, Some(game)) if is_own_picker(cx, game) => {
            return Answer::new(cx.public_view(game).overview());
        }
        Failure::Quota(QuotaError::AlreadyRunning) => say!(language, "busy-with-you"),
        Failure::Quota(QuotaError::TooOften) => say!(language, "busy-too-often"),
        Failure::Quota(QuotaError::Crowded) => say!(language, "busy"),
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
        Failure::Store(error @ StoreError::UnreadableTournament(..)) => {
            tracing::error!(%error, "a tournament is damaged");
            say!(language, "failed-tournament")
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
    let same_game = cx.button.filter(|button| button.game() == Some(game.id) && game.is_live());
    let again = same_game.map(|button| button.tap);
    let again = again.filter(|tap| {
        matches!(
            tap,
            Tap::Resign | Tap::HandOver | Tap::End | Tap::Undo | Tap::OfferHint | Tap::Hint
        )
    });
    let (view, heading) = (cx.private_view(game), say!(cx.private, "denied-outdated"));
    let own_view = match cx.button.map(|button| button.tap) {
        Some(Tap::Plan(_)) => view.planner(cx.user(), Step::Pieces).ok(),
        Some(tap) if !tap.is_of_picker() => None,
        Some(_) if game.seat_on_turn(cx.user()).is_ok() => Some(view.private_picker(Step::Pieces)),
        _ => view.waiting_board(cx.user()).ok(),
    };
    if let Some(message) = own_view {
        let texts = [format!("{heading}\n{}", message.text), message.text.clone()];
        return message.fitted(texts);
    }
    view.plain_board().headed(&heading).with_buttons(&view.buttons(again)).privately()
}

fn is_own_picker(cx: &Context<'_>, game: &Game) -> bool {
    let is_its = cx.button.is_some_and(|it| it.game() == Some(game.id) && it.tap.is_of_picker());
    is_its && cx.is_on_public_message() && game.has_picker() && game.seat_of(cx.user()).is_ok()
}
