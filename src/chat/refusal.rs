//! What the asker is told when a request fails.

use super::kit::{Answer, Context, Message, refusals};
use super::{moderation, play, tournaments};
use crate::service::{Failure, QuotaError};
use crate::store::{IMPORTS_KEPT, StoreError};
use crate::text::say;
use kinaschack_core::exercise::{self, Attempt};
use kinaschack_core::game::Denial;

pub fn of(cx: &Context<'_>, failure: &Failure) -> Answer {
    let language = cx.private;
    let text = match failure {
        Failure::NoGame => say!(language, "denied-no-game"),
        Failure::NotInArchive => say!(language, "denied-not-in-archive"),
        Failure::Resumable => say!(language, "analysis-resumable"),
        Failure::NoImport => say!(language, "import-gone", count = IMPORTS_KEPT),
        Failure::NoRoomForImport => say!(language, "import-no-room"),
        Failure::NoPauseDays(days) => say!(language, "pause-too-long", days = *days),
        Failure::Barred => say!(language, "barred-other"),
        Failure::Unchanged(why) => moderation::refusal(language, *why),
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
        Failure::Tournament(denial) => tournaments::refusal(language, denial),
        // A second tap on a board that is the picker. The first is updating it.
        Failure::Denied(Denial::AlreadyMade(_), _) if cx.is_on_public_message() => {
            return Answer::default();
        }
        Failure::Quota(QuotaError::AlreadyRunning) => say!(language, "busy-with-you"),
        Failure::Quota(QuotaError::TooOften) => say!(language, "busy-too-often"),
        Failure::Quota(QuotaError::Crowded) => say!(language, "busy"),
        Failure::Denied(Denial::Outdated, Some(game)) => return play::outdated(cx, game),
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
