//! Exercises: `/dagens`, the practice puzzles and `lär-dig`.

use kinaschack_core::calendar::Day;
use kinaschack_core::exercise::{Action, Denial, Feedback, Help, Lesson, LessonStep, PuzzleId};
use kinaschack_core::game::Version;

use super::Handled;
use crate::chat::commands::{BadOption, option};
use crate::chat::context::Context;
use crate::chat::views::puzzles::PuzzleView;
use crate::chat::views::{lessons, refusals, solvers};
use crate::chat::{Answer, ButtonId, File, Message, Owner, PickerChoice, Step};
use crate::service::{Failure, Progress};
use crate::text::say;

pub async fn daily(cx: &Context<'_>, date: Option<&str>) -> Handled {
    let (place, today) = (cx.request.place, cx.service.today(cx.request.place));
    let progress = match date.map_or(Some(today), |text| Day::typed(text, today)) {
        None => {
            return cx.whisper(refusals::bad_option(cx.private, &BadOption::Wrong(&option::DATE)));
        }
        Some(day) if day > today => {
            return cx.whisper(say!(cx.private, "puzzle-not-yet", date = day.to_string()));
        }
        Some(day) if day < today => {
            cx.service.extra_puzzle(PuzzleId::Daily(day), place, cx.user()).await?
        }
        Some(_) => cx.service.daily_puzzle(place, &cx.request.person).await?,
    };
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
    // First, so that help that is refused costs nothing.
    let _claim = matches!(action, Action::Ask(_)).then(|| cx.claim_heavy_work()).transpose()?;
    let progress =
        match cx.service.act_in_puzzle(id, (cx.request.place, person), action, seen).await {
            Err(Failure::Puzzle(Denial::Outdated)) => {
                return outdated(cx, cx.service.progress(id, cx.request.place, cx.user()).await?)
                    .await;
            }
            acted => acted?,
        };
    if let Action::Ask(help) = action {
        return Ok(Answer::replacing(show_help(cx, progress, help).await?));
    }
    let shared = progress.solve.filter(|_| action == Action::Share);
    let shared =
        shared.map(|solve| solvers::shared(cx.public, person, solve, progress.puzzle.par()));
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
    let view = view(cx, progress);
    if !view.progress.is_solved() {
        return Ok(view.picker(step));
    }
    with_solution(cx, view.result(may_share), view).await
}

async fn show_help(cx: &Context<'_>, progress: Progress, help: Help) -> Result<Message, Failure> {
    let view = view(cx, progress);
    match help {
        Help::Solution => with_solution(cx, view.solution(), view).await,
        _ => Ok(view.hint(cx.service.puzzle_hint(&view.progress).await?)),
    }
}

fn view(cx: &Context<'_>, progress: Progress) -> PuzzleView {
    PuzzleView { language: cx.private, progress, personal: cx.service.personal(cx.user()) }
}

async fn with_solution(
    cx: &Context<'_>,
    message: Message,
    view: PuzzleView,
) -> Result<Message, Failure> {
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
