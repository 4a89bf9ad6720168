//! A pause, which stops a person's clocks for some days.

use super::kit::{
    Command, Context, Feature, GameView, Handled, Kind, Message, Parameter, optional,
};
use crate::service::Unpaused;
use crate::text::say;
use kinaschack_core::game::{PAUSE_DAYS_EACH_YEAR, PAUSE_DAYS_IN_A_TOURNAMENT};
use kinaschack_core::rules::Point;

pub const FEATURE: Feature = Feature { commands: &[PAUSE_COMMAND], buttons: &[] };

const DAYS: Parameter = optional("dagar", "days", Kind::Range(0, PAUSE_DAYS_EACH_YEAR as i64));

const PAUSE_COMMAND: Command =
    Command::grouped("paus", "pause", |cx, given| Box::pin(pause(cx, given.number(DAYS))))
        .with(&[DAYS]);

/// Without `days` it only says how things stand.
async fn pause(cx: &Context<'_>, days: Option<u32>) -> Handled {
    let language = cx.private;
    let service = cx.service;
    let user = cx.user();
    let was_away = service.away_until(user).is_some();
    let mut unpaused = Unpaused::default();
    match days {
        Some(0) => service.come_back(user).await?,
        Some(days) => unpaused = service.go_away(user, days).await?,
        None => {}
    }

    let mut lines = match service.away_until(user) {
        Some(until) => {
            let heading = say!(
                language,
                "pause-on",
                when = format!("<t:{}:f>", service.time.moment().wall_at(until))
            );
            [vec![heading], exceptions(cx, &unpaused)].concat()
        }
        None => vec![say!(language, if was_away { "pause-ended" } else { "pause-off" })],
    };
    lines.push(say!(
        language,
        "pause-days-left",
        days = service.pause_account(user).await?.days_left(service.year())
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

impl GameView<'_> {
    /// `None` once the pause is over.
    pub fn away(self, own: Point) -> Option<Message> {
        let until = self.game.away_until(self.game.table().at(own)?.user()?, self.now.game)?;
        Some(Message::public(say!(
            self.language,
            "away",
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
