//! Exercises: `/dagens`, the practice puzzles and `lär-dig`.

use super::Handled;
use crate::chat::context::Context;
use crate::chat::views::lessons;
use crate::chat::views::puzzles::{self, PuzzleView};
use crate::chat::{Answer, ButtonId, File, Message, Owner, PickerChoice, Step};
use crate::exercise::{Action, Denial, Feedback, Lesson, LessonStep, PuzzleId};
use crate::game::Version;
use crate::service::{Failure, Progress};
use crate::text::say;

pub async fn daily(cx: &Context<'_>) -> Handled {
    let progress = cx.service.daily_puzzle(cx.request.place, &cx.request.person).await?;
    Ok(Answer::replacing(show(cx, progress, Step::Pieces, true).await?))
}

pub async fn practice(cx: &Context<'_>) -> Handled {
    let progress = cx.service.practice_puzzle(cx.request.place, cx.user()).await?;
    Ok(Answer::replacing(show(cx, progress, Step::Pieces, true).await?))
}

pub async fn pick(cx: &Context<'_>, step: Step) -> Handled {
    let (id, seen) = pressed(cx)?;
    let progress = cx.service.progress(id, cx.request.place, cx.user()).await?;
    if seen != progress.attempt.version {
        return outdated(cx, progress).await;
    }
    Ok(Answer::replacing(show(cx, progress, step, true).await?))
}

pub async fn act(cx: &Context<'_>, action: Action) -> Handled {
    let ((id, seen), person) = (pressed(cx)?, &cx.request.person);
    let progress =
        match cx.service.act_in_puzzle(id, (cx.request.place, person), action, seen).await {
            Err(Failure::Puzzle(Denial::Outdated)) => {
                return outdated(cx, cx.service.progress(id, cx.request.place, cx.user()).await?)
                    .await;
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
    match cx.button {
        Some(ButtonId { owner: Owner::Puzzle(id), version, .. }) => Ok((id, version)),
        _ => Err(Failure::NoPuzzle),
    }
}

async fn outdated(cx: &Context<'_>, progress: Progress) -> Handled {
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
    let view =
        PuzzleView { language: cx.private, progress, personal: cx.service.personal(cx.user()) };
    if !view.progress.is_solved() {
        return Ok(view.picker(step));
    }
    let message = view.result(may_share);
    let bytes = cx.service.workers.short.run(move || view.best_solution()).await??;
    let alt = Some(say!(cx.private, "alt-solution"));
    Ok(message.with_file(File { name: "kinaschack-pussel.gif".into(), bytes, alt }))
}

pub fn begin_lessons(cx: &Context<'_>) -> Handled {
    choose_in_lesson(cx, LessonStep::default(), PickerChoice::Show(Step::Pieces))
}

pub fn choose_in_lesson(cx: &Context<'_>, stage: LessonStep, choice: PickerChoice) -> Handled {
    let Some(lesson) = Lesson::at(stage) else {
        return cx.whisper(say!(cx.private, "lesson-unknown"));
    };
    let personal = cx.service.personal(cx.user());
    let task =
        |lesson: &Lesson, step, miss| lessons::task(cx.private, personal, lesson, step, miss);
    Ok(Answer::replacing(match choice {
        PickerChoice::Show(step) => task(&lesson, step, None),
        PickerChoice::Go(from, to) => match &lesson.judge(from, to) {
            Some(Feedback::Right(after)) if after.is_done() => lessons::done(cx.private, after),
            Some(Feedback::Right(after)) => task(after, Step::Pieces, None),
            Some(Feedback::Wrong(miss)) => task(&lesson, Step::Pieces, Some(*miss)),
            None => task(&lesson, Step::Pieces, None),
        },
    }))
}
