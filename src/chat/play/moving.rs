//! Moving: `/flytta`, the picker's buttons and `ångra`.

use super::buttons::{PICK_BELOW, UNDO};
use crate::chat::kit::shared_buttons::CLOSE;
use crate::chat::kit::{
    Answer, Command, Context, Handled, Kind, MakesButtons, Message, Parameter, Step, Suggester,
    Suggestion, Suggestions, Typing, required,
};
use crate::service::{Committed, Failure};
use crate::store::Destination;
use crate::text::say;
use kinaschack_core::game::{Action, Denial, Game, Planning};
use kinaschack_core::rules::{Hole, Written};

const MOVE: Parameter = required("drag", "move", Kind::Suggested(LEGAL_MOVES));
const LEGAL_MOVES: Suggester = Suggester {
    allowed: "allowed-text",
    has_colons: true,
    suggest: |typing| Box::pin(legal_moves(typing)),
};

async fn legal_moves(typing: Typing<'_>) -> Suggestions {
    let game = typing.chat.latest(typing.place).await;
    let on_turn = game.as_ref().filter(|game| game.seat_on_turn(typing.user).is_ok());
    let Some(race) = on_turn.and_then(Game::race) else { return Ok(Vec::new()) };
    Ok(Suggestion::list(&race.completions(typing.typed)))
}

pub const MOVE_COMMAND: Command = Command::alone("flytta", "move", |cx, given| {
    Box::pin(typed(cx, given.text(MOVE).unwrap_or_default()))
})
.with(&[MOVE]);

async fn typed(cx: &Context<'_>, text: &str) -> Handled {
    let played = cx.act_or_move(Action::Type(text.to_owned())).await;
    // Autocomplete offers pieces, and somebody who sends just that gets to tap the rest.
    if let Err(Failure::Denied(_, Some(game))) = &played
        && let Some(piece) = lone_piece(cx, game, text)
    {
        return Ok(Answer::new(cx.private_view(game).private_picker(Step::Destinations(piece, 0))));
    }
    Ok(moved(cx, Answer::default(), played?).await)
}

/// Whoever has not seen the private picker learns now why their plan was dropped.
async fn moved(
    cx: &Context<'_>,
    mut answer: Answer,
    (committed, welcome): (Committed, Option<Message>),
) -> Answer {
    answer.replies.extend(welcome);
    if let Some(why) = cx.private_view(&committed.game).plan_dropped(cx.user()) {
        // If this fails, the reason is only given once more.
        _ = cx.act(Action::Plan(Planning::Keep(0))).await;
        answer = answer.and(Message::private(why));
    }
    answer.then(committed)
}

/// A private picker stays open while the turn stays with its reader.
pub async fn tapped(cx: &Context<'_>, from: Hole, to: Hole) -> Handled {
    let played = cx.act_or_move(Action::Move(from, to)).await?;
    let game = &played.0.game;
    let stays =
        cx.is_on_private_message() && !game.has_picker() && game.seat_on_turn(cx.user()).is_ok();
    let answer = if stays {
        Answer::replacing(cx.private_view(game).private_picker(Step::Pieces))
    } else {
        Answer::default()
    };
    Ok(moved(cx, answer, played).await)
}

fn lone_piece(cx: &Context<'_>, game: &Game, text: &str) -> Option<Hole> {
    let seat = game.seat_on_turn(cx.user()).ok()?;
    let position = game.race()?.position();
    let hole = Written::parse_hole(text, position.variant().board).ok()?;
    position.reach(seat).movable().find(|&piece| piece == hole)
}

/// On the board itself where that is, or now becomes, the picker. Otherwise only the presser sees it.
pub async fn pick(cx: &Context<'_>, step: Step) -> Handled {
    // Where the bot cannot post, a move's own answer is the only way to call the next player.
    let may_share = cx.is_on_public_message()
        && (cx.request.access.may_post() || cx.present().await?.is_solo());
    let game =
        if may_share { cx.act(Action::UsePicker).await?.game } else { cx.present().await?.into() };
    if may_share && game.is_picker_of(cx.user()) {
        let step = if cx.seen() == Some(game.version()) { step } else { Step::Pieces };
        let board = cx.public_view(&game).picker_board(step, game.version());
        return Ok(match step {
            // Only a picker has pieces to lift, so the store has nothing to learn about its message.
            Step::Destinations(..) => Answer::replacing(Message { shows: None, ..board }),
            Step::Pieces if cx.was_pressed(PICK_BELOW) => Answer::new(board.to(Destination::New)),
            Step::Pieces => Answer::new(board),
        });
    }
    let view = cx.private_view(&game);
    Ok(Answer::replacing(match cx.check_turn(&game) {
        Err(Failure::Denied(Denial::NotYourTurn(_), _)) => {
            view.waiting_board(cx.user()).map_err(|denial| Failure::denied(denial, &game))?
        }
        checked => checked.map(|()| view.private_picker(step))?,
    }))
}

/// The board's button is for a slip. Whoever would have to ask the others is told so first.
pub async fn undo(cx: &Context<'_>) -> Handled {
    if cx.is_on_public_message() {
        let game = cx.present().await?;
        if !game.is_solo() && !game.may_undo_freely(cx.user(), cx.service.time.now()) {
            cx.check(&game, Action::AskTakeBack)?;
            let question = Message::private(say!(cx.private, "undo-needs-yes"));
            return Ok(Answer::new(
                question.with_buttons(&cx.private_view(&game).buttons([UNDO, CLOSE])),
            ));
        }
    }
    cx.act_in_public(Action::AskTakeBack).await
}

pub const UNDO_COMMAND: Command =
    Command::grouped("ångra", "undo", |cx, _| Box::pin(cx.act_in_public(Action::AskTakeBack)));
