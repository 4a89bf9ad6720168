//! Tournaments: opening one, entering and leaving, and its table.

mod buttons;
mod entrants;
mod entry;
mod opening;
mod pictures;
mod showing;
mod view;

use buttons::*;
use kinaschack_core::game::Person;
use kinaschack_core::tournament::{Action, Denial, Phase};
use showing::pressed;
pub use showing::{TOURNAMENT, choose};
pub use view::refusal;

use super::kit::{
    Answer, Command, Context, Feature, Handled, Kind, Parameter, TOURNAMENT_GROUP, required,
};
use crate::service::{Asked, Failure, Threads};
use crate::store::{Origin, StoredTournament};
use crate::text::say;

pub const FEATURE: Feature = Feature {
    commands: &[
        opening::NEW_COMMAND,
        showing::SHOW_COMMAND,
        REMOVE_COMMAND,
        LEAVE_COMMAND,
        CANCEL_COMMAND,
    ],
    buttons: &[
        &ENTER.on_press(|cx, ()| Box::pin(enter(cx))),
        &WITHDRAW.on_press(|cx, ()| Box::pin(withdraw(cx))),
        &START.on_press(|cx, ()| Box::pin(start(cx))),
        &ENTRANTS.on_press(|cx, ()| Box::pin(showing::entrants(cx, None))),
        &ENTRANTS_PAGE.on_press(|cx, page| Box::pin(showing::entrants(cx, Some(page)))),
    ],
};

const ENTRANT: Parameter = required("spelare", "player", Kind::User);

const REMOVE_COMMAND: Command =
    Command::alone("ta-bort", "remove", |cx, given| Box::pin(remove(cx, given.person(ENTRANT))))
        .in_group(TOURNAMENT_GROUP)
        .with(&[ENTRANT]);

async fn remove(cx: &Context<'_>, entrant: Option<&Person>) -> Handled {
    let stored = cx.service.tournament_at(cx.request.place).await?;
    let user = entrant.ok_or(Denial::TargetNotEntered)?.id;
    act(cx, &stored, Action::Remove(user)).await
}

const LEAVE_COMMAND: Command =
    Command::alone("lämna", "leave", |cx, _| Box::pin(leave(cx))).in_group(TOURNAMENT_GROUP);

async fn leave(cx: &Context<'_>) -> Handled {
    act(cx, &cx.service.tournament_at(cx.request.place).await?, Action::Leave).await
}

const CANCEL_COMMAND: Command =
    Command::alone("avbryt", "cancel", |cx, _| Box::pin(cancel(cx))).in_group(TOURNAMENT_GROUP);

async fn cancel(cx: &Context<'_>) -> Handled {
    act(cx, &cx.service.tournament_at(cx.request.place).await?, Action::Cancel).await
}

async fn enter(cx: &Context<'_>) -> Handled {
    let stored = of_button(cx).await?;
    if cx.request.threads == Threads::AskerMayNotWrite && !stored.state.terms().keeps_to_channel {
        return cx.whisper(say!(cx.private, "tournament-needs-threads"));
    }
    act(cx, &stored, Action::Enter).await
}

async fn withdraw(cx: &Context<'_>) -> Handled {
    act(cx, &with_open_entry(cx).await?, Action::Leave).await
}

async fn start(cx: &Context<'_>) -> Handled {
    let stored = with_open_entry(cx).await?;
    act(cx, &stored, Action::Start(cx.service.ratings(&stored).await?)).await
}

async fn of_button(cx: &Context<'_>) -> Result<StoredTournament, Failure> {
    let stored = Some(cx.service.tournament(pressed(cx)?).await?);
    stored.filter(|it| it.place == cx.request.place).ok_or(Failure::NoTournament)
}

/// The tournament of the pressed button, while its entry is open.
async fn with_open_entry(cx: &Context<'_>) -> Result<StoredTournament, Failure> {
    let stored = of_button(cx).await?;
    match stored.state.phase() {
        Phase::Entry => Ok(stored),
        Phase::Playing => Err(Denial::AlreadyStarted.into()),
        Phase::Finished | Phase::Cancelled => Err(Denial::Over.into()),
    }
}

async fn act(cx: &Context<'_>, stored: &StoredTournament, action: Action) -> Handled {
    let origin = cx.request.origin();
    let asked = if stored.place == cx.request.place {
        let bot_may_open =
            matches!(cx.request.threads, Threads::Possible | Threads::AskerMayNotWrite);
        Asked { origin, has_threads: bot_may_open && !stored.state.terms().keeps_to_channel }
    } else {
        // The answer goes to another channel than the tournament's, and so carries none of its rows.
        Asked { origin: Origin { answer_key: None, ..origin }, has_threads: stored.has_threads }
    };
    let rows = cx.service.act_in_tournament(stored.id, &cx.actor(), action, Some(asked)).await?;
    Ok(Answer { rows, ..Answer::default() })
}
