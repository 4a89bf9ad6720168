//! A tournament that has been opened: its commands, and its buttons.

use kinaschack_core::game::{Person, TournamentId};
use kinaschack_core::tournament::{Action, Denial, Phase};

use super::Handled;
use crate::chat::context::Context;
use crate::chat::views::{TournamentView, watching};
use crate::chat::{Answer, Message, Owner, Tap};
use crate::service::{Asked, Failure, Threads};
use crate::store::Destination;
use crate::store::StoredTournament;
use crate::text::say;

pub async fn show(cx: &Context<'_>, typed: Option<&str>) -> Handled {
    let stored = match typed {
        Some(typed) => match choose(cx, typed).await {
            Err(Failure::NoTournament) => {
                return cx.whisper(say!(cx.private, "tournament-unknown"));
            }
            chosen => chosen?,
        },
        None => cx.service.tournament_at(cx.request.place).await?,
    };
    let tables = cx.service.store.summaries(&stored.state.running_games()).await?;
    let other = cx.service.store.latest_summary(stored.place.channel).await?;
    let other = other.filter(|it| it.is_live() && it.table.tournament.is_none());
    let view = cx.chat.tournament_view(&stored);
    let waits = view.waits(&tables, other.as_ref().map(|it| cx.chat.summary_view(cx.public, it)));
    let mut message = view.overview(waits, Some(cx.user()));
    if stored.place != cx.request.place {
        // One enters in the tournament's own channel.
        message.destination = Destination::New;
        message.buttons.retain(|row| row.iter().all(|it| matches!(it.id.tap, Tap::Entrants(_))));
    }
    let playing = tables.iter().filter(|game| game.is_live() && game.has_place());
    let lines = playing.map(|game| {
        cx.chat.summary_view(cx.public, game).line_for_onlooker(view.match_score(game.id))
    });
    Ok(watching::continued(message, lines.collect())
        .into_iter()
        .fold(Answer::default(), Answer::and))
}

/// Reads `17`, a whole suggestion, or words from a name.
async fn choose(cx: &Context<'_>, typed: &str) -> Result<StoredTournament, Failure> {
    let number = typed.split('·').next().unwrap_or_default().trim().trim_start_matches('#');
    if let Ok(id) = number.parse()
        && let Ok(stored) = in_server(cx, TournamentId(id)).await
    {
        return Ok(stored);
    }
    let found = cx.chat.tournaments_called(cx.request.place, typed).await?.into_iter().next();
    in_server(cx, found.ok_or(Failure::NoTournament)?.0).await
}

pub async fn remove(cx: &Context<'_>, entrant: Option<&Person>) -> Handled {
    let (stored, user) = (
        cx.service.tournament_at(cx.request.place).await?,
        entrant.ok_or(Denial::TargetNotEntered)?.id,
    );
    let mut answer = act(cx, &stored, Action::Remove(user)).await?;
    // After the start the channel is told, but an entry only loses a name.
    let is_quiet = stored.state.phase() == Phase::Entry || stored.place != cx.request.place;
    answer
        .replies
        .extend(is_quiet.then(|| Message::private(say!(cx.private, "tournament-removal-done"))));
    Ok(answer)
}

/// The list may have been shown in another channel than the tournament's.
pub async fn entrants(cx: &Context<'_>, page: Option<u8>) -> Handled {
    let stored = in_server(cx, pressed(cx)?).await?;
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
    act(cx, &of_button(cx).await?, Action::Enter).await
}

pub async fn withdraw(cx: &Context<'_>) -> Handled {
    act(cx, &entry(cx).await?, Action::Leave).await
}

pub async fn start(cx: &Context<'_>) -> Handled {
    let stored = entry(cx).await?;
    act(cx, &stored, Action::Start(cx.service.ratings(&stored).await?)).await
}

fn pressed(cx: &Context<'_>) -> Result<TournamentId, Failure> {
    let Some(Owner::Tournament(id)) = cx.button.map(|it| it.owner) else {
        return Err(Failure::NoTournament);
    };
    Ok(id)
}

async fn of_button(cx: &Context<'_>) -> Result<StoredTournament, Failure> {
    let stored = Some(cx.service.tournament(pressed(cx)?).await?);
    stored.filter(|it| it.place == cx.request.place).ok_or(Failure::NoTournament)
}

async fn in_server(cx: &Context<'_>, id: TournamentId) -> Result<StoredTournament, Failure> {
    let (stored, here) = (Some(cx.service.tournament(id).await?), cx.request.place);
    stored
        .filter(|it| it.place == here || here.guild.is_some() && it.place.guild == here.guild)
        .ok_or(Failure::NoTournament)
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
    let asked =
        Asked { origin: cx.target().origin, has_threads: cx.request.threads == Threads::Possible };
    let asked = if stored.place == cx.request.place { Some(asked) } else { None };
    let rows = cx.service.act_in_tournament(stored.id, &cx.actor(), action, asked).await?;
    Ok(Answer { rows, ..Answer::default() })
}
