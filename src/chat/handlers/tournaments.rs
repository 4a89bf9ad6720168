//! `/turnering`, and the entry's buttons.

use super::Outcome;
use crate::chat::commands::{Arguments, BadOption, option};
use crate::chat::context::Context;
use crate::chat::views::refusals;
use crate::chat::{Answer, Message, Placement};
use crate::game::{Name, Time, TournamentId};
use crate::service::{Failure, Hosted, Threads};
use crate::text::say;
use crate::tournament::{Action, Denial, Format, Phase, Plan};

pub async fn open(cx: &Context<'_>, arguments: &Arguments<'_>) -> Outcome {
    let request = cx.request;
    // Its rounds begin when nobody has asked, so the bot must be able to post.
    if request.place.guild.is_none() || !request.access.may_post() {
        return cx.whisper(say!(cx.private, "tournament-needs-posts"));
    }
    let Some(name) = arguments.text(option::NAME).and_then(Name::new) else {
        return cx.whisper(refusals::bad_option(cx.private, &BadOption::Wrong(&option::NAME)));
    };
    let format = match (arguments.choice(option::FORMAT), arguments.number(option::ROUNDS)) {
        (Some(Format::Cup), Some(_)) => {
            return cx.whisper(say!(cx.private, "tournament-cup-has-no-rounds"));
        }
        (Some(Format::Cup), None) => Format::Cup,
        (_, rounds) => Format::Series { rounds },
    };
    let table_size = arguments.choice(option::TABLE_SIZE).unwrap_or(2);
    let seconds_per_move = arguments.choice(option::TOURNAMENT_CLOCK).unwrap_or(Time::DAY);
    let (plan, has_threads) =
        (Plan { name, format, table_size, seconds_per_move }, request.threads == Threads::Possible);
    let outgoing =
        cx.service.open_tournament(cx.target(), plan, request.person.clone(), has_threads).await?;
    Ok(Answer { outgoing, ..Answer::default() })
}

pub async fn show(cx: &Context<'_>) -> Outcome {
    let hosted = cx.service.tournament_at(cx.request.place).await?;
    let message = cx.chat.tournament_view(&hosted).overview();
    let is_here = hosted.place == cx.request.place;
    Ok(Answer::new(if is_here {
        message
    } else {
        Message { placement: Placement::New, ..message }
    }))
}

pub async fn leave(cx: &Context<'_>) -> Outcome {
    act(cx, &cx.service.tournament_at(cx.request.place).await?, Action::Leave).await
}

pub async fn cancel(cx: &Context<'_>) -> Outcome {
    act(cx, &cx.service.tournament_at(cx.request.place).await?, Action::Cancel).await
}

pub async fn enter(cx: &Context<'_>) -> Outcome {
    act(cx, &entry(cx).await?, Action::Enter).await
}

pub async fn withdraw(cx: &Context<'_>) -> Outcome {
    act(cx, &entry(cx).await?, Action::Leave).await
}

pub async fn start(cx: &Context<'_>) -> Outcome {
    let (hosted, mut ratings) = (entry(cx).await?, Vec::new());
    for user in hosted.state.users_named() {
        ratings.push((user, cx.service.career(hosted.place, user).await?.rating()));
    }
    act(cx, &hosted, Action::Start(ratings)).await
}

/// That of the pressed button, while it is open.
async fn entry(cx: &Context<'_>) -> Result<Hosted, Failure> {
    let hosted =
        cx.service.tournament(TournamentId(cx.button.ok_or(Failure::NoTournament)?.game.0)).await?;
    match hosted.state.phase() {
        _ if hosted.place != cx.request.place => Err(Failure::NoTournament),
        Phase::Entry => Ok(hosted),
        Phase::Playing => Err(Denial::AlreadyStarted.into()),
        Phase::Finished | Phase::Cancelled => Err(Denial::Over.into()),
    }
}

async fn act(cx: &Context<'_>, hosted: &Hosted, action: Action) -> Outcome {
    let has_threads =
        (hosted.place == cx.request.place).then_some(cx.request.threads == Threads::Possible);
    let outgoing =
        cx.service.act_in_tournament(hosted.id, &cx.actor(), action, has_threads).await?;
    Ok(Answer { outgoing, ..Answer::default() })
}
