//! The menu behind `Mer`.

use kinaschack_core::game::{Action, Planning};

use super::buttons::{END, OFFER_END, OFFER_HINT, OFFER_RESIGN, RULES, STANDINGS, UNDO};
use super::showing::rules_of;
use crate::chat::kit::shared_buttons::{
    CLOSE, EXPORT, LEADERBOARD, MENU, PLAN, RECLAIM, REPLAY, other_language,
};
use crate::chat::kit::{
    Answer, Button, ButtonAction, Context, Handled, MakesButtons, Message, Step,
};
use crate::text::say;

pub async fn show(cx: &Context<'_>) -> Handled {
    let game = cx.game_of_button().await?;
    let view = cx.private_view(&game);
    // The game itself says what is allowed.
    let allowed_of = |buttons: Vec<(Action, ButtonAction)>| {
        let allowed = buttons.into_iter().filter(|(action, _)| cx.may(&game, action.clone()));
        view.buttons(allowed.map(|(_, button)| button))
    };
    let helps = allowed_of(vec![
        (Action::AskTakeBack, UNDO.into()),
        (Action::TakeHint, OFFER_HINT.into()),
        (Action::Plan(Planning::Keep(0)), PLAN.with(Step::Pieces)),
        (Action::Reclaim, RECLAIM.into()),
    ]);
    // Among people it is a vote. Alone, one tap would end the game.
    let end = if game.is_solo() { OFFER_END } else { END };
    let mut exits =
        allowed_of(vec![(Action::Resign, OFFER_RESIGN.into()), (Action::VoteToEnd, end.into())]);
    exits.push(view.button(CLOSE));

    let mut switches = Vec::new();
    if let Ok(seat) = game.seat_of(cx.user()) {
        for switch in view.switches(seat) {
            switches.push(Button::for_switch(view.button_id(MENU), switch, cx.private));
        }
    }
    let menu = Message::private(say!(cx.private, "menu"))
        .with_buttons(&helps)
        .with_buttons(&switches)
        .with_buttons(&view.buttons([STANDINGS, RULES, LEADERBOARD]))
        .with_buttons(&[view.button(REPLAY), view.button(EXPORT), other_language(&view)])
        .with_buttons(&exits);
    Ok(Answer::replacing(menu))
}

pub async fn standings(cx: &Context<'_>) -> Handled {
    cx.menu_page(cx.private_view(&cx.game_of_button().await?).standings_page())
}

pub async fn rules(cx: &Context<'_>) -> Handled {
    cx.menu_page(rules_of(cx, Some(&cx.game_of_button().await?)))
}
