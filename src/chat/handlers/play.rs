//! Moving: `/flytta`, the picker and `/tips`.

use kinaschack_core::game::{Action, Denial, Game, Planning};
use kinaschack_core::rules::{Hole, Written};

use super::Handled;
use crate::chat::context::Context;
use crate::chat::{Answer, Message, Step, Tap};
use crate::service::{Committed, Failure, Target};
use crate::text::say;

pub async fn typed(cx: &Context<'_>, text: &str) -> Handled {
    let played = cx.act(Action::Type(text.to_owned())).await;
    // Autocomplete offers pieces, and somebody who sends just that gets to tap the rest.
    if let Err(Failure::Denied(_, Some(game))) = &played
        && let Some(piece) = lone_piece(cx, game, text)
    {
        return Ok(Answer::new(cx.private_view(game).private_picker(Step::Destinations(piece, 0))));
    }
    Ok(moved(cx, Answer::default(), played?).await)
}

/// A move ends a pause. Whoever has not seen the private picker learns now why their plan was dropped.
async fn moved(cx: &Context<'_>, mut answer: Answer, committed: Committed) -> Answer {
    cx.end_pause().await;
    if let Some(why) = cx.private_view(&committed.game).plan_dropped(cx.user()) {
        // If this fails, the reason is only given once more.
        _ = cx.act(Action::Plan(Planning::Keep(0))).await;
        answer = answer.and(Message::private(why));
    }
    answer.then(committed)
}

/// A private picker stays open while the turn stays with its reader.
pub async fn tapped(cx: &Context<'_>, from: Hole, to: Hole) -> Handled {
    let committed = cx.act(Action::Move(from, to)).await?;
    let game = &committed.game;
    let stays =
        cx.is_on_private_message() && !game.has_picker() && game.seat_on_turn(cx.user()).is_ok();
    let picker =
        stays.then(|| Answer::replacing(cx.private_view(game).private_picker(Step::Pieces)));
    Ok(moved(cx, picker.unwrap_or_default(), committed).await)
}

fn lone_piece(cx: &Context<'_>, game: &Game, text: &str) -> Option<Hole> {
    let (seat, position) = (game.seat_on_turn(cx.user()).ok()?, game.race()?.position());
    let hole = Written::parse_hole(text, position.variant().board).ok()?;
    position.reach(seat).movable().find(|&piece| piece == hole)
}

pub async fn pick(cx: &Context<'_>, step: Step) -> Handled {
    let game = cx.present().await?;
    if !(game.is_solo() && cx.is_on_public_message()) {
        let view = cx.private_view(&game);
        return Ok(Answer::replacing(match cx.check_turn(&game) {
            Err(Failure::Denied(Denial::NotYourTurn(_), _)) => {
                view.waiting_board(cx.user()).map_err(|denial| Failure::denied(denial, &game))?
            }
            checked => checked.map(|()| view.private_picker(step))?,
        }));
    }
    let game = cx.act(Action::UsePicker).await?.game;
    let step = if cx.seen() == Some(game.version()) { step } else { Step::Pieces };
    Ok(Answer::new(cx.public_view(&game).solo_board(step, game.version())))
}

/// Asks first, where a hint costs rating or a rung.
pub async fn offer_hint(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    if game.is_in_tournament() && game.is_live() {
        return Err(Failure::denied(Denial::InTournament, &game));
    }
    let warning = match cx.user() {
        user if game.hint_costs_rating(user) => "hint-confirm",
        user if game.hint_costs_rung(user) => "hint-confirm-rung",
        _ => return give_hint(cx, &game).await,
    };
    cx.check_turn(&game)?;
    let question = Message::private(say!(cx.private, warning));
    Ok(Answer::replacing(
        question.with_buttons(&cx.private_view(&game).buttons([Tap::Hint, Tap::Close])),
    ))
}

pub async fn take_hint(cx: &Context<'_>) -> Handled {
    give_hint(cx, &cx.present().await?).await
}

async fn give_hint(cx: &Context<'_>, game: &Game) -> Handled {
    cx.check_turn(game)?;
    let _claim = cx.claim_heavy_work()?;
    let best = cx.service.hint(game).await?;
    let (target, seen) = (Target { game: Some(game.id), ..cx.target() }, Some(game.version()));
    let committed = cx.service.act(target, &cx.actor(), Action::TakeHint, seen).await?;
    Ok(Answer::replacing(cx.private_view(game).hint(best)).then(committed))
}
