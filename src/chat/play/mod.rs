//! A game that is on: moving, the board, questions to the table, leaving, and the result.

mod board;
mod buttons;
mod hints;
mod leaving;
mod menu;
mod moving;
mod outdated;
mod picker;
mod questions;
mod reminders;
mod result;
mod showing;
mod story;
mod threads;

pub use buttons::PICK;
use buttons::*;
use kinaschack_core::game::{Action, Verdict};
pub use moving::MOVE_COMMAND;
pub use outdated::{outdated, present_board};

use super::kit::shared_buttons::{CLOSE, LEAVE, MENU, RECLAIM};
use super::kit::{Answer, Feature, Step};

pub const FEATURE: Feature = Feature {
    commands: &[
        MOVE_COMMAND,
        moving::UNDO_COMMAND,
        hints::HINT_COMMAND,
        showing::BOARD_COMMAND,
        showing::STANDINGS_COMMAND,
        showing::RULES_COMMAND,
        leaving::LEAVE_COMMAND,
        leaving::RESIGN_COMMAND,
        leaving::END_COMMAND,
    ],
    buttons: &[
        &PICK.on_press(|cx, step| Box::pin(moving::pick(cx, step))),
        &PICK_BELOW.on_press(|cx, ()| Box::pin(moving::pick(cx, Step::Pieces))),
        &GO.on_press(|cx, (from, to)| Box::pin(moving::tapped(cx, from, to))),
        &OFFER_HINT.on_press(|cx, ()| Box::pin(hints::offer(cx))),
        &TAKE_HINT.on_press(|cx, ()| Box::pin(hints::take(cx))),
        &UNDO.on_press(|cx, ()| Box::pin(moving::undo(cx))),
        &AGREE.on_press(|cx, seat| Box::pin(cx.act_in_public(Action::AnswerTakeBack(seat, true)))),
        &REFUSE
            .on_press(|cx, seat| Box::pin(cx.act_in_public(Action::AnswerTakeBack(seat, false)))),
        &MENU.on_press(|cx, ()| Box::pin(menu::show(cx))),
        &MORE_CHOICES.on_press(|cx, ()| Box::pin(menu::more_choices(cx))),
        &CLOSE.on_press(|_, ()| Box::pin(async { Ok(Answer::default()) })),
        &STANDINGS.on_press(|cx, ()| Box::pin(menu::standings(cx))),
        &RULES.on_press(|cx, ()| Box::pin(menu::rules(cx))),
        &WAIT.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::Wait))),
        &REPLACE.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::Judge(Verdict::Replace)))),
        &OFFER_DROP.on_press(|cx, ()| Box::pin(leaving::ask_to_drop(cx))),
        &DROP.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::Judge(Verdict::Drop)))),
        &LEAVE.on_press(|cx, ()| Box::pin(leaving::leave(cx, None))),
        &OFFER_RESIGN.on_press(|cx, ()| Box::pin(leaving::ask_to_resign(cx))),
        &RESIGN.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::Resign))),
        &RESIGN_FOR.on_press(|cx, seat| Box::pin(cx.act_in_public(Action::ResignFor(seat)))),
        &HAND_OVER.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::HandOver))),
        &RECLAIM.on_press(|cx, ()| Box::pin(cx.act_in_public(Action::Reclaim))),
        &OFFER_END.on_press(|cx, ()| Box::pin(leaving::offer_end(cx))),
        &END.on_press(|cx, ()| Box::pin(leaving::end(cx))),
        &PLAY_ON.on_press(|cx, ()| Box::pin(leaving::play_on(cx))),
    ],
};
