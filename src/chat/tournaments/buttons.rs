//! A tournament's buttons.

use crate::chat::kit::{ButtonKind, Style};

pub const ENTER: ButtonKind = ButtonKind::named("enter").of_tournament().styled(Style::Primary);
pub const WITHDRAW: ButtonKind = ButtonKind::named("withdraw").of_tournament();
pub const START: ButtonKind = ButtonKind::named("start-tournament")
    .of_tournament()
    .labelled("button-start")
    .styled(Style::Go);
/// The page of the whole list that has the presser's own row.
pub const ENTRANTS: ButtonKind = ButtonKind::named("entrants").of_tournament();
pub const ENTRANTS_PAGE: ButtonKind<u8> =
    ButtonKind::named("entrants").of_tournament().labelled("button-next-page");
