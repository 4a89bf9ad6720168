//! The daily puzzle, and those for practice.

mod buttons;
pub mod solvers;
mod view;

use buttons::*;
use kinaschack_core::calendar::Day;
use kinaschack_core::exercise::{Action, Denial, Help, PuzzleId};
use kinaschack_core::game::{Place, Version};
use view::PuzzleView;

use super::kit::shared_buttons::DAILY;
use super::kit::{
    Answer, BadOption, ButtonId, Chat, Command, Context, Feature, File, Handled, Kind,
    MOST_SUGGESTIONS, Message, Owner, Parameter, PickerChoice, Step, Suggester, Suggestion,
    Suggestions, Typing, optional, refusals,
};
use crate::service::{Failure, Progress};
use crate::text::{Language, say};

pub const FEATURE: Feature = Feature {
    commands: &[DAILY_COMMAND],
    buttons: &[
        &DAILY.on_press(|cx, ()| Box::pin(daily(cx, None))),
        &PRACTICE.on_press(|cx, ()| Box::pin(practice(cx))),
        &PICK.on_press(|cx, choice| match choice {
            PickerChoice::Show(step) => Box::pin(pick(cx, step)),
            PickerChoice::Go(from, to) => Box::pin(act(cx, Action::Move(from, to))),
        }),
        &UNDO.on_press(|cx, ()| Box::pin(act(cx, Action::Undo))),
        &RESTART.on_press(|cx, ()| Box::pin(act(cx, Action::Restart))),
        &HINT.on_press(|cx, ()| Box::pin(offer(cx, Help::Hint))),
        &SOLUTION.on_press(|cx, ()| Box::pin(offer(cx, Help::Solution))),
        &TAKE_HINT.on_press(|cx, ()| Box::pin(act(cx, Action::Ask(Help::Hint)))),
        &TAKE_SOLUTION.on_press(|cx, ()| Box::pin(act(cx, Action::Ask(Help::Solution)))),
        &SHARE.on_press(|cx, ()| Box::pin(act(cx, Action::Share))),
        &SOLVERS.on_press(|cx, ()| {
            Box::pin(async { cx.whisper(todays_solvers(cx, cx.private).await?) })
        }),
    ],
};

/// After a suggested day. Discord sends it too, if the suggestion is edited.
const SOLVED: char = '✅';

const DATE: Parameter = optional("datum", "date", Kind::Suggested(PAST_DAYS));
const PAST_DAYS: Suggester = Suggester {
    allowed: "allowed-day",
    has_colons: false,
    suggest: |typing| Box::pin(past_days(typing)),
};

/// The day that was typed, or else those of the past year that have what was typed. Never one that is to come.
async fn past_days(typing: Typing<'_>) -> Suggestions {
    let today = typing.chat.service.today(typing.place);
    let days: Vec<Day> = match Day::typed(typing.typed, today) {
        Some(day) => Vec::from_iter((day <= today).then_some(day)),
        None => {
            let recent = (1..=366).map(|ago| Day(today.0 - ago));
            recent.filter(|day| typing.matches(&day.to_string())).take(MOST_SUGGESTIONS).collect()
        }
    };
    let solved = typing.chat.service.store.solved_among(typing.user, &days).await?;
    let suggest = |day: &Day| {
        let shown = if solved.contains(day) { format!("{day} {SOLVED}") } else { day.to_string() };
        Suggestion { shown, value: day.to_string() }
    };
    Ok(days.iter().map(suggest).collect())
}

const DAILY_COMMAND: Command =
    Command::alone("dagens", "daily", |cx, given| Box::pin(daily(cx, given.text(DATE))))
        .with(&[DATE]);

async fn daily(cx: &Context<'_>, date: Option<&str>) -> Handled {
    let place = cx.request.place;
    let today = cx.service.today(cx.request.place);
    let progress =
        match date.map_or(Some(today), |text| Day::typed(&text.replace(SOLVED, ""), today)) {
            None => {
                return cx.whisper(refusals::bad_option(cx.private, &BadOption::Wrong(&DATE)));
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

async fn practice(cx: &Context<'_>) -> Handled {
    let progress = cx.service.practice_puzzle(cx.request.place, cx.user()).await?;
    Ok(Answer::replacing(show(cx, progress, Step::Pieces, true).await?))
}

async fn pick(cx: &Context<'_>, step: Step) -> Handled {
    let (id, seen) = pressed(cx)?;
    let progress = cx.service.progress(id, cx.request.place, cx.user()).await?;
    if seen != progress.attempt.version {
        return outdated(cx, progress).await;
    }
    Ok(Answer::replacing(show(cx, progress, step, true).await?))
}

/// Asks first, if the help would cost the day's list.
async fn offer(cx: &Context<'_>, help: Help) -> Handled {
    let (id, seen) = pressed(cx)?;
    let progress = cx.service.progress(id, cx.request.place, cx.user()).await?;
    if seen == progress.attempt.version && progress.can_make_the_list() {
        return Ok(Answer::replacing(view(cx, progress).question_before(help)));
    }
    act(cx, Action::Ask(help)).await
}

async fn act(cx: &Context<'_>, action: Action) -> Handled {
    let (id, seen) = pressed(cx)?;
    let person = &cx.request.person;
    // First, so that help that is refused costs nothing.
    let _claim = if let Action::Ask(_) = action { Some(cx.claim_heavy_work()?) } else { None };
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
    let shared = if action == Action::Share { progress.solve } else { None };
    let shared =
        shared.map(|solve| solvers::shared(cx.public, person, solve, progress.puzzle.par()));
    let own = Answer::replacing(show(cx, progress, Step::Pieces, shared.is_none()).await?);
    Ok(shared.into_iter().fold(own, Answer::and))
}

fn pressed(cx: &Context<'_>) -> Result<(PuzzleId, Version), Failure> {
    match cx.button {
        Some(&ButtonId { owner: Owner::Puzzle(id), version, .. }) => Ok((id, version)),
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

pub async fn todays_solvers(cx: &Context<'_>, language: Language) -> Result<String, Failure> {
    let listed = cx.service.solvers(cx.request.place, cx.user()).await?;
    Ok(solvers::list(language, cx.service.today(cx.request.place), &listed))
}

impl Chat {
    /// `None` once its day is over.
    pub async fn daily_post(&self, place: Place, day: Day) -> Result<Option<Message>, Failure> {
        if day != self.service.today(place) {
            return Ok(None);
        }
        let puzzle = self.service.store.puzzle(PuzzleId::Daily(day)).await?;
        Ok(puzzle.map(|puzzle| view::post(self.public_language(place), day, &puzzle)))
    }
}
