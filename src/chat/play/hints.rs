//! `/tips`.

use kinaschack_core::game::{Action, Denial, Game};
use kinaschack_core::render::{Focus, Scene};
use kinaschack_core::rules::{Move, Point};

use super::buttons::{GO, TAKE_HINT};
use crate::chat::kit::shared_buttons::CLOSE;
use crate::chat::kit::{Answer, Command, Context, GameView, Handled, MakesButtons, Message};
use crate::service::{Failure, Target};
use crate::text::say;

pub const HINT_COMMAND: Command = Command::alone("tips", "hint", |cx, _| Box::pin(offer(cx)));

/// Asks first, where a hint costs rating or a rung.
pub async fn offer(cx: &Context<'_>) -> Handled {
    let game = cx.present().await?;
    if game.is_in_tournament() && game.is_live() {
        return Err(Failure::denied(Denial::InTournament, &game));
    }
    let warning = match cx.user() {
        user if game.hint_costs_rating(user) => "hint-confirm",
        user if game.hint_costs_rung(user) => "hint-confirm-rung",
        _ => return give(cx, &game).await,
    };
    cx.check_turn(&game)?;
    let question = Message::private(say!(cx.private, warning));
    Ok(Answer::replacing(
        question.with_buttons(&cx.private_view(&game).buttons([TAKE_HINT, CLOSE])),
    ))
}

pub async fn take(cx: &Context<'_>) -> Handled {
    give(cx, &cx.present().await?).await
}

async fn give(cx: &Context<'_>, game: &Game) -> Handled {
    cx.check_turn(game)?;
    let _claim = cx.claim_heavy_work()?;
    let best = cx.service.hint(game).await?;
    let target = Target { game: Some(game.id), ..cx.target() };
    let seen = Some(game.version());
    let committed = cx.service.act(target, &cx.actor(), Action::TakeHint, seen).await?;
    Ok(Answer::replacing(cx.private_view(game).hint(best)).then(committed))
}

impl GameView<'_> {
    fn hint(self, best: Move) -> Message {
        let go = self
            .labelled(GO.with((best.from(), best.to())), say!(self.language, "button-follow-hint"));
        let text = say!(self.language, "hint", path = self.language.path(&best));
        let scene = Scene {
            trails: Vec::new(),
            focus: Focus::Clean,
            bottom: self.bottom(best.seat()),
            ..self.scene()
        };
        let mut message = self.with_scene(text.clone(), scene);
        if let Some(picture) = &mut message.picture {
            picture.scene.trails.push(best);
            picture.alt = format!("{text} {}", picture.alt);
        }
        message.with_buttons(&[go, self.button(CLOSE)]).privately()
    }

    pub fn hint_taken(self, seat: Point) -> Message {
        let rated = if self.game.can_be_rated() { "yes" } else { "no" };
        Message::public(say!(self.language, "hint-taken", who = self.owner(seat), rated = rated))
    }
}
