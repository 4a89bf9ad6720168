//! `/turnering visa`, and the whole list of entrants.

use kinaschack_core::game::{Name, Summary, TournamentId};
use kinaschack_core::tournament::Notice;

use super::buttons::ENTRANTS;
use super::view::{TournamentView, waits_for};
use crate::chat::kit::{
    Answer, Chat, Command, Context, Handled, Kind, MOST_SUGGESTIONS, Message, Owner, Parameter,
    Suggester, Suggestion, Suggestions, TOURNAMENT_GROUP, Typing, continued, optional,
};
use crate::service::Failure;
use crate::store::{Destination, StoredTournament};
use crate::text::say;

pub const TOURNAMENT: Parameter = optional("turnering", "tournament", Kind::Suggested(TOURNAMENTS));
const TOURNAMENTS: Suggester = Suggester {
    allowed: "allowed-text",
    has_colons: true,
    suggest: |typing| Box::pin(suggest(typing)),
};

async fn suggest(typing: Typing<'_>) -> Suggestions {
    let found = matching(typing).await?.into_iter();
    Ok(found.map(|(id, shown)| Suggestion { shown, value: id.to_string() }).collect())
}

/// The server's tournaments, the latest first, that have every typed word in their label: `#17 · 2027-01-31 · Höstcupen`.
async fn matching(typing: Typing<'_>) -> Result<Vec<(TournamentId, String)>, Failure> {
    let service = &typing.chat.service;
    let zone = service.zone(typing.place);
    let all = service.store.past_tournaments(typing.place, typing.how_far_back()).await?;
    let labelled = all.iter().map(|it| {
        let day = zone.day(it.opened_at);
        (it.id, format!("#{} · {day} · {}", it.id, Name::isolate(&it.title)))
    });
    Ok(labelled.filter(|(_, label)| typing.matches(label)).take(MOST_SUGGESTIONS).collect())
}

pub const SHOW_COMMAND: Command =
    Command::alone("visa", "show", |cx, given| Box::pin(show(cx, given.text(TOURNAMENT))))
        .in_group(TOURNAMENT_GROUP)
        .with(&[TOURNAMENT]);

async fn show(cx: &Context<'_>, typed: Option<&str>) -> Handled {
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
    let other = other_game(cx.chat, &stored).await?;
    let view = cx.chat.tournament_view(&stored);
    let waits = view.waits(&tables, other.as_ref().map(|it| cx.chat.summary_view(cx.public, it)));
    let mut message = view.overview(waits, Some(cx.user()));
    cx.chat.note_missing_title(&stored, &mut message).await?;
    if stored.place != cx.request.place {
        // One enters in the tournament's own channel.
        message.destination = Destination::New;
        message.buttons.retain(|row| row.iter().all(|it| it.id.is(ENTRANTS)));
    }
    let playing = tables.iter().filter(|game| game.is_live() && game.has_place());
    let lines = playing.map(|game| {
        cx.chat.summary_view(cx.public, game).line_for_onlooker(view.match_score(game.id))
    });
    Ok(continued(message, lines.collect()).into_iter().fold(Answer::default(), Answer::and))
}

/// A game of no tournament that has the tournament's channel.
async fn other_game(chat: &Chat, stored: &StoredTournament) -> Result<Option<Summary>, Failure> {
    let latest = chat.service.store.latest_summary(stored.place.channel).await?;
    Ok(latest.filter(|game| game.is_live() && game.table.tournament.is_none()))
}

impl Chat {
    /// `None` if events have overtaken the notice.
    pub async fn tournament_news(
        &self,
        stored: &StoredTournament,
        notice: Notice,
    ) -> Result<Option<Message>, Failure> {
        let Some(mut message) = self.tournament_view(stored).tell(notice) else { return Ok(None) };
        if matches!(notice, Notice::Round(_))
            && !stored.has_threads
            && let Some(other) = other_game(self, stored).await?
        {
            message.text +=
                &format!("\n{}", waits_for(self.summary_view(message.language, &other)));
        }
        if notice == Notice::Finished {
            self.note_missing_title(stored, &mut message).await?;
        }
        Ok(Some(message))
    }

    async fn note_missing_title(
        &self,
        stored: &StoredTournament,
        message: &mut Message,
    ) -> Result<(), Failure> {
        if !stored.state.winners().is_empty() && !self.service.store.gives_titles(stored.id).await?
        {
            message.text +=
                &format!("\n{}", say!(self.public_language(stored.place), "tournament-no-title"));
        }
        Ok(())
    }
}

/// Reads `17`, a whole suggestion, or words from a name.
pub async fn choose(cx: &Context<'_>, typed: &str) -> Result<StoredTournament, Failure> {
    let number = typed.split('·').next().unwrap_or_default().trim().trim_start_matches('#');
    if let Ok(id) = number.parse()
        && let Ok(stored) = in_server(cx, TournamentId(id)).await
    {
        return Ok(stored);
    }
    let typing = Typing { chat: cx.chat, place: cx.request.place, user: cx.user(), typed };
    let found = matching(typing).await?.into_iter().next();
    in_server(cx, found.ok_or(Failure::NoTournament)?.0).await
}

/// The list may have been shown in another channel than the tournament's.
pub async fn entrants(cx: &Context<'_>, page: Option<u8>) -> Handled {
    let stored = in_server(cx, pressed(cx)?).await?;
    let view = TournamentView { language: cx.private, ..cx.chat.tournament_view(&stored) };
    Ok(Answer::replacing(view.entrants_page(cx.user(), page)))
}

pub fn pressed(cx: &Context<'_>) -> Result<TournamentId, Failure> {
    let Some(Owner::Tournament(id)) = cx.button.map(|it| it.owner) else {
        return Err(Failure::NoTournament);
    };
    Ok(id)
}

async fn in_server(cx: &Context<'_>, id: TournamentId) -> Result<StoredTournament, Failure> {
    let stored = Some(cx.service.tournament(id).await?);
    let here = cx.request.place;
    stored
        .filter(|it| it.place == here || here.guild.is_some() && it.place.guild == here.guild)
        .ok_or(Failure::NoTournament)
}
