//! `planera`, and the plan's buttons.

use kinaschack_core::game::{Action, Planning};

use super::Handled;
use crate::chat::context::Context;
use crate::chat::{Answer, PlanTap, Step};
use crate::service::Failure;

pub async fn typed(cx: &Context<'_>, text: Option<&str>) -> Handled {
    match text {
        Some(text) => change(cx, Planning::Type(text.to_owned())).await,
        None => show(cx, Step::Pieces).await,
    }
}

pub async fn press(cx: &Context<'_>, tap: PlanTap) -> Handled {
    match tap {
        PlanTap::Show(step) => show(cx, step).await,
        PlanTap::Add(length, from, to) => change(cx, Planning::Add(length.into(), from, to)).await,
        PlanTap::Keep(length) => change(cx, Planning::Keep(length.into())).await,
    }
}

async fn show(cx: &Context<'_>, step: Step) -> Handled {
    let game = cx.present().await?;
    let planner = cx.private_view(&game).planner(cx.user(), step);
    Ok(Answer::replacing(planner.map_err(|denial| Failure::denied(denial, &game))?))
}

/// On one's own turn the first move is made at once, and may even end the game.
async fn change(cx: &Context<'_>, planning: Planning) -> Handled {
    let committed = cx.act(Action::Plan(planning)).await?;
    if !committed.rows.is_empty() {
        cx.end_pause().await;
    }
    let planner = cx.private_view(&committed.game).planner(cx.user(), Step::Pieces);
    Ok(planner.map(Answer::replacing).unwrap_or_default().then(committed))
}
