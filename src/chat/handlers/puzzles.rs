//! `/dagens`, and the practice puzzles.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::views::puzzles::{self, PuzzleView};
use crate::chat::{Answer, File, Message, Step};
use crate::exercise::{Action, Denial, PuzzleId};
use crate::game::Version;
use crate::service::{Failure, Progress};
use crate::text::say;

pub async fn daily(cx: &Context<'_>) -> Outcome {
    let progress = cx.service.daily_puzzle(cx.request.place, &cx.request.person).await?;
    Ok(Answer::replacing(show(cx, progress, Step::Pieces, true).await?))
}

pub async fn practice(cx: &Context<'_>) -> Outcome {
    let progress = cx.service.practice_puzzle(cx.user()).await?;
    Ok(Answer::replacing(show(cx, progress, Step::Pieces, true).await?))
}

pub async fn pick(cx: &Context<'_>, step: Step) -> Outcome {
    let (id, seen) = pressed(cx)?;
    let progress = cx.service.progress(id, cx.user()).await?;
    if seen != progress.attempt.version {
        return outdated(cx, progress).await;
    }
    Ok(Answer::replacing(show(cx, progress, step, true).await?))
}

pub async fn act(cx: &Context<'_>, action: Action) -> Outcome {
    let ((id, seen), person) = (pressed(cx)?, &cx.request.person);
    let progress =
        match cx.service.act_in_puzzle(id, (cx.request.place, person), action, seen).await {
            Err(Failure::Puzzle(Denial::Outdated)) => {
                return outdated(cx, cx.service.progress(id, cx.user()).await?).await;
            }
            acted => acted?,
        };
    let shared = progress.solve.filter(|_| action == Action::Share);
    let shared =
        shared.map(|solve| puzzles::shared(cx.public, person, solve, progress.puzzle.par()));
    let own = Answer::replacing(show(cx, progress, Step::Pieces, shared.is_none()).await?);
    Ok(shared.into_iter().fold(own, Answer::and))
}

fn pressed(cx: &Context<'_>) -> Result<(PuzzleId, Version), Failure> {
    let button = cx.button.ok_or(Failure::NoPuzzle)?;
    Ok((PuzzleId::from_key(button.game.0).ok_or(Failure::NoPuzzle)?, button.version))
}

async fn outdated(cx: &Context<'_>, progress: Progress) -> Outcome {
    let present = show(cx, progress, Step::Pieces, true).await?;
    Ok(Answer::replacing(present.headed(&say!(cx.private, "denied-outdated"))))
}

/// The picker, or for a puzzle that is solved the result and the best solution.
async fn show(
    cx: &Context<'_>,
    progress: Progress,
    step: Step,
    may_share: bool,
) -> Result<Message, Failure> {
    let upright = cx.service.personal(cx.user()).upright;
    let view = PuzzleView { language: cx.private, progress, upright };
    if !view.progress.is_solved() {
        return Ok(view.picker(step));
    }
    let message = view.result(may_share);
    let bytes = cx.service.workers.short.run(move || view.best_solution()).await??;
    let alt = Some(say!(cx.private, "alt-solution"));
    Ok(message.with_file(File { name: "kinaschack-pussel.gif".into(), bytes, alt }))
}
