//! `paus`.

use super::Handled;
use crate::chat::context::Context;
use crate::game::{Game, PAUSE_DAYS_IN_A_TOURNAMENT, Time};
use crate::text::say;

/// Without `days` it only says how things stand.
pub async fn pause(cx: &Context<'_>, days: Option<u32>) -> Handled {
    let (language, service, user) = (cx.private, cx.service, cx.user());
    let was_away = service.away_until(user).is_some();
    let mut games = Vec::new();
    match days {
        Some(0) => service.come_back(user).await?,
        Some(days) => games = service.go_away(user, days).await?,
        None => {}
    }
    let now = service.time.now();
    let mut lines = match service.away_until(user) {
        Some(until) => {
            let heading = say!(
                language,
                "pause-on",
                when = format!("<t:{}:f>", service.time.wall() + (until - now))
            );
            [vec![heading], exceptions(cx, &games, until)].concat()
        }
        None => vec![say!(language, if was_away { "pause-ended" } else { "pause-off" })],
    };
    lines.push(say!(
        language,
        "pause-days-left",
        days = service.personal(user).pauses.days_left(service.year())
    ));
    cx.whisper(lines.join("\n"))
}

/// The games in which the clock does not stand all that time.
fn exceptions(cx: &Context<'_>, games: &[Game], until: Time) -> Vec<String> {
    let playing = || games.iter().filter(|game| game.seat_of(cx.user()).is_ok());
    let quick = playing().filter(|game| !game.allows_pauses()).count();
    let is_cut_short = |game: &Game| {
        game.allows_pauses()
            && game.away_until(cx.user(), cx.service.time.now()).is_none_or(|it| it < until)
    };
    let lines = [
        (quick > 0).then(|| say!(cx.private, "pause-not-in-quick", count = quick)),
        playing()
            .any(is_cut_short)
            .then(|| say!(cx.private, "pause-in-tournament", days = PAUSE_DAYS_IN_A_TOURNAMENT)),
    ];
    lines.into_iter().flatten().collect()
}
