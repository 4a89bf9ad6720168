//! The analysis of a game that is over: stepping through it, and trying one's mistakes again.

mod buttons;
mod mistakes;
mod past;
mod retry;
mod view;

use buttons::*;
use kinaschack_core::engine::judge::{Ends, Verdict};
use kinaschack_core::game::{Difficulty, Game, Opening, Options};
use past::Past;
pub use view::AnalysisView;

use super::kit::shared_buttons::ANALYSIS;
use super::kit::{
    Answer, Command, Context, Feature, Handled, Message, PickerChoice, Step, opening,
};
use super::records::archive::{self, Chosen, FINISHED_GAME};
use crate::service::Failure;
use crate::store::Which;
use crate::text::say;

pub const FEATURE: Feature = Feature {
    commands: &[ANALYSIS_COMMAND],
    buttons: &[
        &ANALYSIS.on_press(|cx, ()| Box::pin(overview(cx))),
        &REVIEW.on_press(|cx, index| Box::pin(review(cx, index))),
        &TURNING_POINT.on_press(|cx, index| Box::pin(review(cx, index))),
        &TURNING_POINTS.on_press(|cx, ()| Box::pin(first_turning_point(cx))),
        &LESSER_MISTAKE.on_press(|cx, index| Box::pin(review(cx, index))),
        &SOLUTION.on_press(|cx, index| Box::pin(solution(cx, index))),
        &OWN_MISTAKES.on_press(|cx, ()| Box::pin(retry_first(cx))),
        &RETRY.on_press(|cx, (index, choice)| match choice {
            PickerChoice::Show(step) => Box::pin(pick(cx, index.into(), step)),
            PickerChoice::Go(from, to) => Box::pin(judge(cx, index.into(), (from, to))),
        }),
        &PLAY_FROM.on_press(|cx, index| Box::pin(play_from(cx, index))),
        &PLAY_FROM_IN_THREAD.on_press(|cx, index| Box::pin(play_from(cx, index))),
    ],
};

const ANALYSIS_COMMAND: Command = Command::grouped("analys", "analysis", |cx, given| {
    Box::pin(analyse(cx, given.text(FINISHED_GAME)))
})
.with(&[FINISHED_GAME]);

/// The command tells the channel.
async fn analyse(cx: &Context<'_>, typed: Option<&str>) -> Handled {
    let chosen = match typed {
        Some(typed) => archive::choose(cx, typed).await?,
        None => match cx.find(Which::LatestOver).await {
            Err(Failure::NoGame) => return cx.whisper(say!(cx.private, "analysis-none")),
            found => Chosen { game: found?, is_private: false },
        },
    };
    if chosen.game.is_live() {
        return cx.whisper(say!(cx.private, "analysis-not-over"));
    }
    let past = Past::of_game(cx, chosen)?;
    Ok(Answer::new(past.overview(cx, &past.analysis(cx).await?).await?))
}

/// A button tells only the presser. There is no message for a move that the game does not have.
fn for_presser(message: Option<Message>) -> Handled {
    Ok(Answer::replacing(message.ok_or(Failure::NoGame)?.privately()))
}

async fn overview(cx: &Context<'_>) -> Handled {
    let past = Past::of_button(cx).await?;
    for_presser(Some(past.overview(cx, &past.analysis(cx).await?).await?))
}

async fn review(cx: &Context<'_>, index: u16) -> Handled {
    let past = Past::of_button(cx).await?;
    for_presser(past.view(cx, &past.analysis(cx).await?).one_move(index.into(), false))
}

async fn first_turning_point(cx: &Context<'_>) -> Handled {
    let past = Past::of_button(cx).await?;
    let analysis = past.analysis(cx).await?;
    let view = past.view(cx, &analysis);
    let first = view
        .first_turning_point_of(&past.own_colours(cx))
        .or(view.turning_points().first().copied());
    for_presser(first.and_then(|index| view.one_move(index, false)))
}

async fn solution(cx: &Context<'_>, index: u16) -> Handled {
    let past = Past::of_button(cx).await?;
    for_presser(past.view(cx, &past.analysis(cx).await?).one_move(index.into(), true))
}

async fn retry_first(cx: &Context<'_>) -> Handled {
    let past = Past::of_button(cx).await?;
    let analysis = past.analysis(cx).await?;
    let view = past.view(cx, &analysis);
    let Some(index) = view.first_turning_point_of(&past.own_colours(cx)) else {
        return cx.whisper(say!(cx.private, "retry-none"));
    };
    for_presser(view.retry_picker(index, Step::Pieces, cx.service.personal(cx.user()).hole_names))
}

async fn pick(cx: &Context<'_>, index: usize, step: Step) -> Handled {
    let past = Past::of_button(cx).await?;
    let names_holes = cx.service.personal(cx.user()).hole_names;
    for_presser(past.view(cx, &past.analysis(cx).await?).retry_picker(index, step, names_holes))
}

async fn judge(cx: &Context<'_>, index: usize, tried: Ends) -> Handled {
    let past = Past::of_button(cx).await?;
    let analysis = past.analysis(cx).await?;
    let view = past.view(cx, &analysis);
    let before = view.before(index).ok_or(Failure::NoGame)?;
    let Verdict::Mistake { better, loss } = analysis.verdict(index) else {
        return Err(Failure::NoGame);
    };
    let _claim = cx.claim_heavy_work()?;
    let retry = cx.service.judge_retry(before, tried, better, loss).await?;
    for_presser(view.retried(index, tried, retry))
}

/// The presser keeps their own colour, or else takes the one on turn. The computers keep their level.
async fn play_from(cx: &Context<'_>, index: u16) -> Handled {
    let past = Past::of_button(cx).await?;
    let history = &past.record.history;
    let entry = history.numbered_moves().get(usize::from(index)).ok_or(Failure::NoGame)?.entry;
    let before = history.until(entry);
    let own =
        past.own_colours(cx).into_iter().find(|&seat| before.race().position().is_playing(seat));
    let with_computers = past.game.as_ref().filter(|it| it.table().computers().next().is_some());
    let level = Some(with_computers.map_or(Difficulty::Adaptive, Game::level));
    let colours = past.game.as_ref().and_then(|game| game.table().options.colours);
    let usual = opening::usual(cx);
    let options = Options { level, colours, ..usual.options };
    let opening = Opening { colour: own.or(before.race().turn()), options, ..usual };
    let opened = opening::open(cx, |now| Game::go_on_from(opening, before, now)).await;
    opening::or_offer(cx, opened, PLAY_FROM_IN_THREAD.with(index))
}
