//! `gå-med`, `starta`, and bringing a guest.

use kinaschack_core::game::{Action, Joining, Name};
use kinaschack_core::rules::{HeadStart, Point};

use super::pages;
use crate::chat::kit::{
    Answer, Arguments, Choice, Command, Context, Handled, Input, Kind, Parameter, choice, optional,
};
use crate::service::Failure;
use crate::text::say;

pub const COLOUR: Choice<Point> = choice!("färg" "colour" Words:
    "röd" "red" => Point::S,
    "gul" "yellow" => Point::SW,
    "svart" "black" => Point::NW,
    "blå" "blue" => Point::N,
    "vit" "white" => Point::NE,
    "grön" "green" => Point::SE,
);
const GUEST: Parameter = optional("gäst", "guest", Kind::Text(32));
const HEAD_START: Choice<HeadStart> = choice!("försprång" "head-start" Words:
    "litet" "small" => HeadStart::Small,
    "mellan" "middling" => HeadStart::Medium,
    "stort" "large" => HeadStart::Large,
);

pub const JOIN_COMMAND: Command =
    Command::grouped("gå-med", "join", |cx, given| Box::pin(join(cx, given))).with(&[
        COLOUR.parameter,
        GUEST,
        HEAD_START.parameter,
    ]);

async fn join(cx: &Context<'_>, given: Arguments<'_>) -> Handled {
    let guest = match given.text(GUEST).map(Name::new) {
        Some(None) => return cx.whisper(say!(cx.private, "denied-guest-name")),
        name => name.flatten(),
    };
    let joining =
        Joining { colour: given.choice(COLOUR), head_start: given.choice(HEAD_START), guest };
    cx.act_in_public(Action::JoinWith(joining)).await
}

pub const START_COMMAND: Command =
    Command::grouped("starta", "start", |cx, _| Box::pin(cx.act_in_public(Action::Start)));

/// The press opens a form, and the form brings the name.
pub async fn add_guest(cx: &Context<'_>) -> Handled {
    let Input::Form { text, .. } = &cx.request.input else {
        let game = cx.present().await?;
        game.allows_guest_of(&cx.request.person)
            .map_err(|denial| Failure::denied(denial, &game))?;
        return Ok(Answer::new(cx.private_view(&game).guest_form()));
    };
    match Name::new(text) {
        None => cx.whisper(say!(cx.private, "denied-guest-name")),
        guest => pages::change(cx, Action::JoinWith(Joining { guest, ..Joining::default() })).await,
    }
}
