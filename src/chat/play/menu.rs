//! The menu behind `Mer`.

use kinaschack_core::game::{Action, Planning};

use super::buttons::{MORE_CHOICES, OFFER_END, OFFER_HINT, OFFER_RESIGN, RULES, STANDINGS, UNDO};
use super::showing::rules_of;
use crate::chat::kit::shared_buttons::{
    EXPORT, LEADERBOARD, MENU, PLAN, RECLAIM, REPLAY, other_language,
};
use crate::chat::kit::{
    Answer, Button, ButtonAction, Context, Handled, MakesButtons, Message, Step,
};
use crate::text::say;

/// At most eight buttons. What is seldom needed is on a second page.
pub async fn show(cx: &Context<'_>) -> Handled {
    let game = cx.game_of_button().await?;
    let view = cx.private_view(&game);
    // The game itself says what is allowed.
    let allowed_of = |buttons: Vec<(Action, ButtonAction)>| {
        let allowed = buttons.into_iter().filter(|(action, _)| cx.may(&game, action.clone()));
        view.buttons(allowed.map(|(_, button)| button))
    };
    let mut helps = allowed_of(vec![
        (Action::AskTakeBack, UNDO.into()),
        (Action::TakeHint, OFFER_HINT.into()),
        (Action::Plan(Planning::Keep(0)), PLAN.with(Step::Pieces)),
        (Action::Reclaim, RECLAIM.into()),
    ]);
    let exits = allowed_of(vec![
        (Action::Resign, OFFER_RESIGN.into()),
        (Action::VoteToEnd, OFFER_END.into()),
    ]);
    // Only `Planera` can be cut, on one's own turn, where it is of least use.
    helps.truncate(4 - exits.len());
    let menu = Message::private(say!(cx.private, "menu"))
        .with_buttons(&helps)
        .with_buttons(&view.buttons([STANDINGS, RULES]))
        .with_buttons(&[view.button(MORE_CHOICES), other_language(&view)])
        .with_buttons(&exits);
    Ok(Answer::replacing(menu))
}

pub async fn more_choices(cx: &Context<'_>) -> Handled {
    let game = cx.game_of_button().await?;
    let view = cx.private_view(&game);
    let mut switches = Vec::new();
    if let Ok(seat) = game.seat_of(cx.user()) {
        for switch in view.switches(seat) {
            switches.push(Button::for_switch(view.button_id(MORE_CHOICES), switch, cx.private));
        }
    }
    let page = Message::private(say!(cx.private, "menu"))
        .with_buttons(&switches)
        .with_buttons(&view.buttons([LEADERBOARD, REPLAY, EXPORT]))
        .with_buttons(&[view.labelled(MENU, say!(cx.private, "button-back"))]);
    Ok(Answer::replacing(page))
}

pub async fn standings(cx: &Context<'_>) -> Handled {
    cx.menu_page(cx.private_view(&cx.game_of_button().await?).standings_page())
}

pub async fn rules(cx: &Context<'_>) -> Handled {
    cx.menu_page(rules_of(cx, Some(&cx.game_of_button().await?)))
}
