//! `/bräde`, `/ställning` and `regler`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Message};
use crate::game::{Denial, Game};
use crate::service::{Failure, Which};
use crate::text::{Language, say};

pub async fn board(cx: &Context<'_>) -> Outcome {
    Ok(Answer::new(cx.public_view(&cx.present().await?).overview()))
}

pub async fn standings(cx: &Context<'_>) -> Outcome {
    let game = started(cx, Which::LatestWithStandings).await?;
    let view = cx.public_view(&game);
    let heading = if game.is_live() { "standings-now" } else { "standings-last" };
    let lines = [say!(cx.public, heading), view.standings(), view.terms()];
    Ok(Answer::new(Message::public(lines.join("\n"))))
}

/// A game that has begun. If the channel has only a lobby, the refusal says so.
pub async fn started(cx: &Context<'_>, which: Which) -> Result<Game, Failure> {
    match cx.find(which).await {
        Err(Failure::NoGame) => match cx.present().await? {
            lobby if lobby.is_live() => Err(Failure::denied(Denial::NotStarted, &lobby)),
            _ => Err(Failure::NoGame),
        },
        found => found,
    }
}

pub async fn rules(cx: &Context<'_>) -> Outcome {
    let game = match cx.present().await {
        Err(Failure::NoGame) => None,
        found => Some(found?).filter(Game::is_live),
    };
    let house = game.as_ref().map(|game| game.variant().house).unwrap_or_default();
    let race = game.as_ref().and_then(Game::race);
    let example = race.map_or_else(|| "a3>c5>e5".to_owned(), Language::example_move);
    let leave = if house.leave_goal { "yes" } else { "no" };
    let mut lines = vec![say!(cx.private, "rules", example = example, leave = leave)];
    lines.extend(
        game.map(|game| {
            say!(cx.private, "rules-this-game", terms = cx.private_view(&game).terms())
        }),
    );
    lines.extend(house.forced_jumps.then(|| say!(cx.private, "rules-forced-jumps")));
    cx.whisper(lines.join("\n"))
}
