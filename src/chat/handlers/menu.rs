//! `Mer`: what the presser can do now.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Button, Message, Tap};
use crate::game::Action;
use crate::text::say;

pub async fn show(cx: &Context<'_>) -> Outcome {
    let game = cx.game_of_button().await?;
    let (actor, now) = (cx.actor(), cx.service.now_in(&game));
    // The game itself says what is allowed.
    let allowed = |(action, tap)| game.act(&actor, action, None, now).is_ok().then_some(tap);
    // Among people it is a vote. Alone, one tap would end the game.
    let end = if game.is_solo() { Tap::OfferEnd } else { Tap::End };
    let helps = [
        (Action::AskTakeBack, Tap::Undo),
        (Action::TakeHint, Tap::OfferHint),
        (Action::Reclaim, Tap::Reclaim),
    ];
    let exits = [(Action::Resign, Tap::OfferResign), (Action::VoteToEnd, end)];
    let view = cx.private_view(&game);
    let menu = Message::private(say!(cx.private, "menu"))
        .with_buttons(&view.buttons(helps.into_iter().filter_map(allowed)))
        .with_buttons(&view.buttons([Tap::Standings, Tap::Rules, Tap::Leaderboard]))
        .with_buttons(&view.buttons([Tap::Replay, Tap::Export, Button::other_language(cx.private)]))
        .with_buttons(&view.buttons(exits.into_iter().filter_map(allowed).chain([Tap::Close])));
    Ok(Answer::replacing(menu))
}

/// Text in the menu's place, and the way back.
pub fn page(cx: &Context<'_>, text: String) -> Outcome {
    let back = cx.button.map(|pressed| {
        Button::labelled(
            crate::chat::ButtonId { tap: Tap::Menu, ..pressed },
            say!(cx.private, "button-back"),
        )
    });
    Ok(Answer::replacing(Message::private(text).with_buttons(back.as_slice())))
}
