//! `/bräde`, `/ställning` and `regler`.

use crate::chat::kit::{Answer, Command, Context, Handled, Message, continued};
use crate::service::Failure;
use crate::store::Which;
use crate::text::{Language, say};
use kinaschack_core::game::Game;

/// A round of the largest tournament, and a few more.
const MOST_WATCHED: usize = 40;

pub const BOARD_COMMAND: Command = Command::alone("bräde", "board", |cx, _| Box::pin(board(cx)));

async fn board(cx: &Context<'_>) -> Handled {
    with_threads(cx, cx.present().await, |game| cx.public_view(game).overview()).await
}

pub const STANDINGS_COMMAND: Command =
    Command::alone("ställning", "standings", |cx, _| Box::pin(standings(cx)));

async fn standings(cx: &Context<'_>) -> Handled {
    let game = cx.find_started(Which::LatestWithStandings).await;
    with_threads(cx, game, |game| Message::public(cx.public_view(game).standings_page())).await
}

/// Unless the channel's `own` game is on, the games in its threads are listed after it, or in its place.
async fn with_threads(
    cx: &Context<'_>,
    own: Result<Game, Failure>,
    show: impl Fn(&Game) -> Message,
) -> Handled {
    let own = match own {
        Ok(game) if game.is_live() => return Ok(Answer::new(show(&game))),
        Err(Failure::NoGame) => None,
        found => Some(show(&found?)),
    };
    let mut ids = cx.service.store.live_games_under(cx.request.place.channel).await?;
    let left_out = ids.drain(MOST_WATCHED.min(ids.len())..).count();
    let games = cx.service.store.summaries(&ids).await?;
    let placed = games.iter().filter(|game| game.has_place());
    let mut lines: Vec<String> =
        placed.map(|game| cx.chat.summary_view(cx.public, game).line_for_onlooker(None)).collect();
    if lines.is_empty() {
        return own.map(Answer::new).ok_or(Failure::NoGame);
    }
    if left_out > 0 {
        lines.push(say!(cx.public, "and-more", count = left_out));
    }
    let list = continued(Message::public(say!(cx.public, "watch-heading")), lines);
    Ok(own.into_iter().chain(list).fold(Answer::default(), Answer::and))
}

pub const RULES_COMMAND: Command = Command::grouped("regler", "rules", |cx, _| Box::pin(rules(cx)));

async fn rules(cx: &Context<'_>) -> Handled {
    let game = match cx.present().await {
        Err(Failure::NoGame) => None,
        found => Some(found?).filter(Game::is_live),
    };
    cx.whisper(rules_of(cx, game.as_ref()))
}

pub fn rules_of(cx: &Context<'_>, game: Option<&Game>) -> String {
    let house = game.map(|game| game.variant().house).unwrap_or_default();
    let race = game.and_then(Game::race);
    let example = race.map_or_else(|| "a3>c5>e5".to_owned(), Language::example_move);
    let leave = if house.leave_goal { "yes" } else { "no" };
    let mut lines = vec![say!(
        cx.private,
        "rules",
        example = example,
        leave = leave,
        forced = if house.forced_jumps { "yes" } else { "no" },
        limit = house.foreign_limit.unwrap_or(0),
        play = say!(cx.public, "button-move")
    )];
    lines.extend(game.map(|game| cx.private_view(game).terms()));
    if house.long_jumps {
        lines.push(say!(cx.private, "rules-long-jumps"));
    }
    lines.extend(
        race.filter(|it| it.sides().has_partners()).map(|_| say!(cx.private, "rules-sides")),
    );
    lines.extend(
        race.filter(|it| it.double_moves().is_any()).map(|_| say!(cx.private, "rules-head-start")),
    );
    lines.join("\n")
}
