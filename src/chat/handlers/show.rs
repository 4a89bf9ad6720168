//! Showing: `/bräde`, `/ställning`, `regler`, `/hjälp`, and the menu `Mer`.

use kinaschack_core::game::{Action, Denial, Game, Planning};

use super::Handled;
use crate::chat::context::Context;
use crate::chat::views::watching;
use crate::chat::{Answer, Button, Message, PlanTap, Step, Tap};
use crate::service::Failure;
use crate::store::Which;
use crate::text::{Language, say};

/// A round of the largest tournament, and a few more.
const MOST_WATCHED: usize = 40;

pub async fn board(cx: &Context<'_>) -> Handled {
    with_threads(cx, cx.present().await, |game| cx.public_view(game).overview()).await
}

pub async fn standings(cx: &Context<'_>) -> Handled {
    let game = started(cx, Which::LatestWithStandings).await;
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
    lines.extend((left_out > 0).then(|| say!(cx.public, "and-more", count = left_out)));
    let list = watching::continued(Message::public(say!(cx.public, "watch-heading")), lines);
    Ok(own.into_iter().chain(list).fold(Answer::default(), Answer::and))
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

pub async fn rules(cx: &Context<'_>) -> Handled {
    let game = match cx.present().await {
        Err(Failure::NoGame) => None,
        found => Some(found?).filter(Game::is_live),
    };
    cx.whisper(rules_of(cx, game.as_ref()))
}

/// Fits one phone screen. It names the channel's buttons as they stand, in the `public` language.
pub fn help(language: Language, public: Language) -> Message {
    let taps = [Tap::Learn, Tap::Daily, Tap::Language(language.other()), Tap::Privacy];
    let buttons = taps.map(|tap| Button::for_no_game(tap, language));
    let [join, alone, play, menu] =
        ["button-join", "button-play-computer", "button-move", "button-menu"]
            .map(|id| say!(public, id));
    Message::private(say!(language, "help", join = join, alone = alone, play = play, menu = menu))
        .with_buttons(&buttons)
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
        play = say!(cx.public, "button-move")
    )];
    lines.extend(game.map(|game| cx.private_view(game).terms()));
    lines.extend(house.long_jumps.then(|| say!(cx.private, "rules-long-jumps")));
    lines.extend(house.forced_jumps.then(|| say!(cx.private, "rules-forced-jumps")));
    lines.extend(
        race.filter(|it| it.sides().has_partners()).map(|_| say!(cx.private, "rules-sides")),
    );
    lines.extend(
        race.filter(|it| it.double_moves().is_any()).map(|_| say!(cx.private, "rules-head-start")),
    );
    lines.join("\n")
}

pub async fn menu(cx: &Context<'_>) -> Handled {
    let game = cx.game_of_button().await?;
    // The game itself says what is allowed.
    let allowed = |(action, tap)| cx.check(&game, action).is_ok().then_some(tap);
    // Among people it is a vote. Alone, one tap would end the game.
    let end = if game.is_solo() { Tap::OfferEnd } else { Tap::End };
    let helps = [
        (Action::AskTakeBack, Tap::Undo),
        (Action::TakeHint, Tap::OfferHint),
        (Action::Plan(Planning::Keep(0)), Tap::Plan(PlanTap::Show(Step::Pieces))),
        (Action::Reclaim, Tap::Reclaim),
    ];
    let exits = [(Action::Resign, Tap::OfferResign), (Action::VoteToEnd, end)];
    let view = cx.private_view(&game);
    let switches = game.seat_of(cx.user()).map(|seat| view.switches(seat)).unwrap_or_default();
    let switch = |switch| Button::for_switch(view.button_id(Tap::Menu), switch, cx.private);
    let menu = Message::private(say!(cx.private, "menu"))
        .with_buttons(&view.buttons(helps.into_iter().filter_map(allowed)))
        .with_buttons(&Vec::from_iter(switches.into_iter().map(switch)))
        .with_buttons(&view.buttons([Tap::Standings, Tap::Rules, Tap::Leaderboard]))
        .with_buttons(&view.buttons([Tap::Replay, Tap::Export, Tap::Language(cx.private.other())]))
        .with_buttons(&view.buttons(exits.into_iter().filter_map(allowed).chain([Tap::Close])));
    Ok(Answer::replacing(menu))
}

/// Text in the menu's place, and the way back.
pub fn page(cx: &Context<'_>, text: String) -> Handled {
    let back = cx.button.map(|pressed| {
        Button::labelled(
            crate::chat::ButtonId { tap: Tap::Menu, ..pressed },
            say!(cx.private, "button-back"),
        )
    });
    Ok(Answer::replacing(Message::private(text).with_buttons(back.as_slice())))
}
