//! Moves that are chosen ahead of one's turn.

mod buttons;
mod view;

use buttons::{ADD, KEEP};
use kinaschack_core::game::{Action, Planning};
pub use view::why_dropped;

use super::kit::shared_buttons::PLAN;
use super::kit::{
    Answer, Command, Context, Feature, Handled, Kind, Parameter, Step, Suggester, Suggestion,
    Suggestions, Typing, optional,
};
use crate::service::Failure;

pub const FEATURE: Feature = Feature {
    commands: &[PLAN_COMMAND],
    buttons: &[
        &PLAN.on_press(|cx, step| Box::pin(show(cx, step))),
        &ADD.on_press(|cx, (length, (from, to))| {
            Box::pin(change(cx, Planning::Add(length.into(), from, to)))
        }),
        &KEEP.on_press(|cx, length| Box::pin(change(cx, Planning::Keep(length.into())))),
    ],
};

pub fn was_planning(cx: &Context<'_>) -> bool {
    cx.was_pressed(PLAN) || cx.was_pressed(ADD) || cx.was_pressed(KEEP)
}

const MOVES: Parameter = optional("drag", "move", Kind::Suggested(NEXT_MOVES));
const NEXT_MOVES: Suggester = Suggester {
    allowed: "allowed-text",
    has_colons: true,
    suggest: |typing| Box::pin(next_moves(typing)),
};

/// On the board as the plan leaves it.
async fn next_moves(typing: Typing<'_>) -> Suggestions {
    let game = typing.chat.latest(typing.place).await;
    match game.map(|game| game.outlook(typing.user)) {
        Some(Ok(outlook)) if outlook.next.is_ok() => {
            Ok(Suggestion::list(&outlook.race.completions(typing.typed)))
        }
        _ => Ok(Vec::new()),
    }
}

const PLAN_COMMAND: Command =
    Command::grouped("planera", "plan", |cx, given| Box::pin(plan(cx, given.text(MOVES))))
        .with(&[MOVES]);

async fn plan(cx: &Context<'_>, moves: Option<&str>) -> Handled {
    match moves {
        Some(moves) => change(cx, Planning::Type(moves.to_owned())).await,
        None => show(cx, Step::Pieces).await,
    }
}

async fn show(cx: &Context<'_>, step: Step) -> Handled {
    let game = cx.present().await?;
    let planner = cx.private_view(&game).planner(cx.user(), step);
    Ok(Answer::replacing(planner.map_err(|denial| Failure::denied(denial, &game))?))
}

/// On one's own turn the first move is made at once, and may even end the game.
async fn change(cx: &Context<'_>, planning: Planning) -> Handled {
    let (committed, welcome) = cx.act_or_move(Action::Plan(planning)).await?;
    let planner = cx.private_view(&committed.game).planner(cx.user(), Step::Pieces);
    let mut answer = planner.map(Answer::replacing).unwrap_or_default();
    answer.replies.extend(welcome);
    Ok(answer.then(committed))
}
