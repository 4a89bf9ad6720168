//! A pause, for somebody who will be away for some days.

use kinaschack_core::game::{
    PAUSE_DAYS_EACH_YEAR, PAUSE_DAYS_IN_A_TOURNAMENT, Pause, PauseException, Place, Summary,
};
use kinaschack_core::rules::Point;
use kinaschack_core::tournament::Phase;

use super::kit::shared_buttons::PAUSE;
use super::kit::wording::channel_link;
use super::kit::{
    Answer, Button, ButtonId, ButtonKind, Command, Context, Feature, GameView, Handled, Kind,
    Message, Parameter, continued, optional,
};
use crate::service::Failure;
use crate::store::StoredTournament;
use crate::text::{markdown, say};

pub const FEATURE: Feature = Feature {
    commands: &[PAUSE_COMMAND],
    buttons: &[
        &PAUSE.on_press(|cx, ()| Box::pin(offer(cx))),
        &PAUSE_FOR.on_press(|cx, days| Box::pin(pause(cx, Some(days.into())))),
    ],
};

const PAUSE_FOR: ButtonKind<u8> = ButtonKind::named("pause-for");
const OFFERED_DAYS: [u8; 4] = [1, 3, 7, 14];
/// They fill a few messages.
const MOST_GAMES_NAMED: u32 = 60;

const DAYS: Parameter = optional("dagar", "days", Kind::Range(0, PAUSE_DAYS_EACH_YEAR as i64));

const PAUSE_COMMAND: Command =
    Command::grouped("paus", "pause", |cx, given| Box::pin(pause(cx, given.number(DAYS))))
        .with(&[DAYS]);

async fn offer(cx: &Context<'_>) -> Handled {
    let left = cx.service.pause_days_left(cx.user()).await?;
    let Some(pressed) = cx.button.filter(|_| left > 0) else {
        return Err(Failure::NoPauseDays(left));
    };
    let button = |days: u8| {
        let id = ButtonId { action: PAUSE_FOR.with(days), ..pressed.clone() };
        Button::labelled(id, say!(cx.private, "button-pause-for", days = days))
    };
    let buttons = Vec::from_iter(
        OFFERED_DAYS.into_iter().filter(|&days| u32::from(days) <= left).map(button),
    );
    let text =
        [say!(cx.private, "pause-how-long"), say!(cx.private, "pause-days-left", days = left)];
    Ok(Answer::new(Message::private(text.join(" ")).with_buttons(&buttons)))
}

/// Without `days` it only says how things stand.
async fn pause(cx: &Context<'_>, days: Option<u32>) -> Handled {
    let language = cx.private;
    let service = cx.service;
    let user = cx.user();
    let was_away = service.pause_of(user).is_some();
    match days {
        Some(0) => service.come_back(user).await?,
        Some(days) => service.go_away(user, days).await?,
        None => {}
    }

    let days_left = say!(language, "pause-days-left", days = service.pause_days_left(user).await?);
    let Some(pause) = service.pause_of(user) else {
        let state = say!(language, if was_away { "pause-ended" } else { "pause-off" });
        return cx.whisper(format!("{state}\n{days_left}"));
    };
    let when = format!("<t:{}:f>", service.time.moment().wall_at(pause.until));
    let heading =
        Message::private(format!("{} {days_left}", say!(language, "pause-on", when = when)));
    let mut lines = exceptions(cx, pause).await?;
    if !lines.is_empty() {
        lines.insert(0, say!(language, "pause-exceptions"));
    }
    let mut messages = continued(heading, lines).into_iter().map(Message::privately);
    let first = messages.next().map(Answer::replacing).unwrap_or_default();
    Ok(messages.fold(first, Answer::and))
}

/// A line for each game and tournament, in any server, where the pause does not hold all the way.
async fn exceptions(cx: &Context<'_>, pause: Pause) -> Result<Vec<String>, Failure> {
    let everywhere = Place { guild: None, ..cx.request.place };
    let games = cx.service.live_games_of(cx.user(), everywhere, MOST_GAMES_NAMED).await?;
    let tournaments = cx.service.store.live_tournaments_of(cx.user(), everywhere).await?;
    let mut lines =
        Vec::from_iter(tournaments.iter().filter_map(|it| in_tournament(cx, it, pause)));
    lines.extend(games.iter().filter_map(|game| in_game(cx, game, pause)));
    if games.len() == MOST_GAMES_NAMED as usize {
        lines.push(say!(cx.private, "pause-more-games"));
    }
    Ok(lines)
}

fn in_game(cx: &Context<'_>, game: &Summary, pause: Pause) -> Option<String> {
    if game.is_idle_lobby(pause.since) {
        return None;
    }
    let why = match game.pause_exception(cx.user(), pause)? {
        // The tournament's own line says it.
        PauseException::QuickClock if game.table.tournament.is_some() => return None,
        PauseException::Late if game.table.tournament.is_some() => {
            "pause-not-if-late-in-tournament"
        }
        PauseException::Alone => "pause-not-alone",
        PauseException::QuickClock => "pause-not-if-quick",
        PauseException::NotBegun => "pause-not-begun",
        PauseException::NoMoveBefore => "pause-not-moved",
        PauseException::Late => "pause-not-if-late",
    };
    let view = cx.chat.summary_view(cx.private, game);
    Some(format!("- {}: {} · {}", view.players(), say!(cx.private, why), view.link()))
}

fn in_tournament(cx: &Context<'_>, stored: &StoredTournament, pause: Pause) -> Option<String> {
    let state = &stored.state;
    let began_at = if state.phase() == Phase::Entry { pause.since } else { state.began_at() };
    let allowed = Pause::in_tournament(cx.service.store.pauses_of(cx.user()), began_at);
    let why = if !state.is_still_in(cx.user()) {
        return None;
    } else if !Pause::can_hold_with(Some(state.terms().seconds_per_move)) {
        say!(cx.private, "pause-not-if-quick")
    } else if allowed.last().is_none_or(|it| it.until < pause.until) {
        say!(cx.private, "pause-in-tournament", days = PAUSE_DAYS_IN_A_TOURNAMENT)
    } else {
        return None;
    };
    let line = format!("- 🏆 **{}**: {why}", markdown::escape(state.terms().name.as_str()));
    Some([line].into_iter().chain(channel_link(stored.place)).collect::<Vec<_>>().join(" · "))
}

impl GameView<'_> {
    /// `None` once the pause is over.
    pub fn away(self, own: Point) -> Option<Message> {
        let user = self.game.table().at(own)?.user()?;
        let until = self.game.pause_to_tell(user, self.now.game)?;
        let id = if self.game.away_until(user, self.now.game).is_some() {
            "away"
        } else {
            "away-but-late"
        };
        Some(Message::public(say!(
            self.language,
            id,
            who = self.owner(own),
            when = self.date(until)
        )))
    }

    pub fn back(self) -> Option<Message> {
        let who = self.owner(self.game.table().voter_at(self.game.on_the_clock()?)?);
        let sentences =
            [say!(self.language, "back", who = who)].into_iter().chain(self.time_left());
        Some(Message::public(sentences.collect::<Vec<_>>().join(" ")))
    }
}
