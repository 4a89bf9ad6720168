//! `/turnering`, and the entry's buttons.

use super::Handled;
use crate::chat::commands::{Arguments, BadOption, option};
use crate::chat::context::Context;
use crate::chat::views::{TournamentView, refusals};
use crate::chat::{Answer, Message, Owner, Placement};
use crate::game::{Name, Time};
use crate::service::{Failure, Threads};
use crate::store::StoredTournament;
use crate::text::say;
use crate::tournament::{Action, Denial, Format, Phase, Plan};

pub async fn open(cx: &Context<'_>, arguments: &Arguments<'_>) -> Handled {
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
    let rules = cx.service.server(request.place).defaults;
    let plan = Plan { name, format, table_size, seconds_per_move, rules };
    let has_threads = request.threads == Threads::Possible;
    let (organiser, seed) = (request.person.clone(), request.id);
    let rows = cx.service.open_tournament(cx.target(), plan, organiser, seed, has_threads).await?;
    Ok(Answer { rows, ..Answer::default() })
}

pub async fn show(cx: &Context<'_>) -> Handled {
    let stored = cx.service.tournament_at(cx.request.place).await?;
    let tables = cx.service.readable(stored.state.running_games()).await?;
    let other = cx.service.live_game_in(stored.place).await?.filter(|it| !it.is_in_tournament());
    let view = cx.chat.tournament_view(&stored);
    let message = view.overview(
        view.waits(&tables, other.as_ref().map(|it| cx.public_view(it))),
        Some(cx.user()),
    );
    let is_here = stored.place == cx.request.place;
    Ok(Answer::new(if is_here {
        message
    } else {
        Message { placement: Placement::New, ..message }
    }))
}

/// The list may have been shown in another channel than the tournament's.
pub async fn entrants(cx: &Context<'_>, page: Option<u8>) -> Handled {
    let stored = in_server(cx).await?;
    let view = TournamentView { language: cx.private, ..cx.chat.tournament_view(&stored) };
    Ok(Answer::replacing(view.entrants_page(cx.user(), page)))
}

pub async fn leave(cx: &Context<'_>) -> Handled {
    act(cx, &cx.service.tournament_at(cx.request.place).await?, Action::Leave).await
}

pub async fn cancel(cx: &Context<'_>) -> Handled {
    act(cx, &cx.service.tournament_at(cx.request.place).await?, Action::Cancel).await
}

pub async fn answer_cancel(cx: &Context<'_>, yes: bool) -> Handled {
    let round = cx.seen().map_or(0, |version| version.0 as usize);
    act(cx, &of_button(cx).await?, Action::AnswerCancel { round, yes }).await
}

pub async fn enter(cx: &Context<'_>) -> Handled {
    act(cx, &entry(cx).await?, Action::Enter).await
}

pub async fn withdraw(cx: &Context<'_>) -> Handled {
    act(cx, &entry(cx).await?, Action::Leave).await
}

pub async fn start(cx: &Context<'_>) -> Handled {
    let (stored, mut ratings) = (entry(cx).await?, Vec::new());
    for user in stored.state.users_named() {
        ratings.push((user, cx.service.career(stored.place, user).await?.rating()));
    }
    act(cx, &stored, Action::Start(ratings)).await
}

async fn of_button(cx: &Context<'_>) -> Result<StoredTournament, Failure> {
    Some(in_server(cx).await?)
        .filter(|it| it.place == cx.request.place)
        .ok_or(Failure::NoTournament)
}

async fn in_server(cx: &Context<'_>) -> Result<StoredTournament, Failure> {
    let Some(Owner::Tournament(id)) = cx.button.map(|it| it.owner) else {
        return Err(Failure::NoTournament);
    };
    let stored = Some(cx.service.tournament(id).await?);
    stored.filter(|it| it.place.guild == cx.request.place.guild).ok_or(Failure::NoTournament)
}

/// The tournament of the pressed button, while its entry is open.
async fn entry(cx: &Context<'_>) -> Result<StoredTournament, Failure> {
    let stored = of_button(cx).await?;
    match stored.state.phase() {
        Phase::Entry => Ok(stored),
        Phase::Playing => Err(Denial::AlreadyStarted.into()),
        Phase::Finished | Phase::Cancelled => Err(Denial::Over.into()),
    }
}

async fn act(cx: &Context<'_>, stored: &StoredTournament, action: Action) -> Handled {
    let has_threads =
        (stored.place == cx.request.place).then_some(cx.request.threads == Threads::Possible);
    let rows = cx.service.act_in_tournament(stored.id, &cx.actor(), action, has_threads).await?;
    Ok(Answer { rows, ..Answer::default() })
}
