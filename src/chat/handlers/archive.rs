//! `/mina-partier`, and the option `parti`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::views::lists;
use crate::game::{Action, Actor, Game, GameId, Phase};
use crate::service::Failure;

/// More than one message can list.
const MOST_READ: u32 = 60;

pub async fn my_games(cx: &Context<'_>) -> Outcome {
    let mut games = cx.service.live_games_of(cx.user(), cx.request.place, MOST_READ).await?;
    // A lobby that has lapsed stays until another replaces it, which in a thread may be never.
    games.retain(|game| {
        let gives_way =
            || game.act(&Actor::Bot, Action::GiveWay, None, cx.service.now_in(game)).is_ok();
        !(game.phase() == Phase::Lobby && gives_way())
    });
    cx.whisper(lists::my_games(
        cx.private,
        games.iter().map(|game| cx.private_view(game)).collect(),
        cx.user(),
    ))
}

/// A game to look back on.
pub struct Chosen {
    pub game: Game,
    /// Whether the answer is for the asker alone.
    pub is_private: bool,
}

/// Reads `17`, `#17` or a whole suggestion.
pub async fn choose(cx: &Context<'_>, typed: &str) -> Result<Chosen, Failure> {
    let number = typed.trim_start_matches(['#', ' ']).split(|c: char| !c.is_ascii_digit()).next();
    let id = number.and_then(|number| number.parse().ok()).ok_or(Failure::NotInArchive)?;
    by_id(cx, GameId(id)).await
}

/// Anybody gets at the games of this channel and its threads. One from elsewhere is shown only to
/// its own players, and privately.
pub async fn by_id(cx: &Context<'_>, id: GameId) -> Result<Chosen, Failure> {
    let game = match cx.service.find_by_id(id).await {
        Err(Failure::NoGame) => return Err(Failure::NotInArchive),
        found => found?,
    };
    let here = cx.request.place.channel;
    let is_from_here = game.place.channel == here || game.venue.parent() == Some(here);
    if game.race().is_none() || !(is_from_here || game.table().player(cx.user()).is_some()) {
        return Err(Failure::NotInArchive);
    }
    Ok(Chosen { game, is_private: !is_from_here })
}
