//! The buttons of a game that is on.

use kinaschack_core::rules::{Hole, Point};

use crate::chat::kit::{ButtonKind, Step, Style};

/// Shows a step of the picker.
pub const PICK: ButtonKind<Step> = ButtonKind::named("move").styled(Style::Primary);
/// The same under the winner's picture, which is to stay. A public picker comes in a new message.
pub const PICK_BELOW: ButtonKind =
    ButtonKind::named("move-below").labelled("button-move").styled(Style::Primary);
pub const GO: ButtonKind<(Hole, Hole)> = ButtonKind::named("go").styled(Style::Go);
/// Asks first, where a hint costs rating or a rung.
pub const OFFER_HINT: ButtonKind = ButtonKind::named("hint");
pub const TAKE_HINT: ButtonKind = ButtonKind::named("take-hint").styled(Style::Primary);
pub const UNDO: ButtonKind = ButtonKind::named("undo");
/// The answers to the take-back that a seat has asked for.
pub const AGREE: ButtonKind<Point> = ButtonKind::named("yes").styled(Style::Go);
pub const REFUSE: ButtonKind<Point> = ButtonKind::named("no");

/// The second page of the menu.
pub const MORE_CHOICES: ButtonKind = ButtonKind::named("more-choices");
pub const STANDINGS: ButtonKind = ButtonKind::named("standings");
pub const RULES: ButtonKind = ButtonKind::named("rules");

/// The verdicts on a player whose time is up.
pub const WAIT: ButtonKind = ButtonKind::named("wait").styled(Style::Primary);
pub const REPLACE: ButtonKind = ButtonKind::named("replace");
pub const OFFER_DROP: ButtonKind = ButtonKind::named("drop").styled(Style::Danger);
pub const DROP: ButtonKind =
    ButtonKind::named("do-drop").labelled("button-drop").styled(Style::Danger);

pub const OFFER_RESIGN: ButtonKind = ButtonKind::named("offer-resign").labelled("button-resign");
pub const RESIGN: ButtonKind = ButtonKind::named("resign").styled(Style::Danger);
/// For oneself or a guest, by their colour.
pub const RESIGN_FOR: ButtonKind<Point> =
    ButtonKind::named("resign").labelled("button-resign-for").styled(Style::Danger);
/// Leaves one's pieces to a computer.
pub const HAND_OVER: ButtonKind = ButtonKind::named("hand-over");
pub const OFFER_END: ButtonKind = ButtonKind::named("offer-end").labelled("button-end");
pub const END: ButtonKind = ButtonKind::named("end");
pub const PLAY_ON: ButtonKind = ButtonKind::named("play-on").styled(Style::Go);
