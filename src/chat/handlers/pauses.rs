//! `paus`.

use kinaschack_core::game::PAUSE_DAYS_IN_A_TOURNAMENT;

use super::Handled;
use crate::chat::context::Context;
use crate::service::Unpaused;
use crate::text::say;

/// Without `days` it only says how things stand.
pub async fn pause(cx: &Context<'_>, days: Option<u32>) -> Handled {
    let (language, service, user) = (cx.private, cx.service, cx.user());
    let was_away = service.away_until(user).is_some();
    let mut unpaused = Unpaused::default();
    match days {
        Some(0) => service.come_back(user).await?,
        Some(days) => unpaused = service.go_away(user, days).await?,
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
            [vec![heading], exceptions(cx, &unpaused)].concat()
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
fn exceptions(cx: &Context<'_>, unpaused: &Unpaused) -> Vec<String> {
    let mut lines = Vec::new();
    if unpaused.quick_games > 0 {
        lines.push(say!(cx.private, "pause-not-in-quick", count = unpaused.quick_games));
    }
    if unpaused.is_cut_short_in_a_tournament {
        lines.push(say!(cx.private, "pause-in-tournament", days = PAUSE_DAYS_IN_A_TOURNAMENT));
    }
    lines
}
