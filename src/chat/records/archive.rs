//! The option `parti`: choosing a game to look back on.

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{Game, GameId, Name, Player};

use crate::chat::kit::wording::shortened;
use crate::chat::kit::{
    Context, Kind, LONGEST_SUGGESTION, MOST_SUGGESTIONS, Parameter, Suggester, Suggestion,
    Suggestions, Typing, optional,
};
use crate::service::Failure;
use crate::store::Listed;
use crate::text::{Language, say};

pub const GAME: Parameter = optional(
    "parti",
    "game",
    Kind::Suggested(Suggester {
        allowed: "allowed-text",
        has_colons: false,
        suggest: |typing| Box::pin(games(typing, |_| true)),
    }),
);
pub const FINISHED_GAME: Parameter = optional(
    "parti",
    "game",
    Kind::Suggested(Suggester {
        allowed: "allowed-text",
        has_colons: false,
        suggest: |typing| Box::pin(games(typing, |game| game.is_over)),
    }),
);

/// The user's own and this channel's, the latest first, that have every typed word in their label.
async fn games(typing: Typing<'_>, is_wanted: fn(&Listed) -> bool) -> Suggestions {
    let Typing { chat, place, user, .. } = typing;
    let language = chat.private_language(place, user);
    let zone = chat.service.zone(place);
    let games = chat.service.store.archive(user, place, typing.how_far_back()).await?;
    let suggestions = games
        .iter()
        .filter(|game| is_wanted(game))
        .map(|game| Suggestion { shown: label(language, game, &zone), value: game.id.to_string() });
    Ok(suggestions.filter(|it| typing.matches(&it.shown)).take(MOST_SUGGESTIONS).collect())
}

/// `#17 · 2027-01-31 · Anna – Björn`, as plain text.
fn label(language: Language, game: &Listed, zone: &Zone) -> String {
    let name = |player: &Player| match player.name() {
        Some(name) => Name::isolate(name.as_str()),
        None => {
            say!(language, if player.is_played_by_computer() { "computer" } else { "somebody" })
        }
    };
    let players: Vec<String> = game.table.players.iter().map(name).collect();
    let when =
        if game.is_over { zone.day(game.at).to_string() } else { say!(language, "archive-live") };
    shortened(&format!("#{} · {when} · {}", game.id, players.join(" – ")), LONGEST_SUGGESTION)
}

/// A game to look back on.
pub struct Chosen {
    pub game: Game,
    /// Whether the answer is for the asker alone.
    pub is_private: bool,
}

/// Reads `17`, `#17` or a whole suggestion.
pub fn typed_id(typed: &str) -> Option<GameId> {
    let number = typed.trim_start_matches(['#', ' ']).split(|c: char| !c.is_ascii_digit()).next();
    number?.parse().ok().map(GameId)
}

pub async fn choose(cx: &Context<'_>, typed: &str) -> Result<Chosen, Failure> {
    by_id(cx, typed_id(typed).ok_or(Failure::NotInArchive)?).await
}

/// Anybody gets at the games of this channel and its threads. One from elsewhere is shown only to
/// its own players, and privately.
pub async fn by_id(cx: &Context<'_>, id: GameId) -> Result<Chosen, Failure> {
    let game = match cx.service.find_by_id(id).await {
        Err(Failure::NoGame) => return Err(Failure::NotInArchive),
        found => found?,
    };
    let here = cx.request.place.channel;
    let is_from_here = game.place.channel == here || game.location.parent == Some(here);
    if game.race().is_none() || !(is_from_here || game.table().player(cx.user()).is_some()) {
        return Err(Failure::NotInArchive);
    }
    Ok(Chosen { game, is_private: !is_from_here })
}
